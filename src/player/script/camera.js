// Which part of the board is in sight. Lengths are in CSS pixels, and places in cells.

const SMALLEST_CELL = 12; // a board that would need smaller cells starts closer up, and scrolls
const COMFORTABLE_CELL = 28;
const LARGEST_CELL = 88;
const CAMERA_LAG = 90; // milliseconds

class Camera {
  /** @param {Board} board @param {Cell} start */
  constructor(board, start) {
    this.board = board;
    this.room = { width: 1, height: 1 };
    /**
     * The cell size that the player chose; 0 for the whole board.
     * @type {number | null}
     */
    this.chosen = null;
    this.centre = addCells(start, MIDDLE);
    /** What the centre glides to. */
    this.target = this.centre;
  }

  /** The cell size at which the whole board fits. */
  get fit() {
    const { room, board } = this;
    const margin = Math.min(room.width, room.height) > 500 ? 48 : 16;

    return Math.max(0.1, Math.min((room.width - margin) / board.width, (room.height - margin) / board.height, LARGEST_CELL));
  }

  get cellSize() {
    return Math.max(this.fit, this.chosen ?? (this.fit < SMALLEST_CELL ? COMFORTABLE_CELL : 0));
  }

  get showsAll() {
    return this.cellSize === this.fit;
  }

  /**
   * Centres a side that fits, and otherwise stops a little beyond the edges.
   * @param {Cell} place
   */
  confine({ x, y }) {
    /** @param {number} value @param {number} room @param {number} cells */
    const confineSide = (value, room, cells) => {
      const half = room / this.cellSize / 2;
      return 2 * half >= cells ? cells / 2 : Math.max(half - 1, Math.min(cells - half + 1, value));
    };

    return { x: confineSide(x, this.room.width, this.board.width), y: confineSide(y, this.room.height, this.board.height) };
  }

  /**
   * Goes just far enough to have a cell well in sight.
   * @param {Cell} cell
   */
  follow(cell) {
    /** @param {number} value @param {number} middle @param {number} room */
    const approach = (value, middle, room) => {
      const reach = (0.2 * room) / this.cellSize;
      return Math.max(middle - reach, Math.min(middle + reach, value));
    };
    const { x, y } = addCells(cell, MIDDLE);

    this.target = this.confine({ x: approach(this.target.x, x, this.room.width), y: approach(this.target.y, y, this.room.height) });
  }

  /** @param {number} milliseconds @returns {boolean} whether it is still on its way */
  glide(milliseconds) {
    const part = 1 - Math.exp(-milliseconds / CAMERA_LAG);

    this.centre = addCells(this.centre, addCells(this.target, this.centre, -1), part);
    if (distanceBetween(this.centre, this.target) * this.cellSize < 1) this.centre = this.target;
    return this.centre !== this.target;
  }

  /** @param {Cell} drag how far the board is pulled */
  pan(drag) {
    this.centre = this.target = this.confine(addCells(this.centre, drag, -1 / this.cellSize));
  }

  /** @param {number} factor */
  zoom(factor) {
    const size = Math.min(LARGEST_CELL, this.cellSize * factor);

    this.chosen = size > this.fit ? size : 0;
  }

  toggleWhole() {
    this.chosen = this.showsAll ? Math.min(LARGEST_CELL, Math.max(COMFORTABLE_CELL, 1.5 * this.fit)) : 0;
  }
}
