// The canvas of the game. It plays motions one after the other, and may lag behind the rules.

const SMALLEST_CELL = 12; // CSS pixels; a board that would need smaller cells scrolls with the pusher
const LARGEST_CELL = 88;
const LONGEST_LAG = 600; // milliseconds; motions speed up when more than this are waiting

class View {
  /** @param {HTMLCanvasElement} canvas @param {Model} model */
  constructor(canvas, model) {
    this.canvas = canvas;
    this.model = model;
    this.painter = new Painter(canvas, 1);
    this.origin = { x: 0, y: 0 };
    /** Where the first of the motions starts. */
    this.start = frameOf(model.start);
    /** @type {Motion[]} */
    this.motions = [];
    /** @type {MoveEvent[] | undefined} */
    this.rejection = undefined;
    this.elapsed = 0;
    this.lastTime = 0;
    this.request = 0;
  }

  close() {
    cancelAnimationFrame(this.request);
  }

  /** Follows a change of the canvas's size, the screen's resolution or the theme. */
  refresh() {
    const { canvas } = this;
    const { board } = this.model;
    const room = /** @type {HTMLElement} */ (canvas.parentElement).getBoundingClientRect();
    const margin = Math.min(room.width, room.height) > 500 ? 48 : 16;
    const fit = Math.min((room.width - margin) / board.width, (room.height - margin) / board.height, LARGEST_CELL);

    canvas.width = room.width * devicePixelRatio;
    canvas.height = room.height * devicePixelRatio;
    canvas.style.width = canvas.width / devicePixelRatio + "px";
    this.painter = new Painter(canvas, Math.floor((fit < SMALLEST_CELL ? 2 * SMALLEST_CELL : fit) * devicePixelRatio));
    this.draw();
  }

  /** @param {Motion[]} motions */
  play(motions) {
    if (this.motions.length === 0) this.lastTime = performance.now();
    this.motions = this.motions.concat(motions);
    if (!this.request) this.request = requestAnimationFrame(() => this.advance());
  }

  advance() {
    const now = performance.now();
    const waiting = this.motions.reduce((sum, { duration }) => sum + duration, 0);

    this.elapsed += prefersStillness.matches ? Infinity : (now - this.lastTime) * Math.max(1, (waiting / LONGEST_LAG) ** 2);
    this.lastTime = now;
    let done = 0;
    for (const motion of this.motions) {
      this.rejection = motion.rejection;
      if (this.elapsed < motion.duration) break;
      this.elapsed -= motion.duration;
      this.start = motion.getFrame(this.start, 1);
      done++;
    }
    this.motions = this.motions.slice(done);
    if (this.motions.length === 0) this.elapsed = 0;
    this.request = this.motions.length > 0 ? requestAnimationFrame(() => this.advance()) : 0;
    this.draw();
  }

  /**
   * Centres a side of the board that fits, and otherwise the pusher.
   * @param {number} room in pixels
   * @param {number} cells
   * @param {number} pusher
   * @returns {number[]} the board's start in pixels, the first cell to draw, and how many
   */
  placeSide(room, cells, pusher) {
    const { pixels } = this.painter;
    const spare = room - cells * pixels;
    const start = spare >= 0 ? spare / 2 : Math.max(spare, Math.min(0, room / 2 - (pusher + 0.5) * pixels));
    const first = Math.max(0, Math.floor(-start / pixels) - 1);

    return [start, first, Math.min(cells - first, Math.ceil(room / pixels) + 3)];
  }

  draw() {
    const { painter, model, canvas } = this;
    const [motion] = this.motions;
    const frame = motion && motion.duration > 0 ? motion.getFrame(this.start, this.elapsed / motion.duration) : this.start;
    const [left, x, width] = this.placeSide(canvas.width, model.board.width, frame.sprites[0].x);
    const [top, y, height] = this.placeSide(canvas.height, model.board.height, frame.sprites[0].y);

    this.origin = { x: left, y: top };
    painter.begin(this.origin);
    drawBoard(painter, model, frame, { x, y, width, height });
    if (this.rejection) drawRejection(painter, model, frame, this.rejection);
  }

  /**
   * @param {Cell} point in the window
   * @returns {Cell}
   */
  findCell(point) {
    const corner = this.canvas.getBoundingClientRect();

    return {
      x: Math.floor(((point.x - corner.x) * devicePixelRatio - this.origin.x) / this.painter.pixels),
      y: Math.floor(((point.y - corner.y) * devicePixelRatio - this.origin.y) / this.painter.pixels),
    };
  }
}
