// Turns the kit's events into animations.

/**
 * @typedef {object} Motion
 * @property {number} duration in milliseconds
 * @property {(start: Frame, part: number) => Frame} getFrame for a part of the duration, up to 1
 * @property {MoveEvent[]} [rejection] marked from now until the next motion
 * @property {number} [watched] the piece for the camera to follow from now on
 * @property {string[]} [sounds]
 * @property {() => void} [onStart]
 */

/** @param {number} from @param {number} to @param {number} part */
function mix(from, to, part) {
  return part === 1 ? to : from + (to - from) * part;
}

/** @param {Sprite} from @param {Sprite} to @param {number} part @returns {Sprite} */
function mixSprites(from, to, part) {
  return {
    x: mix(from.x, to.x, part),
    y: mix(from.y, to.y, part),
    scale: mix(from.scale, to.scale, part),
    opacity: mix(from.opacity, to.opacity, part),
  };
}

/** @param {Map<number, number>} from @param {Map<number, number>} to @param {number} part */
function mixMaps(from, to, part) {
  const indexes = [...from.keys(), ...to.keys()];
  return new Map(indexes.map((index) => [index, mix(from.get(index) || 0, to.get(index) || 0, part)]));
}

/**
 * Shrinks away at one place, and grows at the other.
 * @param {Sprite} from
 * @param {Cell} exit where it vanishes
 * @param {Sprite} to
 * @param {number} part
 */
function jump(from, exit, to, part) {
  const gone = { scale: 0.2, opacity: 0 };

  if (part < 0.5) return mixSprites(from, { ...exit, ...gone }, 2 * part);
  return mixSprites({ ...to, ...gone }, to, 2 * part - 1);
}

/**
 * Is small for as long as it is between the two cells.
 * @param {Sprite} from @param {Sprite} to @param {number} part
 */
function squeeze(from, to, part) {
  const depth = Math.min(1, Math.min(part, 1 - part) * distanceBetween(from, to) * 1.5);

  return { ...mixSprites(from, to, part), scale: mix(from.scale, 0.35, depth) };
}

/** @param {Frame} frame @param {MoveEvent[]} events @param {(sprite: Sprite, event: MoveEvent) => Sprite} change @returns {Frame} */
function changeSprites(frame, events, change) {
  const sprites = [...frame.sprites];

  for (const event of events) sprites[event.piece] = change(frame.sprites[event.piece], event);
  return { ...frame, sprites };
}

/** @param {Board} board @param {Set<number>} covered @param {MoveEvent[]} goals */
function changeCovered(board, covered, goals) {
  const changed = goals.length > 0 ? new Set(covered) : covered;

  for (const goal of goals) {
    if (goal.value) changed.add(board.indexOf(goal));
    else changed.delete(board.indexOf(goal));
  }
  return changed;
}

/** @param {MoveEvent[]} moves of one wave */
function nameShiftSound(moves) {
  if (moves.some(({ passage }) => passage === "portal")) return "portal";
  if (moves[0].wave > 0) return "slide";
  return moves.some(({ piece }) => piece !== 0) ? "push" : "step";
}

/**
 * Goals change halfway, where a piece comes nearer to its next cell.
 * @param {Board} board @param {MoveEvent[]} wave @param {Cell} heading @returns {Motion}
 */
function shiftMotion(board, wave, heading) {
  const [moves, goals] = [selectEvents(wave, "move"), selectEvents(wave, "goal")];
  const duration = moves[0].wave === 0 ? 100 : 65;
  const leaving = moves.find(({ piece, passage }) => piece !== 0 && (passage || moves[0].wave > 0));

  return {
    duration: moves.some(({ passage }) => passage) ? 280 : duration,
    watched: leaving ? leaving.piece : 0,
    sounds: [nameShiftSound(moves), ...(goals.some(({ value }) => value) ? ["goal"] : [])],
    getFrame(start, part) {
      const covered = part < 0.5 ? start.covered : changeCovered(board, start.covered, goals);

      return changeSprites({ ...start, covered, facing: heading }, moves, (sprite, move) => {
        const end = { ...sprite, ...findDestination(move) };

        if (move.passage === "portal") return jump(sprite, addCells(sprite, heading), end, part);
        return move.passage === "gap" ? squeeze(sprite, end, part) : mixSprites(sprite, end, part);
      });
    },
  };
}

/** @param {Model} model @param {MoveEvent[]} falls @returns {Motion} */
function fallMotion({ board, shapes }, falls) {
  return {
    duration: 260,
    sounds: ["fall"],
    getFrame(start, part) {
      const filled = new Map(start.filled);

      for (const fall of falls) for (const tile of shapes[fall.piece].tiles) filled.set(board.indexOf(addCells(fall, tile)), part);
      const sink = (/** @type {Sprite} */ sprite) => mixSprites(sprite, { ...sprite, scale: 0.4, opacity: 0 }, part);
      return { ...changeSprites(start, falls, sink), filled };
    },
  };
}

/** @param {Board} board @param {MoveEvent[]} gates @returns {Motion} */
function gateMotion(board, gates) {
  return {
    duration: 130,
    sounds: ["gate"],
    getFrame(start, part) {
      const open = new Map(start.open);

      for (const gate of gates) open.set(board.indexOf(gate), gate.value ? part : 1 - part);
      return { ...start, open };
    },
  };
}

/**
 * In each wave the pieces shift, then boxes fall, then gates move.
 * @param {Model} model
 * @param {MoveEvent[]} events of a move
 * @param {Cell} heading
 */
function listMotions(model, events, heading) {
  /** @type {MoveEvent[][]} */
  const waves = [];

  for (const event of events.filter(({ kind }) => kind !== "win")) (waves[event.wave] = waves[event.wave] || []).push(event);
  return waves.flatMap((wave) => {
    const [falls, gates] = [selectEvents(wave, "fall"), selectEvents(wave, "gate")];

    return [
      shiftMotion(model.board, wave, heading),
      ...(falls.length > 0 ? [fallMotion(model, falls)] : []),
      ...(gates.length > 0 ? [gateMotion(model.board, gates)] : []),
    ];
  });
}

/** @param {MoveEvent[]} rejection @param {Cell} heading @returns {Motion} */
function bumpMotion(rejection, heading) {
  return {
    duration: 150,
    rejection,
    watched: 0,
    sounds: ["blocked"],
    getFrame: (start, part) =>
      changeSprites({ ...start, facing: heading }, selectEvents(rejection, "attempt"), (sprite) => ({
        ...sprite,
        ...addCells(sprite, heading, 0.5 * part * (1 - part)),
      })),
  };
}

/**
 * Goes straight to another position.
 * @param {Frame} end
 * @param {number} duration
 * @returns {Motion}
 */
function changeMotion(end, duration) {
  return {
    duration,
    getFrame: (start, part) => ({
      sprites: start.sprites.map((from, id) => {
        const to = end.sprites[id];
        return distanceBetween(from, to) > 1 ? jump(from, from, to, part) : mixSprites(from, to, part);
      }),
      open: mixMaps(start.open, end.open, part),
      filled: mixMaps(start.filled, end.filled, part),
      covered: part < 0.5 ? start.covered : end.covered,
      solved: end.solved,
      facing: start.facing,
    }),
  };
}

/**
 * Every piece swells for a moment.
 * @returns {Motion}
 */
function winMotion() {
  return {
    duration: 360,
    getFrame: (start, part) => ({
      ...start,
      sprites: start.sprites.map((sprite) => ({ ...sprite, scale: sprite.scale + 0.4 * part * (1 - part) })),
    }),
  };
}
