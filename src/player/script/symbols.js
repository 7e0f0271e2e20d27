// What marks a terrain in its cell, and what shows of it over a piece. Each draws at cell 0,0.

/** @typedef {{terrain: string, channel: number, colour: string, hasGoal: boolean, openness: number}} Marking */
/** @typedef {(painter: Painter, marking: Marking) => void} DrawSymbol */

/** @param {Painter} painter @param {string} colour @param {number} y @param {number} radius */
function drawPost(painter, colour, y, radius) {
  painter.fill(circle(0.5, y + radius / 4, radius), fade("#000000", 0.16));
  painter.fill(circle(0.5, y, radius), colour);
  painter.fill(circle(0.5, y, radius * 0.58), painter.theme.dark ? "#66656d" : "#c3c2c0");
}

/** @param {Painter} painter @param {string} colour */
function drawSpikes(painter, colour) {
  const side = painter.cellSize >= 26 ? 3 : 2;
  const pitch = 0.84 / side;

  for (const { x, y } of listCells({ x: 0, y: 0, width: side, height: side })) {
    const tip = `M${0.08 + (x + 0.5) * pitch} ${0.08 + (y + 0.14) * pitch}`;
    painter.fill(new Path2D(`${tip}l${0.33 * pitch} ${0.72 * pitch}h${-0.66 * pitch}z`), colour);
  }
}

/** @param {Painter} painter @param {string} colour @param {number} x @param {number} y @param {number} size */
function drawGlint(painter, colour, x, y, size) {
  const long = `M${x - size} ${y + 0.6 * size}l${1.6 * size} ${-1.6 * size}`;
  const short = `M${x - 0.05 * size} ${y + 0.75 * size}l${0.8 * size} ${-0.8 * size}`;

  painter.context.lineCap = "round";
  painter.stroke(new Path2D(long + short), colour, size / 4);
  painter.context.lineCap = "butt";
}

/** @param {Painter} painter @param {string} fill @param {string} line */
function drawBadge(painter, fill, line) {
  const badge = rounded(0.06, 0.63, 0.31, 0.31, 0.08);

  painter.fill(badge, fill);
  painter.stroke(badge, line, 0.025);
}

/**
 * A circle for a portal, a diamond for a plate and a square for a gate.
 * @param {string} terrain
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 */
function channelShape(terrain, x, y, radius) {
  if (terrain === PORTAL) return circle(x, y, radius);

  const half = radius * 0.92;
  const path = new Path2D();
  const placing = new DOMMatrix().translate(x, y).rotate(terrain === PLATE ? 45 : 0);
  path.addPath(rounded(-half, -half, 2 * half, 2 * half, radius / 4), placing);
  return path;
}

/** @param {Painter} painter @param {Marking} marking */
function writeChannel(painter, { channel, hasGoal }, colour = painter.theme.floor[0]) {
  if (!hasGoal) painter.write(channel, colour, 0.5, 0.5, painter.cellSize < 32 ? 0.44 : 0.33);
}

/** @type {DrawSymbol} */
function drawChannelBadge(painter, { terrain, channel, colour }) {
  const radius = painter.cellSize < 32 ? 0.17 : 0.155;
  const [x, y] = [1.35 * radius, 1 - 1.35 * radius];
  const shape = channelShape(terrain, x, y, radius);

  painter.stroke(shape, painter.theme.floor[0], 0.05);
  painter.fill(shape, colour);
  painter.write(channel, painter.theme.floor[0], x, y, 1.65 * radius);
}

/** @type {DrawSymbol} */
function drawPortal(painter, marking) {
  const whirl = circle(0.5, 0.5, 0.25);

  for (let arm = 0; arm < 4; arm++) {
    const path = new Path2D();
    for (let i = -10; i <= 10; i++) {
      const along = 1 - Math.abs(i) / 10;
      const widening = i > 0 ? 1 - along : 0;
      const radius = 0.22 + 0.23 * Math.sqrt(along) - 0.14 * widening;
      const angle = (arm * Math.PI) / 2 + 2.1 * along + 0.75 * widening;
      path.lineTo(0.5 + radius * Math.cos(angle), 0.5 + radius * Math.sin(angle));
    }
    whirl.addPath(path);
  }
  painter.fill(circle(0.5, 0.5, 0.45), fade(marking.colour, 0.18));
  painter.fill(whirl, fade(marking.colour, marking.hasGoal ? 0.4 : 1));
  writeChannel(painter, marking);
}

/** @type {DrawSymbol} */
function drawPlate(painter, marking) {
  const rim = channelShape(PLATE, 0.5, 0.5, 0.36);
  const top = channelShape(PLATE, 0.5, 0.5, painter.cellSize < 32 ? 0.3 : 0.26);

  painter.fill(rim, fade(marking.colour, 0.18));
  painter.stroke(rim, fade(marking.colour, 0.7), 0.025);
  painter.fill(top, fade(marking.colour, marking.hasGoal ? 0.25 : 1));
  writeChannel(painter, marking);
}

/** @type {DrawSymbol} */
function drawOpenGate(painter, marking) {
  const [near, thick, arm] = [0.04, 0.08, 0.22].map((length) => painter.snap(length));
  const corners = new Path2D();

  for (const [width, height] of [[arm, thick], [thick, arm]])
    for (const x of [near, 1 - near - width])
      for (const y of [near, 1 - near - height]) corners.rect(x, y, width, height);
  painter.fill(corners, marking.colour);
  writeChannel(painter, marking, marking.colour);
}

/** @type {DrawSymbol} */
function drawClosedGate(painter, marking) {
  const gaps = painter.cellSize >= 18 ? 4 : 2;
  const [near, thick] = [painter.snap(0.04), painter.snap(0.08)];
  const side = 1 - 2 * near;
  const bars = new Path2D();

  bars.rect(near, near, side, thick);
  bars.rect(near, 1 - near - thick, side, thick);
  for (let bar = 0; bar <= gaps; bar++) bars.rect(painter.snap(near + (bar * (side - thick)) / gaps), near, thick, side);
  painter.fill(roundedCell(0.06, 0), fade(marking.colour, 0.22));
  painter.fill(bars, fade(marking.colour, marking.hasGoal ? 0.5 : 1));
  if (!marking.hasGoal) painter.fill(channelShape(GATE, 0.5, 0.5, 0.265), marking.colour);
  writeChannel(painter, marking);
}

/**
 * The bars are drawn up into the top of the frame.
 * @type {DrawSymbol}
 */
function drawGate(painter, marking) {
  if (marking.openness > 0) drawOpenGate(painter, marking);
  if (marking.openness === 1) return;
  painter.context.save();
  painter.context.scale(1, 1 - marking.openness);
  drawClosedGate(painter, marking);
  painter.context.restore();
}

/** @type {Record<string, {onFloor?: DrawSymbol, overPiece: DrawSymbol} | undefined>} */
const SYMBOLS = {
  [POST]: {
    onFloor: (painter, { colour }) => drawPost(painter, colour, 0.5, 0.21),
    overPiece: (painter, { colour }) => drawPost(painter, colour, 0.78, 0.15),
  },
  [SPIKES]: {
    onFloor: (painter, { colour }) => drawSpikes(painter, colour),
    overPiece(painter) {
      drawBadge(painter, data.light.terrains[SPIKES][0], "#ffffff");
      painter.fill(new Path2D("M.16 .69l.055 .18h-.11zm.11 0l.055 .18h-.11z"), "#ffffff");
    },
  },
  [ICE]: {
    onFloor: (painter) => drawGlint(painter, fade("#ffffff", painter.theme.dark ? 0.45 : 0.95), 0.52, 0.52, 0.21),
    overPiece(painter) {
      drawBadge(painter, "#5fb4dc", "#ffffff");
      drawGlint(painter, "#ffffff", 0.225, 0.795, 0.1);
    },
  },
  [PIT]: { overPiece: (painter, { colour }) => drawBadge(painter, colour, "#b99470") },
  [PORTAL]: { onFloor: drawPortal, overPiece: drawChannelBadge },
  [PLATE]: { onFloor: drawPlate, overPiece: drawChannelBadge },
  [GATE]: { onFloor: drawGate, overPiece: drawChannelBadge },
};
