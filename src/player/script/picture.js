// Draws a whole board at one moment.

/** @typedef {Cell & {scale: number, opacity: number}} Sprite */
/**
 * @typedef {object} Frame
 * @property {Sprite[]} sprites by the piece's id
 * @property {Map<number, number>} open how far each gate is, from 0 to 1, by the cell's index
 * @property {Map<number, number>} filled how far each pit is
 * @property {Set<number>} covered goals and exits
 * @property {boolean} solved
 * @property {Cell} [facing] the heading of the pusher's last move
 */

const SMALLEST_SHAPE = 4; // pixels a cell

/** @param {BoardPosition} position @returns {Frame} */
function frameOf({ places, open, filled, coveredCells, solved }) {
  const toMap = (/** @type {number[]} */ indexes) => new Map(indexes.map((index) => [index, 1]));
  const sprites = places.map(({ x, y, hasFallen }) => ({ x, y, scale: hasFallen ? 0.4 : 1, opacity: hasFallen ? 0 : 1 }));

  return { sprites, open: toMap(open), filled: toMap(filled), covered: new Set(coveredCells), solved };
}

/**
 * What a piece stands on stays visible, and fades as the piece leaves the cell.
 * @param {Painter} painter
 * @param {Model} model
 * @param {Frame} frame
 * @param {{id: number, cells: Cell[], height: number}} piece with the nearest cells that show
 */
function drawPieceOnGround(painter, { board, shapes }, frame, { id, cells, height }) {
  const shape = shapes[id];
  const sprite = frame.sprites[id];
  const offset = distanceBetween(sprite, { x: Math.round(sprite.x), y: Math.round(sprite.y) });
  const rest = Math.max(0, 1 - 3 * offset) * sprite.opacity ** 4;
  const firstGoal = rest > 0.5 ? board.goals[board.indexOf(cells[0])] : NOTHING;
  const drawMarks = () => {
    for (const cell of cells) {
      const goal = board.goals[board.indexOf(cell)];

      if (goal !== NOTHING && !showsGoal(shape.glyph, frame, goal))
        drawGoalMark(painter, goal, shape.glyph, frame.covered.has(board.indexOf(cell)), cell);
      drawTerrainMark(painter, board, frame, cell);
    }
  };

  if (height > 0) painter.at(sprite, () => drawShadow(painter, shape), height * sprite.opacity);
  painter.at(painter.lift(sprite, height), () => drawPiece(painter, shape, sprite, frame, firstGoal), sprite.opacity);
  painter.at(painter.lift({ x: 0, y: 0 }, height), drawMarks, rest);
}

/**
 * @param {Painter} painter
 * @param {Model} model
 * @param {Frame} frame
 * @param {Area} area cells of the board
 */
function drawBoard(painter, model, frame, area) {
  const pieces = frame.sprites.flatMap((sprite, id) => {
    const shape = model.shapes[id];
    const nearest = { x: Math.round(sprite.x), y: Math.round(sprite.y) };
    const cells = shape.tiles.map((tile) => addCells(nearest, tile)).filter((cell) => areaContains(area, cell));

    return cells.length > 0 && sprite.opacity > 0 ? [{ id, cells, height: getHeight(model.board, shape, sprite) }] : [];
  });

  drawGround(painter, model.board, frame, area);
  for (const piece of pieces.sort((a, b) => a.height - b.height)) drawPieceOnGround(painter, model, frame, piece);
}

/** @type {WeakMap<Board, {theme: Theme, canvas: HTMLCanvasElement}>} */
const flatGrounds = new WeakMap();

/**
 * One pixel a cell.
 * @param {Theme} theme @param {Board} board
 */
function getFlatGround(theme, board) {
  const known = flatGrounds.get(board);
  if (known && known.theme === theme) return known.canvas;

  const context = makeSquare(Math.max(board.width, board.height));
  [...board.terrain].forEach((terrain, index) => {
    if (terrain === NOTHING && !findInside(board)[index]) return;
    context.fillStyle = theme.goals[board.goals[index]] || theme.terrains[terrain][board.channelAt(index)];
    context.fillRect(index % board.width, Math.floor(index / board.width), 1, 1);
  });
  flatGrounds.set(board, { theme, canvas: context.canvas });
  return context.canvas;
}

/**
 * One colour a cell, for a board whose cells are too small for shapes.
 * @param {Painter} painter @param {Model} model @param {Frame} frame
 */
function drawOverview({ context, theme }, { board, shapes }, frame) {
  context.imageSmoothingEnabled = false;
  context.drawImage(getFlatGround(theme, board), 0, 0);
  frame.sprites.forEach((sprite, id) => {
    context.fillStyle = theme.pieces[shapes[id].glyph];
    if (sprite.opacity > 0) for (const tile of shapes[id].tiles) context.fillRect(sprite.x + tile.x, sprite.y + tile.y, 1, 1);
  });
}

/**
 * Draws the start of a board, and gives the canvas the size of the picture.
 * @param {HTMLCanvasElement} canvas
 * @param {Model} model
 * @param {{width: number, height: number}} room in CSS pixels
 * @param {number} columns how many to show
 */
function drawThumbnail(canvas, model, room, columns = model.board.width) {
  const { board } = model;
  const fit = Math.min(room.width / columns, room.height / board.height, 64) * devicePixelRatio;
  const pixels = fit < SMALLEST_SHAPE ? fit : Math.floor(fit);

  canvas.width = Math.max(1, columns * pixels);
  canvas.height = Math.max(1, board.height * pixels);
  canvas.style.width = canvas.width / devicePixelRatio + "px";

  const painter = new Painter(canvas, pixels);
  painter.begin({ x: 0, y: 0 });
  if (pixels < SMALLEST_SHAPE) drawOverview(painter, model, frameOf(model.start));
  else drawBoard(painter, model, frameOf(model.start), { x: 0, y: 0, width: columns, height: board.height });
}

/**
 * Draws the first cells of a board of one row.
 * @param {HTMLCanvasElement} canvas @param {string} row @param {number} size of a cell @param {number} columns
 */
async function drawSample(canvas, row, size, columns) {
  drawThumbnail(canvas, loadModel(await (await kit).load(row), 0), { width: size * columns, height: size }, columns);
}
