// Turns what the core answered into animations.

/**
 * @typedef {object} Motion
 * @property {number} duration in milliseconds
 * @property {(start: Frame, part: number) => Frame} getFrame for a part of the duration, up to 1
 * @property {MoveEvent[]} [rejection] marked from now until the next motion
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

/** @param {Frame} frame @param {MoveEvent[]} events @param {(sprite: Sprite, event: MoveEvent) => Sprite} change @returns {Frame} */
function changeSprites(frame, events, change) {
  const sprites = [...frame.sprites];

  for (const event of events) sprites[event.id] = change(frame.sprites[event.id], event);
  return { ...frame, sprites };
}

/** @param {MoveEvent[]} moves @param {Cell} heading @returns {Motion} */
function shiftMotion(moves, heading) {
  const duration = moves[0].wave === 0 ? 100 : 65;

  return {
    duration: moves.some(({ passage }) => passage === "portal") ? 280 : duration,
    getFrame: (start, part) =>
      changeSprites({ ...start, facing: heading }, moves, (sprite, { offset, passage }) => {
        const end = { ...sprite, ...addCells(sprite, offset) };
        return passage === "portal" ? jump(sprite, addCells(sprite, heading), end, part) : mixSprites(sprite, end, part);
      }),
  };
}

/** @param {Model} model @param {MoveEvent[]} falls @returns {Motion} */
function fallMotion({ board, shapes }, falls) {
  return {
    duration: 260,
    getFrame(start, part) {
      const filled = new Map(start.filled);

      for (const { id, cell } of falls) for (const tile of shapes[id].tiles) filled.set(board.indexOf(addCells(cell, tile)), part);
      const sink = (/** @type {Sprite} */ sprite) => mixSprites(sprite, { ...sprite, scale: 0.4, opacity: 0 }, part);
      return { ...changeSprites(start, falls, sink), filled };
    },
  };
}

/** @param {Board} board @param {MoveEvent[]} gates @returns {Motion} */
function gateMotion(board, gates) {
  return {
    duration: 130,
    getFrame(start, part) {
      const open = new Map(start.open);

      for (const { cell, value } of gates) open.set(board.indexOf(cell), value ? part : 1 - part);
      return { ...start, open };
    },
  };
}

/**
 * One motion for each run of events of the same kind and wave.
 * @param {Model} model
 * @param {MoveEvent[]} events of a move
 * @param {Cell} heading
 */
function listMotions(model, events, heading) {
  const starts = events.flatMap(({ kind, wave }, i) => (i > 0 && kind === events[i - 1].kind && wave === events[i - 1].wave ? [] : i));

  return starts.map((start, i) => {
    const run = events.slice(start, starts[i + 1]);
    if (run[0].kind === "move") return shiftMotion(run, heading);
    return run[0].kind === "fall" ? fallMotion(model, run) : gateMotion(model.board, run);
  });
}

/** @param {MoveEvent[]} rejection @param {Cell} heading @returns {Motion} */
function bumpMotion(rejection, heading) {
  return {
    duration: 150,
    rejection,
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
