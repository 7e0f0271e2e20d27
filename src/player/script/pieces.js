// Draws the pusher, the boxes, and the marks of a rejected move.

/**
 * What is worked out once for a shape.
 * @typedef {object} Figure
 * @property {number[][]} joins for each tile
 * @property {Cell[]} labelled
 * @property {Cell} middle
 */

const OUTLINE_INSET = 0.07;
const OUTLINE_RADIUS = 0.13;

/** @param {string} glyph of a piece or a goal */
function isLetter(glyph) {
  return glyph >= "A" && glyph <= "Z";
}

/**
 * @param {readonly Cell[]} tiles in reading order
 * @returns {Cell[]} the first of each part that hangs together
 */
function findFirstTiles(tiles) {
  const unseen = new Set(tiles.map(({ x, y }) => `${x},${y}`));
  const take = (/** @type {Cell} */ { x, y }) => unseen.delete(`${x},${y}`);

  return tiles.filter((first) => {
    const part = [first].filter(take);
    for (const tile of part) part.push(...HEADINGS.map((heading) => addCells(tile, heading)).filter(take));
    return part.length > 0;
  });
}

/** @param {Painter} painter @param {Shape} shape @returns {Figure} */
function getFigure(painter, shape) {
  const known = painter.figures.get(shape);
  if (known) return known;

  const { glyph, tiles } = shape;
  const taken = new Set(tiles.map(({ x, y }) => `${x},${y}`));
  const figure = {
    joins: tiles.map((tile) => chooseJoins(tile, ({ x, y }) => taken.has(`${x},${y}`))),
    labelled: isLetter(glyph) ? findFirstTiles(tiles) : [],
    middle: tiles.reduce((sum, tile) => addCells(sum, tile, 1 / tiles.length), MIDDLE),
  };
  painter.figures.set(shape, figure);
  return figure;
}

/** @param {Painter} painter @param {Shape} shape @param {Cell} tile */
function drawLabel(painter, { glyph, weight }, tile) {
  const { ink, pieces } = painter.theme;
  const isRoomy = painter.cellSize >= 32;
  const centre = { x: isRoomy || weight > 1 ? 0.33 : 0.5, y: isRoomy ? 0.33 : 0.5 };

  painter.write(glyph, ink, pieces[glyph], addCells(tile, centre), isRoomy ? 0.33 : 0.56);
  if (weight <= 1) return;
  painter.stamp("box", [SLOT.mark], tile);
  painter.write(weight, "#ffffff", ink, addCells(tile, { x: 0.71, y: 0.36 }), isRoomy ? (weight < 10 ? 0.26 : 0.21) : 0.32);
}

/**
 * The pusher or a crate on a plain goal may have a tile of its own.
 * @param {string} glyph @param {Frame} frame @param {boolean} isOnGoal
 * @returns {[strip: string, slot: number]}
 */
function chooseSingleTile(glyph, frame, isOnGoal) {
  const { x, y } = frame.facing || FACINGS[0];
  const facing = FACINGS.findIndex((other) => other.x === x && other.y === y);

  if (glyph === CRATE) return ["crate", isOnGoal ? CRATE_ON_GOAL_SLOT : 0];
  if (isOnGoal) return ["pusher-on-goal", facing];
  return ["pusher", frame.solved && findArt("pusher", CHEERING_SLOT) ? CHEERING_SLOT : facing];
}

/** @param {string} glyph @param {Frame} frame @param {string} goal */
function showsGoal(glyph, frame, goal) {
  return !isLetter(glyph) && goal === PLAIN_GOAL && findArt(...chooseSingleTile(glyph, frame, true)) !== null;
}

/**
 * From 0 to 1, as a piece on its way between two cells climbs or drops.
 * @param {Board} board @param {Shape} shape @param {Cell} place
 */
function getHeight(board, { tiles }, { x, y }) {
  const before = { x: Math.floor(x), y: Math.floor(y) };
  const after = { x: Math.ceil(x), y: Math.ceil(y) };
  const [from, to] = [before, after].map((cell) => Number(tiles.some((tile) => isHighGround(board, addCells(cell, tile)))));

  return from + (to - from) * Math.max(x - before.x, y - before.y);
}

/** @param {Painter} painter @param {Shape} shape */
function drawShadow(painter, shape) {
  const { joins } = getFigure(painter, shape);

  shape.tiles.forEach((tile, i) => painter.stamp("shadow", shape.glyph === PUSHER ? [SLOT.other] : joins[i], tile));
}

/**
 * @param {Painter} painter @param {Shape} shape @param {Sprite} sprite @param {Frame} frame
 * @param {string} goal under its first tile, while it rests there
 */
function drawPiece(painter, shape, sprite, frame, goal) {
  const { glyph, tiles } = shape;
  const { joins, labelled, middle } = getFigure(painter, shape);

  painter.context.translate(middle.x * (1 - sprite.scale), middle.y * (1 - sprite.scale));
  painter.context.scale(sprite.scale, sprite.scale);
  if (isLetter(glyph)) {
    tiles.forEach((tile, i) => painter.stamp("box", joins[i], tile, painter.theme.pieces[glyph]));
  } else {
    const [strip, slot] = chooseSingleTile(glyph, frame, showsGoal(glyph, frame, goal));
    painter.stamp(strip, [slot], tiles[0]);
  }
  for (const tile of labelled) drawLabel(painter, shape, tile);
}

/**
 * A goal's letter goes in a corner, clear of the pusher's face.
 * @param {Painter} painter @param {string} goal @param {string} glyph @param {boolean} isCovered @param {Cell} cell
 */
function drawGoalMark(painter, goal, glyph, isCovered, cell) {
  const { ink, pieces } = painter.theme;
  let slot = isCovered ? GOAL_SLOT.covered : GOAL_SLOT.wrongBox;

  if (goal !== PLAIN_GOAL && !isLetter(goal)) slot = GOAL_SLOT.exitMark;
  else if (glyph === PUSHER) slot = GOAL_SLOT.underPusher;
  painter.stamp("goal", [slot], cell);
  if (isLetter(goal)) painter.write(goal.toLowerCase(), ink, pieces[goal], addCells(cell, { x: 0.8, y: 0.79 }), 0.28);
}

/**
 * A frame with a cross, so that it is not told by its colour alone.
 * @param {Painter} painter
 */
function drawBlocker(painter) {
  const border = outline([{ x: 0, y: 0 }], 0.04, 0.14);

  painter.fade(0.2, () => painter.fill(border, painter.theme.error));
  painter.stroke(border, painter.theme.error, 0.05);
  painter.fill(circle(0.8, 0.2, 0.16), painter.theme.error);
  painter.stroke(new Path2D("M.735 .135l.13 .13m0 -.13l-.13 .13"), "#ffffff", 0.035);
}

/** @param {Painter} painter @param {Model} model @param {Frame} frame @param {MoveEvent[]} events */
function drawRejection(painter, { board, shapes }, frame, events) {
  for (const { piece: id } of selectEvents(events, "attempt").filter(({ piece }) => piece !== 0)) {
    const sprite = frame.sprites[id];
    const border = outline(shapes[id].tiles, OUTLINE_INSET, OUTLINE_RADIUS);

    painter.at(painter.lift(sprite, getHeight(board, shapes[id], sprite)), () => painter.stroke(border, painter.theme.error, 0.05));
  }
  for (const block of selectEvents(events, "block")) {
    const to = findDestination(block);
    painter.at(block.reason === "push-limit" || !board.contains(to) ? block : to, () => drawBlocker(painter));
  }
}
