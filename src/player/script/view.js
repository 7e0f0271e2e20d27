// The canvas of the game. It plays motions one after the other, and may lag behind the rules.

const LONGEST_LAG = 600; // milliseconds; motions speed up when more than this are waiting

class View {
  /** @param {HTMLCanvasElement} canvas @param {Model} model @param {BoardPosition} position */
  constructor(canvas, model, position) {
    this.canvas = canvas;
    this.model = model;
    this.painter = new Painter(canvas, 1);
    this.camera = new Camera(model.board, position.places[0]);
    this.origin = { x: 0, y: 0 };
    /** Where the first of the motions starts. */
    this.start = frameOf(position);
    /** @type {Motion[]} */
    this.motions = [];
    /** @type {Motion | undefined} the last that has begun */
    this.begun = undefined;
    /** @type {MoveEvent[] | undefined} */
    this.rejection = undefined;
    /** The piece that the camera follows. */
    this.watched = 0;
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
    const room = element("stage").getBoundingClientRect();

    canvas.width = room.width * devicePixelRatio;
    canvas.height = room.height * devicePixelRatio;
    canvas.style.width = canvas.width / devicePixelRatio + "px";
    this.camera.room = room;
    this.adjust((camera) => camera.follow(this.start.sprites[this.watched]));
  }

  /**
   * Moves or zooms the camera at once.
   * @param {(camera: Camera) => void} change
   */
  adjust(change) {
    const { camera } = this;

    change(camera);
    camera.centre = camera.target = camera.confine(camera.target);

    const pixels = camera.cellSize * devicePixelRatio;
    this.painter = new Painter(this.canvas, pixels < SMALLEST_SHAPE ? pixels : Math.floor(pixels));
    element("zoom").hidden = camera.showsAll && camera.fit >= 1.5 * SMALLEST_CELL;
    element("whole").setAttribute("aria-pressed", String(camera.showsAll));
    this.draw();
  }

  /**
   * Zooms, and keeps the player in sight.
   * @param {(camera: Camera) => void} change
   */
  zoom(change) {
    this.adjust((camera) => {
      change(camera);
      camera.follow(this.start.sprites[0]);
    });
  }

  /** @param {Motion[]} motions */
  play(motions) {
    if (this.motions.length === 0) this.lastTime = performance.now();
    this.motions = this.motions.concat(motions);
    if (!this.request) this.request = requestAnimationFrame(() => this.advance());
  }

  /** @param {Motion} motion */
  begin(motion) {
    this.begun = motion;
    this.rejection = motion.rejection;
    this.watched = motion.watched ?? this.watched;
    motion.sounds?.forEach(playSound);
    motion.onStart?.();
  }

  advance() {
    const now = performance.now();
    const passed = prefersStillness.matches ? Infinity : now - this.lastTime;
    const waiting = this.motions.reduce((sum, { duration }) => sum + duration, 0);
    const isPlaying = this.motions.length > 0;

    this.elapsed += passed * Math.max(1, (waiting / LONGEST_LAG) ** 2);
    this.lastTime = now;
    let done = 0;
    for (const motion of this.motions) {
      if (motion !== this.begun) this.begin(motion);
      if (this.elapsed < motion.duration) break;
      this.elapsed -= motion.duration;
      this.start = motion.getFrame(this.start, 1);
      done++;
    }
    this.motions = this.motions.slice(done);
    if (this.motions.length === 0) this.elapsed = 0;
    if (isPlaying) this.camera.follow(this.getFrame().sprites[this.watched]);
    this.request = this.camera.glide(passed) || this.motions.length > 0 ? requestAnimationFrame(() => this.advance()) : 0;
    this.draw();
  }

  getFrame() {
    const [motion] = this.motions;

    return motion && motion.duration > 0 ? motion.getFrame(this.start, this.elapsed / motion.duration) : this.start;
  }

  /**
   * @param {number} room in pixels
   * @param {number} cells
   * @param {number} centre
   * @returns {number[]} the board's start in pixels, the first cell to draw, and how many
   */
  placeSide(room, cells, centre) {
    const { pixels } = this.painter;
    const start = room / 2 - centre * pixels;
    const first = Math.max(0, Math.floor(-start / pixels) - 1);

    return [start, first, Math.min(cells - first, Math.ceil(room / pixels) + 3)];
  }

  draw() {
    const { painter, model, canvas, camera } = this;
    const frame = this.getFrame();
    const [left, x, width] = this.placeSide(canvas.width, model.board.width, camera.centre.x);
    const [top, y, height] = this.placeSide(canvas.height, model.board.height, camera.centre.y);

    this.origin = { x: left, y: top };
    painter.begin(this.origin);
    if (painter.pixels < SMALLEST_SHAPE) drawOverview(painter, model, frame);
    else drawBoard(painter, model, frame, { x, y, width, height });
    if (camera.cellSize < SMALLEST_CELL) {
      // A ring shows where the tiny player is.
      const player = addCells(frame.sprites[0], MIDDLE);
      painter.stroke(circle(player.x, player.y, SMALLEST_CELL / camera.cellSize), painter.theme.error, 2 / camera.cellSize);
    }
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
