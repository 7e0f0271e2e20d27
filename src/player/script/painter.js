// Draws on a canvas in units of one cell.

const FONT = "Cantarell, system-ui, sans-serif";
const SMALLEST_TEXT = 5.5; // pixels
const HALO_WIDTH = 0.24; // of the text's size
const LIFT = 0.125;
const MIDDLE = { x: 0.5, y: 0.5 };

class Painter {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {number} pixels how many of the screen's pixels a cell is wide
   */
  constructor(canvas, pixels) {
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.theme = getTheme();
    this.pixels = pixels;
    this.cellSize = pixels / devicePixelRatio;
    /** @type {Map<Shape, Figure>} */
    this.figures = new Map();
  }

  /**
   * Clears the canvas.
   * @param {Cell} origin where the board's corner lies, in pixels
   */
  begin(origin) {
    const { context, pixels } = this;

    context.resetTransform();
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    context.setTransform(pixels, 0, 0, pixels, Math.round(origin.x), Math.round(origin.y));
    context.lineJoin = "round";
    context.imageSmoothingEnabled = !data.look.isPixelArt;
  }

  /**
   * Rounds to whole pixels, at least one.
   * @param {number} length
   */
  snap(length) {
    return Math.max(1, Math.round(length * this.pixels)) / this.pixels;
  }

  /**
   * Where something is drawn that stands on high ground.
   * @param {Cell} place
   * @param {number} part of the way up
   */
  lift({ x, y }, part = 1) {
    return { x, y: y - part * this.snap(LIFT) };
  }

  /** @param {number} opacity @param {() => void} draw */
  fade(opacity, draw) {
    const before = this.context.globalAlpha;

    this.context.globalAlpha *= opacity;
    draw();
    this.context.globalAlpha = before;
  }

  /**
   * Moves the origin by whole pixels, so that the tiles of a box leave no seam.
   * @param {Cell} origin @param {() => void} draw @param {number} opacity
   */
  at(origin, draw, opacity = 1) {
    const { context, pixels } = this;

    context.save();
    context.translate(Math.round(origin.x * pixels) / pixels, Math.round(origin.y * pixels) / pixels);
    this.fade(opacity, draw);
    context.restore();
  }

  /** @param {string} strip @param {number[]} slots as for getStamp() @param {Cell} cell @param {string} tint */
  stamp(strip, slots, cell, tint = "") {
    if (slots.some((slot) => findArt(strip, slot)))
      this.context.drawImage(getStamp(this.theme, strip, slots, tint, Math.ceil(this.pixels)), cell.x, cell.y, 1, 1);
  }

  /**
   * Repeats a tile over the whole canvas.
   * @param {string} strip @param {number} slot
   */
  cover(strip, slot) {
    const { context, pixels } = this;
    if (!findArt(strip, slot)) return;

    const { e: left, f: top } = context.getTransform();
    context.save();
    context.setTransform(1, 0, 0, 1, left, top);
    context.fillStyle = context.createPattern(getStamp(this.theme, strip, [slot], "", Math.ceil(pixels)), "repeat") || "";
    context.fillRect(-left, -top, context.canvas.width, context.canvas.height);
    context.restore();
  }

  /** @param {Path2D} path @param {string} colour */
  fill(path, colour) {
    this.context.fillStyle = colour;
    this.context.fill(path);
  }

  /** @param {Path2D} path @param {string} colour @param {number} width */
  stroke(path, colour, width) {
    this.context.strokeStyle = colour;
    this.context.lineWidth = this.snap(width);
    this.context.stroke(path);
  }

  /**
   * @param {string | number} text
   * @param {string} colour
   * @param {string} halo a rim that keeps it readable on any art
   * @param {Cell} centre
   * @param {number} size
   */
  write(text, colour, halo, { x, y }, size) {
    const { context, pixels } = this;
    if (size * pixels < SMALLEST_TEXT) return;

    // In pixels, since browsers have a smallest size for fonts.
    context.save();
    context.scale(1 / pixels, 1 / pixels);
    context.font = `bold ${Math.round(size * pixels)}px ${FONT}`;
    context.textAlign = "center";
    context.fillStyle = colour;
    const ink = context.measureText(String(text));
    const drop = (ink.actualBoundingBoxAscent - ink.actualBoundingBoxDescent) / 2;
    context.strokeStyle = halo;
    context.lineWidth = HALO_WIDTH * size * pixels;
    context.strokeText(String(text), x * pixels, Math.round(y * pixels + drop));
    context.fillText(String(text), x * pixels, Math.round(y * pixels + drop));
    context.restore();
  }
}

/** @param {number} x @param {number} y @param {number} radius */
function circle(x, y, radius) {
  const path = new Path2D();

  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}

/**
 * One path round a set of cells, which leaves no seam between them. It walks along the edge with
 * the cells on its right hand.
 * @param {readonly Cell[]} cells in reading order
 * @param {number} inset
 * @param {number} radius
 */
function outline(cells, inset, radius) {
  const keyOf = (/** @type {Cell} */ { x, y }) => y * 4096 + x;
  const turnRight = (/** @type {Cell} */ { x, y }) => ({ x: -y, y: x });
  const inside = new Set(cells.map(keyOf));
  const walked = new Set();
  const path = new Path2D();

  /**
   * Rounds the corner ahead and to the left.
   * @param {Cell} cell
   * @param {Cell} before
   * @param {Cell} after
   */
  function addCorner(cell, before, after) {
    const [inBefore, inAfter] = [turnRight(before), turnRight(after)];
    const x = cell.x + (1 + before.x - inBefore.x) / 2 + inset * (inBefore.x + inAfter.x);
    const y = cell.y + (1 + before.y - inBefore.y) / 2 + inset * (inBefore.y + inAfter.y);

    path.arcTo(x, y, x + after.x * radius, y + after.y * radius, radius);
  }

  for (const start of cells) {
    if (inside.has(keyOf({ x: start.x, y: start.y - 1 })) || walked.has(keyOf(start))) continue;
    let cell = start;
    let heading = { x: 1, y: 0 };

    path.moveTo(start.x + 0.5, start.y + inset);
    do {
      const right = turnRight(heading);
      const ahead = addCells(cell, heading);
      const aheadLeft = addCells(ahead, right, -1);

      if (heading.x === 1) walked.add(keyOf(cell));
      if (!inside.has(keyOf(ahead))) {
        addCorner(cell, heading, right);
        heading = right;
      } else if (inside.has(keyOf(aheadLeft))) {
        const left = { x: -right.x, y: -right.y };
        addCorner(cell, heading, left);
        [cell, heading] = [aheadLeft, left];
      } else {
        cell = ahead;
      }
    } while (heading.x !== 1 || keyOf(cell) !== keyOf(start));
    path.closePath();
  }
  return path;
}
