// Turns what the core answered into animations.

/**
 * @typedef {object} Motion
 * @property {number} duration in milliseconds
 * @property {(start: Frame, part: number) => Frame} getFrame for a part of the duration, up to 1
 * @property {Plan} [rejection] marked from now until the next motion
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

/** @param {Frame} frame @param {Step[]} steps @param {(sprite: Sprite, step: Step) => Sprite} change @returns {Frame} */
function changeSprites(frame, steps, change) {
  const sprites = [...frame.sprites];

  for (const step of steps) sprites[step.id] = change(frame.sprites[step.id], step);
  return { ...frame, sprites };
}

/** @param {Step[]} steps @param {Cell} heading @param {number} duration @returns {Motion} */
function shiftMotion(steps, heading, duration) {
  return {
    duration: steps.some(({ portal }) => portal) ? 280 : duration,
    getFrame: (start, part) =>
      changeSprites(start, steps, (sprite, { from, to, portal }) => {
        const end = { ...sprite, ...addCells(sprite, addCells(to, from, -1)) };
        return portal ? jump(sprite, addCells(sprite, heading), end, part) : mixSprites(sprite, end, part);
      }),
  };
}

/** @param {Board} board @param {Step[]} falls @returns {Motion} */
function fallMotion(board, falls) {
  return {
    duration: 260,
    getFrame(start, part) {
      const filled = new Map(start.filled);

      for (const { to } of falls) filled.set(board.indexOf(to), part);
      const sink = (/** @type {Sprite} */ sprite) => mixSprites(sprite, { ...sprite, scale: 0.4, opacity: 0 }, part);
      return { ...changeSprites(start, falls, sink), filled };
    },
  };
}

/** @param {Board} board @param {Wave} wave @returns {Motion} */
function gateMotion(board, { opened, closed }) {
  return {
    duration: 130,
    getFrame(start, part) {
      const open = new Map(start.open);

      for (const cell of opened) open.set(board.indexOf(cell), part);
      for (const cell of closed) open.set(board.indexOf(cell), 1 - part);
      return { ...start, open };
    },
  };
}

/**
 * @param {Board} board
 * @param {Plan} plan a legal one
 * @returns {Motion[]}
 */
function listWaveMotions(board, plan) {
  return plan.waves.flatMap((wave, number) => [
    shiftMotion(wave.steps, HEADINGS[plan.direction], number === 0 ? 100 : 65),
    ...(wave.falls.length > 0 ? [fallMotion(board, wave.falls)] : []),
    ...(wave.opened.length + wave.closed.length > 0 ? [gateMotion(board, wave)] : []),
  ]);
}

/** @param {Plan} rejection @returns {Motion} */
function bumpMotion(rejection) {
  return {
    duration: 150,
    rejection,
    getFrame: (start, part) =>
      changeSprites(start, rejection.attempted, (sprite) => ({
        ...sprite,
        ...addCells(sprite, HEADINGS[rejection.direction], 0.5 * part * (1 - part)),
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
