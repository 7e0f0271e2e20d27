// Draws the floor, the terrain and the goals.

const CORNER_RADIUS = 0.13;
const GOAL_INSET = 0.19;
const GOAL_RADIUS = 0.1;
const GOAL_LINE = 0.045;
// A twelfth of the way round the goal, so that its dashes close evenly.
const GOAL_DASH = (4 * (1 - 2 * GOAL_INSET) - (8 - 2 * Math.PI) * GOAL_RADIUS) / 12;

/** @param {Theme} theme @param {string} goal */
function getGoalColour(theme, goal) {
  return goal === PLAIN_GOAL ? theme.goal : theme.pieces[goal][theme.dark ? 0 : 1];
}

/** @param {Painter} painter @param {Board} board @param {Frame} frame @param {number} index @returns {Marking} */
function getMarking(painter, board, frame, index) {
  const terrain = frame.filled.get(index) === 1 ? NOTHING : board.terrain[index];
  const channel = board.channelAt(index);

  return {
    terrain,
    channel,
    colour: painter.theme.terrains[terrain][channel],
    hasGoal: board.goals[index] !== NOTHING,
    openness: frame.open.get(index) || 0,
  };
}

/** @param {Painter} painter @param {Cell[]} cells */
function drawIce(painter, cells) {
  const area = outline(cells, painter.snap(0.02) / 2, CORNER_RADIUS);

  painter.fill(area, painter.theme.terrains[ICE][0]);
  painter.stroke(area, painter.theme.dark ? "#5b93b3" : "#8fcbe8", 0.02);
}

/**
 * Earth, of which the depth hides all but the far side.
 * @param {Painter} painter
 * @param {Cell[]} cells
 */
function drawPits(painter, cells) {
  const area = outline(cells, painter.snap(0.04), CORNER_RADIUS);
  const earth = painter.theme.dark ? "#6b513c" : "#96704f";

  painter.fill(area, earth);
  painter.stroke(area, earth, 0.04);
  painter.context.save();
  painter.context.clip(area);
  painter.context.translate(0, painter.snap(0.2));
  painter.fill(area, painter.theme.terrains[PIT][0]);
  painter.context.restore();
}

/** @param {Painter} painter @param {string} goal @param {string} terrain */
function drawGoal(painter, goal, terrain) {
  // A pit is dark in both themes.
  const colour = getGoalColour(terrain === PIT ? data.dark : painter.theme, goal);

  painter.stroke(roundedCell(GOAL_INSET, GOAL_RADIUS), colour, GOAL_LINE, GOAL_DASH);
  if (goal !== PLAIN_GOAL) painter.write(goal, colour, 0.5, 0.5, painter.cellSize < 32 ? 0.44 : 0.34);
}

/**
 * A goal with the right piece on it gets a tick; any other keeps its dashed frame.
 * @param {Painter} painter
 * @param {string} goal
 * @param {string} piece
 * @param {boolean} isCovered
 */
function drawGoalOverPiece(painter, goal, piece, isCovered) {
  const { theme } = painter;
  const line = fade(piece === PUSHER ? getGoalColour(theme, goal) : theme.ink, isCovered ? 0.3 : 0.7);
  const border = roundedCell(piece === PUSHER ? 0.1 : GOAL_INSET, GOAL_RADIUS);

  painter.stroke(border, line, GOAL_LINE * 0.7, isCovered ? 0 : GOAL_DASH);
  if (goal !== PLAIN_GOAL) painter.write(goal.toLowerCase(), fade(theme.ink, 0.75), 0.6, 0.62, 0.3);
  else if (isCovered) painter.stroke(new Path2D("M.44 .6l.09 .09l.17 -.2"), fade(theme.ink, 0.75), GOAL_LINE);
}

/** @param {Painter} painter @param {Board} board @param {Frame} frame @param {Area} area */
function drawGround(painter, board, frame, area) {
  const { theme, context } = painter;
  const cells = listCells(area);
  const cellsOf = (/** @type {string} */ terrain) => cells.filter((cell) => board.terrain[board.indexOf(cell)] === terrain);
  const filling = (/** @type {Cell} */ cell) => frame.filled.get(board.indexOf(cell)) || 0;

  // Rounder than the walls, so that no floor shows behind their corners.
  const floor = rounded(0, 0, board.width, board.height, 1.5 * CORNER_RADIUS);
  painter.fill(floor, theme.floor[0]);
  context.fillStyle = theme.floor[1];
  for (const cell of cells)
    if ((cell.x + cell.y) % 2 === 1 && board.terrain[board.indexOf(cell)] !== WALL) context.fillRect(cell.x, cell.y, 1, 1);

  painter.fill(outline(cellsOf(WALL), 0, CORNER_RADIUS), theme.terrains[WALL][0]);
  drawIce(painter, cellsOf(ICE));
  drawPits(painter, cellsOf(PIT).filter((cell) => filling(cell) < 1));

  for (const cell of cells) {
    const index = board.indexOf(cell);
    const marking = getMarking(painter, board, frame, index);
    const symbol = SYMBOLS[marking.terrain];

    if (!symbol && !marking.hasGoal) continue;
    painter.at(cell, () => {
      // A pit closes during the second half of the fall.
      if (filling(cell) > 0.5)
        painter.fill(roundedCell(0, 0), fade(theme.floor[(cell.x + cell.y) % 2], 2 * filling(cell) - 1));
      if (symbol && symbol.onFloor) symbol.onFloor(painter, marking);
      if (marking.hasGoal) drawGoal(painter, board.goals[index], marking.terrain);
      if (marking.hasGoal && marking.channel) drawChannelBadge(painter, marking);
    });
  }
}
