// Draws the pusher, the boxes, and the marks of a rejected move.

/** @typedef {{path: Path2D, labelled: Cell[], middle: Cell}} Figure what is worked out once for a shape */

const EDGE_LINE = 0.04;

/**
 * @param {Cell[]} tiles in reading order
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
  const inset = painter.snap(0.05) + painter.snap(EDGE_LINE) / 2;
  const figure = {
    path: glyph === PUSHER ? circle(0.5, 0.5, 0.34) : outline(tiles, inset, CORNER_RADIUS),
    labelled: glyph === PUSHER || glyph === CRATE ? [] : findFirstTiles(tiles),
    middle: tiles.reduce((sum, tile) => addCells(sum, tile, 1 / tiles.length), { x: 0.5, y: 0.5 }),
  };
  painter.figures.set(shape, figure);
  return figure;
}

/**
 * An iron weight with a ring, to the right of the letter.
 * @param {Painter} painter
 * @param {number} weight
 */
function drawWeight(painter, weight) {
  const [half, x, y] = painter.cellSize >= 32 ? [0.17, 0.69, 0.35] : [0.21, 0.76, 0.33];
  const top = `M${x - 0.75 * half} ${y - 0.65 * half}h${1.5 * half}`;
  const body = new Path2D(`${top}L${x + half} ${y + 0.7 * half}h${-2 * half}z`);

  painter.stroke(circle(x, y - 0.95 * half, 0.28 * half), painter.theme.ink, 0.025);
  painter.fill(body, painter.theme.ink);
  painter.stroke(body, painter.theme.ink, 0.04);
  painter.write(weight, "#ffffff", x, y + 0.03 * half, (weight < 10 ? 1.5 : 1.2) * half);
}

/** @param {Painter} painter @param {Shape} shape */
function drawLabel(painter, { glyph, weight }) {
  const [centre, size] = painter.cellSize >= 32 ? [0.33, 0.33] : [0.5, 0.56];

  painter.write(glyph, painter.theme.ink, centre, centre, size);
  if (weight > 1) drawWeight(painter, weight);
}

/** @param {Painter} painter @param {Shape} shape @param {Sprite} sprite @param {Frame} frame */
function drawPiece(painter, shape, sprite, frame) {
  const { path, labelled, middle } = getFigure(painter, shape);
  const [fill, edge] = painter.theme.pieces[shape.glyph];

  painter.context.translate(middle.x * (1 - sprite.scale), middle.y * (1 - sprite.scale));
  painter.context.scale(sprite.scale, sprite.scale);
  painter.fill(path, fill);
  painter.stroke(path, edge, EDGE_LINE);
  if (shape.glyph === PUSHER) {
    for (const x of [0.39, 0.61]) painter.fill(circle(x, 0.44, 0.048), painter.theme.ink);
    if (frame.solved) painter.stroke(new Path2D("M.36 .58q.14 .16 .28 0"), painter.theme.ink, 0.04);
  } else if (shape.glyph === CRATE && painter.cellSize >= 14) {
    for (const y of [0.35, 0.62]) painter.fill(rounded(0.1, painter.snap(y), 0.8, painter.snap(0.025), 0), fade(edge, 0.3));
  }
  for (const tile of labelled) painter.at(tile, () => drawLabel(painter, shape));
}

/**
 * A frame with a cross, so that it is not told by its colour alone.
 * @param {Painter} painter
 */
function drawBlocker(painter) {
  const border = roundedCell(0.04, 0.14);

  painter.fill(border, fade(painter.theme.error, 0.2));
  painter.stroke(border, painter.theme.error, 0.05);
  painter.fill(circle(0.8, 0.2, 0.16), painter.theme.error);
  painter.stroke(new Path2D("M.735 .135l.13 .13m0 -.13l-.13 .13"), "#ffffff", 0.035);
}

/** @param {Painter} painter @param {Model} model @param {Frame} frame @param {MoveEvent[]} events */
function drawRejection(painter, { board, shapes }, frame, events) {
  for (const { id } of selectEvents(events, "attempt").filter(({ id }) => id !== 0))
    painter.at(frame.sprites[id], () => painter.stroke(getFigure(painter, shapes[id]).path, painter.theme.error, 0.05));
  for (const { cell, offset, value } of selectEvents(events, "block")) {
    const to = addCells(cell, offset);
    painter.at(REASONS[value] === "push-limit" || !board.contains(to) ? cell : to, () => drawBlocker(painter));
  }
}
