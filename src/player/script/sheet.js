// The tiles of the pack's look, as src/export/web-look.c describes them. Each is drawn once at the
// size of its pixels, and then only copied.

/** @typedef {[sheet: number, column: number, row: number, isGrey: boolean]} Art */
/**
 * @typedef {object} Theme
 * @property {boolean} dark of the floor
 * @property {string} halo
 * @property {string} ink
 * @property {string} error
 * @property {Record<string, string[]>} terrains colours by glyph, then by channel
 * @property {Record<string, string>} pieces colours by glyph
 * @property {Record<string, string>} goals
 */
/**
 * @typedef {object} Look
 * @property {string[]} sheets ours as SVG, then the skin's, if any, as SVG or as an address
 * @property {boolean} isPixelArt
 * @property {Record<string, (Art | null)[]>} strips by name or by the terrain's glyph, then by slot
 * @property {string} high the glyphs of the terrains that lift a piece
 * @property {string[]} opaqueGoals the glyphs of those that bring their own floor
 * @property {{isDark: boolean, outside: string, floor: string, wall: string, accent: string}} [colours] a skin's, for the page
 * @property {Theme} light
 * @property {Theme} dark
 */

// As in src/render/tiles.h.
const SHEET_COLUMNS = 18;
const SLOT = { alone: 0, across: 1, along: 2, crossing: 3, inside: 4, other: 5, mark: 6 };
const GOAL_SLOT = { plain: 0, lettered: 1, exit: 2, covered: 3, wrongBox: 4, underPusher: 5, exitMark: 6 };
const FACINGS = [{ x: 0, y: 1 }, { x: -1, y: 0 }, { x: 0, y: -1 }, { x: 1, y: 0 }];
const CRATE_ON_GOAL_SLOT = 1;
const CHEERING_SLOT = 4;

const MOST_CACHED_PIXELS = 8e6;

/** @type {HTMLImageElement[][]} for a light floor and a dark one, then as in Look.sheets */
const sheetImages = [];
/** @type {Map<string, HTMLCanvasElement>} */
const stamps = new Map();
let stampedPixels = 0;

/** @param {string} sheet @returns {Promise<HTMLImageElement>} */
function loadSheet(sheet) {
  const image = new Image();

  image.src = sheet.startsWith("<") ? "data:image/svg+xml," + encodeURIComponent(sheet) : sheet;
  return new Promise((resolve, reject) => Object.assign(image, { onload: () => resolve(image), onerror: reject }));
}

async function loadLook() {
  const [own, ...others] = data.look.sheets;
  const sheets = [own, own.replace('class="light"', 'class="dark"'), ...others];
  const [light, dark, skin] = await Promise.all(sheets.map(loadSheet));

  sheetImages.push([light, skin], [dark, skin]);
}

/** @param {string} strip @param {number} slot */
function findArt(strip, slot) {
  return data.look.strips[strip][slot] || null;
}

/** @param {number} size */
function makeSquare(size) {
  const canvas = Object.assign(document.createElement("canvas"), { width: size, height: size });

  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/** @param {Theme} theme @param {Art} art @param {string} tint for a grey tile, or "" @param {number} size */
function drawArt(theme, [sheet, column, row, isGrey], tint, size) {
  const image = sheetImages[Number(theme.dark)][sheet];
  const side = image.width / SHEET_COLUMNS;
  const tile = makeSquare(size);

  if (data.look.sheets[sheet].startsWith("<")) {
    // Whole, since some browsers blur or misplace a part of an SVG.
    tile.drawImage(image, -column * size, -row * size, SHEET_COLUMNS * size, (image.height / side) * size);
  } else {
    // Cut out first, so that no neighbour bleeds into it.
    const part = makeSquare(side);

    part.drawImage(image, -column * side, -row * side);
    tile.imageSmoothingEnabled = !data.look.isPixelArt || size < side;
    tile.imageSmoothingQuality = "high";
    tile.drawImage(part.canvas, 0, 0, size, size);
  }
  if (!isGrey || !tint) return tile.canvas;

  const tinted = makeSquare(size);
  tinted.fillStyle = tint;
  tinted.fillRect(0, 0, size, size);
  for (const operation of /** @type {const} */ (["hard-light", "destination-in"])) {
    tinted.globalCompositeOperation = operation;
    tinted.drawImage(tile.canvas, 0, 0);
  }
  return tinted.canvas;
}

/**
 * @param {Theme} theme
 * @param {string} strip
 * @param {number[]} slots one for the whole cell, or one for each quarter; -1 leaves it clear
 * @param {string} tint
 * @param {number} size in pixels
 * @returns {HTMLCanvasElement}
 */
function getStamp(theme, strip, slots, tint, size) {
  const key = [theme.dark, strip, slots, tint, size].join();
  const known = stamps.get(key);
  if (known) return known;

  const stamp = makeSquare(size);
  const art = findArt(strip, slots[0]);
  const edges = [0, size >> 1, size];
  if (slots.length === 1 && art) stamp.drawImage(drawArt(theme, art, tint, size), 0, 0);
  for (let quarter = 0; slots.length > 1 && quarter < 4; quarter++) {
    const [x, y] = [edges[quarter % 2], edges[quarter >> 1]];
    const [width, height] = [edges[(quarter % 2) + 1] - x, edges[(quarter >> 1) + 1] - y];

    stamp.drawImage(getStamp(theme, strip, [slots[quarter]], tint, size), x, y, width, height, x, y, width, height);
  }

  stampedPixels += size * size;
  if (stampedPixels > MOST_CACHED_PIXELS) {
    stamps.clear();
    stampedPixels = 0;
  }
  stamps.set(key, stamp.canvas);
  return stamp.canvas;
}

/**
 * For each quarter of a cell, asks about its neighbours: the one across, the one along, and the one
 * at the corner.
 * @param {Cell} cell
 * @param {(cell: Cell) => boolean} question
 */
function askQuarters({ x, y }, question) {
  return [0, 1, 2, 3].map((quarter) => {
    const corner = { x: x + (quarter % 2 ? 1 : -1), y: y + (quarter > 1 ? 1 : -1) };

    return [question({ x: corner.x, y }), question({ x, y: corner.y }), question(corner)];
  });
}

/** @param {Cell} cell @param {(cell: Cell) => boolean} isAlike */
function chooseJoins(cell, isAlike) {
  return askQuarters(cell, isAlike).map(([across, along, corner]) => {
    if (across && along) return corner ? SLOT.inside : SLOT.crossing;
    return across ? SLOT.across : along ? SLOT.along : SLOT.alone;
  });
}
