// Draws the floor, the terrain and the goals.

/** @type {WeakMap<Board, Uint8Array>} */
const insides = new WeakMap();

/**
 * The cells that anything can reach, or that hold something. The others are walls, or outside them.
 * @param {Board} board
 * @returns {Uint8Array} by the cell's index
 */
function findInside(board) {
  const known = insides.get(board);
  if (known) return known;

  const inside = new Uint8Array(board.width * board.height);
  /** @type {number[]} */
  const queue = [];
  const enter = (/** @type {number} */ index) => {
    if (inside[index] || board.terrain[index] === WALL) return;
    inside[index] = 1;
    queue.push(index);
  };

  for (let index = 0; index < inside.length; index++)
    if ([board.terrain, board.goals, board.pieces].some((layer) => layer[index] !== NOTHING)) enter(index);
  for (const index of queue) {
    const cell = { x: index % board.width, y: Math.floor(index / board.width) };
    for (const heading of HEADINGS) {
      const next = addCells(cell, heading);
      if (board.contains(next)) enter(board.indexOf(next));
    }
  }
  insides.set(board, inside);
  return inside;
}

/** @param {Board} board @param {Cell} cell */
function isHighGround(board, cell) {
  return board.contains(cell) && data.look.high.includes(board.terrain[board.indexOf(cell)]);
}

/** @param {Painter} painter @param {Board} board @param {number} index */
function getTerrainTint(painter, board, index) {
  return board.channelAt(index) ? painter.theme.terrains[board.terrain[index]][board.channelAt(index)] : "";
}

/** @param {Painter} painter @param {Board} board @param {number} index @param {Cell} centre @param {number} size */
function drawChannel(painter, board, index, centre, size) {
  const colour = painter.theme.dark ? painter.theme.ink : "#ffffff";

  if (board.channelAt(index)) painter.write(board.channelAt(index), colour, getTerrainTint(painter, board, index), centre, size);
}

/**
 * In the corner that pieces and goals leave free.
 * @param {Painter} painter @param {Board} board @param {Frame} frame @param {Cell} cell
 */
function drawTerrainMark(painter, board, frame, cell) {
  const index = board.indexOf(cell);

  if (frame.filled.get(index) === 1) return;
  painter.stamp(board.terrain[index], [SLOT.mark], cell, getTerrainTint(painter, board, index));
  drawChannel(painter, board, index, addCells(cell, { x: 0.21, y: 0.79 }), 0.27);
}

/**
 * Under a wall, it reaches only into the quarters that touch the inside.
 * @param {Painter} painter @param {Board} board @param {Cell} cell
 */
function drawFloor(painter, board, cell) {
  const inside = findInside(board);
  const isInside = (/** @type {Cell} */ other) => board.contains(other) && inside[board.indexOf(other)] === 1;
  const slot = (cell.x + cell.y) % 2 === 0 ? SLOT.alone : SLOT.other;

  if (isInside(cell)) painter.stamp(NOTHING, [slot], cell);
  else if (board.terrain[board.indexOf(cell)] === WALL)
    painter.stamp(NOTHING, askQuarters(cell, isInside).map((answers) => (answers.includes(true) ? slot : -1)), cell);
}

/** @param {Painter} painter @param {Board} board @param {Frame} frame @param {Cell} cell */
function drawTerrain(painter, board, frame, cell) {
  const index = board.indexOf(cell);
  const terrain = board.terrain[index];
  const tint = getTerrainTint(painter, board, index);
  const isAlike = (/** @type {Cell} */ other) =>
    board.contains(other) && board.terrain[board.indexOf(other)] === terrain && frame.filled.get(board.indexOf(other)) !== 1;
  // A pit closes during the second half of the fall.
  const change = frame.open.get(index) || Math.max(0, 2 * (frame.filled.get(index) || 0) - 1);

  if (change < 1) painter.fade(1 - change, () => painter.stamp(terrain, chooseJoins(cell, isAlike), cell, tint));
  if (change > 0) painter.fade(change, () => painter.stamp(terrain, [SLOT.other], cell, tint));
  if (board.goals[index] === NOTHING) drawChannel(painter, board, index, addCells(cell, MIDDLE), painter.cellSize < 32 ? 0.44 : 0.33);
}

/** @param {Painter} painter @param {Board} board @param {Frame} frame @param {Cell} cell */
function drawGoal(painter, board, frame, cell) {
  const index = board.indexOf(cell);
  const goal = board.goals[index];
  const colour = painter.theme.goals[goal];
  const hidesTerrain = data.look.opaqueGoals.includes(goal);
  const place = isHighGround(board, cell) && !hidesTerrain ? painter.lift(cell) : cell;

  if (isLetter(goal)) {
    painter.stamp("goal", [GOAL_SLOT.lettered], place, colour);
    painter.write(goal, colour, painter.theme.halo, addCells(place, MIDDLE), painter.cellSize < 32 ? 0.44 : 0.34);
  } else {
    painter.stamp("goal", [goal === PLAIN_GOAL ? GOAL_SLOT.plain : GOAL_SLOT.exit], place);
  }
  if (board.channelAt(index) || hidesTerrain) drawTerrainMark(painter, board, frame, cell);
}

/** @param {Painter} painter @param {Board} board @param {Frame} frame @param {Area} area */
function drawGround(painter, board, frame, area) {
  const cells = listCells(area);

  painter.cover(WALL, SLOT.other);
  for (const cell of cells) drawFloor(painter, board, cell);
  for (const cell of cells) {
    if (board.terrain[board.indexOf(cell)] !== NOTHING) drawTerrain(painter, board, frame, cell);
    if (board.goals[board.indexOf(cell)] !== NOTHING) drawGoal(painter, board, frame, cell);
  }
}
