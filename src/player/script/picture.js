// Draws a whole board at one moment.

/** @typedef {{core: Core, board: Board, shapes: Shape[]}} Model a board that a core has loaded */
/** @typedef {Cell & {scale: number, opacity: number}} Sprite */
/**
 * @typedef {object} Frame
 * @property {Sprite[]} sprites by the piece's id
 * @property {Map<number, number>} open how far each gate is, from 0 to 1, by the cell's index
 * @property {Map<number, number>} filled how far each pit is
 * @property {boolean} solved
 */

const SMALLEST_SHAPE = 4; // pixels a cell

/** @param {Core} core @param {string} text @returns {Model} */
function loadModel(core, text) {
  const board = new Board(text);
  return { core, board, shapes: core.load(board) };
}

/** @param {Board} board @param {BoardPosition} position @returns {Frame} */
function frameOf(board, { places, open, filled, solved }) {
  const toMap = (/** @type {Cell[]} */ cells) => new Map(cells.map((cell) => [board.indexOf(cell), 1]));
  const sprites = places.map(({ x, y, hasFallen }) => ({ x, y, scale: hasFallen ? 0.4 : 1, opacity: hasFallen ? 0 : 1 }));

  return { sprites, open: toMap(open), filled: toMap(filled), solved };
}

/**
 * What a piece stands on stays visible, and fades as the piece leaves the cell.
 * @param {Painter} painter
 * @param {Model} model
 * @param {Frame} frame
 * @param {number} id
 * @param {Cell[]} cells
 */
function drawWhatIsUnder(painter, { core, board, shapes }, frame, id, cells) {
  const { glyph } = shapes[id];
  const sprite = frame.sprites[id];
  const offset = distanceBetween(sprite, { x: Math.round(sprite.x), y: Math.round(sprite.y) });
  const opacity = Math.max(0, 1 - 3 * offset) * sprite.opacity ** 4;

  for (const cell of cells) {
    const index = board.indexOf(cell);
    const goal = board.goals[index];
    const marking = getMarking(painter, board, frame, index);
    const symbol = SYMBOLS[marking.terrain];
    const draw = () => {
      if (marking.hasGoal) drawGoalOverPiece(painter, goal, glyph, core.goalAccepts(goal, glyph));
      if (symbol) symbol.overPiece(painter, marking);
    };

    painter.at(cell, draw, opacity);
  }
}

/**
 * @param {Painter} painter
 * @param {Model} model
 * @param {Frame} frame
 * @param {Area} area cells of the board
 */
function drawBoard(painter, model, frame, area) {
  drawGround(painter, model.board, frame, area);
  frame.sprites.forEach((sprite, id) => {
    const shape = model.shapes[id];
    const nearest = { x: Math.round(sprite.x), y: Math.round(sprite.y) };
    const cells = shape.tiles.map((tile) => addCells(nearest, tile)).filter((cell) => areaContains(area, cell));

    if (cells.length === 0 || sprite.opacity === 0) return;
    painter.at(sprite, () => drawPiece(painter, shape, sprite, frame), sprite.opacity);
    drawWhatIsUnder(painter, model, frame, id, cells);
  });
}

/**
 * One colour a pixel, for a board whose cells are too small for shapes.
 * @param {Painter} painter
 * @param {Board} board
 */
function drawFlat({ context, theme, pixels }, board) {
  for (const { x, y } of listCells({ x: 0, y: 0, width: context.canvas.width, height: context.canvas.height })) {
    const index = board.indexOf({ x: Math.floor(x / pixels), y: Math.floor(y / pixels) });
    const [piece, goal] = [board.pieces[index], board.goals[index]];

    if (piece !== NOTHING) context.fillStyle = theme.pieces[piece][0];
    else if (goal !== NOTHING) context.fillStyle = getGoalColour(theme, goal);
    else context.fillStyle = theme.terrains[board.terrain[index]][board.channelAt(index)];
    context.fillRect(x, y, 1, 1);
  }
}

/**
 * Draws the start of a board, and gives the canvas the size of the picture.
 * @param {HTMLCanvasElement} canvas
 * @param {Model} model
 * @param {{width: number, height: number}} room in CSS pixels
 * @param {number} columns how many to show
 */
function drawThumbnail(canvas, model, room, columns = model.board.width) {
  const { board, core } = model;
  const fit = Math.min(room.width / columns, room.height / board.height, 40) * devicePixelRatio;
  const pixels = fit < SMALLEST_SHAPE ? fit : Math.floor(fit);

  canvas.width = Math.max(1, columns * pixels);
  canvas.height = Math.max(1, board.height * pixels);
  canvas.style.width = canvas.width / devicePixelRatio + "px";

  const painter = new Painter(canvas, pixels);
  if (pixels < SMALLEST_SHAPE) {
    drawFlat(painter, board);
  } else {
    painter.begin({ x: 0, y: 0 });
    drawBoard(painter, model, frameOf(board, core.getPosition()), { x: 0, y: 0, width: columns, height: board.height });
  }
}
