// Draws on a canvas in units of one cell. The shapes are those of src/render.

const FONT = "Cantarell, system-ui, sans-serif";
const SMALLEST_TEXT = 5.5; // pixels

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
  }

  /**
   * Rounds to whole pixels, at least one.
   * @param {number} length
   */
  snap(length) {
    return Math.max(1, Math.round(length * this.pixels)) / this.pixels;
  }

  /** @param {Cell} origin @param {() => void} draw @param {number} opacity */
  at(origin, draw, opacity = 1) {
    this.context.save();
    this.context.translate(origin.x, origin.y);
    this.context.globalAlpha *= opacity;
    draw();
    this.context.restore();
  }

  /** @param {Path2D} path @param {string} colour */
  fill(path, colour) {
    this.context.fillStyle = colour;
    this.context.fill(path);
  }

  /** @param {Path2D} path @param {string} colour @param {number} width */
  stroke(path, colour, width, dash = 0) {
    this.context.strokeStyle = colour;
    this.context.lineWidth = this.snap(width);
    this.context.setLineDash(dash * this.cellSize >= 3 ? [dash * 0.6, dash * 0.4] : []);
    this.context.stroke(path);
  }

  /** @param {string | number} text @param {string} colour @param {number} x @param {number} y @param {number} size */
  write(text, colour, x, y, size) {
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
    context.fillText(String(text), x * pixels, Math.round(y * pixels + drop));
    context.restore();
  }
}

/**
 * @param {string} colour as #rrggbb
 * @param {number} opacity
 */
function fade(colour, opacity) {
  return colour + Math.round(opacity * 255).toString(16).padStart(2, "0");
}

/** @param {number} x @param {number} y @param {number} radius */
function circle(x, y, radius) {
  const path = new Path2D();

  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}

/** @param {number} x @param {number} y @param {number} width @param {number} height @param {number} radius */
function rounded(x, y, width, height, radius) {
  const path = new Path2D();

  path.roundRect(x, y, width, height, radius);
  return path;
}

/** @param {number} inset @param {number} radius */
function roundedCell(inset, radius) {
  return rounded(inset, inset, 1 - 2 * inset, 1 - 2 * inset, radius);
}

/**
 * One path round a set of cells, which leaves no seam between them. It walks along the edge with
 * the cells on its right hand.
 * @param {Cell[]} cells in reading order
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
