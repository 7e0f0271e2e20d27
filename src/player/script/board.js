// A board as it starts, in layers that are quick to draw from, and where its pieces are now.

/** @typedef {{x: number, y: number}} Cell */
/** @typedef {{x: number, y: number, width: number, height: number}} Area */

const NOTHING = "-";
const PUSHER = "@";
const CRATE = "$";
const PLAIN_GOAL = ".";
const EXIT = "}";
const WALL = "#";
const PIT = "%";
const PORTAL = "?";
const GATE = "|";

// In the order of the kit's directions.
const MOVE_LETTERS = "lurd";
const DIRECTIONS = ["left", "up", "right", "down"];
const HEADINGS = [{ x: -1, y: 0 }, { x: 0, y: -1 }, { x: 1, y: 0 }, { x: 0, y: 1 }];

class Board {
  /** @param {Rules} rules at the start of the level */
  constructor(rules) {
    const shapes = rules.pieces();

    this.width = rules.width;
    this.height = rules.height;
    this.pushLimit = rules.pushLimit;
    this.terrain = "";
    this.goals = "";
    this.pieces = "";
    this.channels = new Uint8Array(this.width * this.height);
    /** @type {Cell[]} those that a move can open, fill or cover */
    this.changing = [];
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) {
        const { terrain, goal, piece, channel } = rules.cell(x, y);

        this.terrain += terrain;
        this.goals += goal.toUpperCase();
        this.pieces += piece === null ? NOTHING : shapes[piece].glyph;
        this.channels[y * this.width + x] = channel;
        if (terrain === GATE || terrain === PIT || goal !== NOTHING) this.changing.push({ x, y });
      }
    }
    this.hasExit = this.goals.includes(EXIT);
  }

  /** @param {Cell} cell */
  indexOf(cell) {
    return cell.y * this.width + cell.x;
  }

  /** @param {Cell} cell */
  contains(cell) {
    return areaContains({ x: 0, y: 0, width: this.width, height: this.height }, cell);
  }

  /**
   * @param {number} index
   * @returns {number} 0 where the terrain has no channel
   */
  channelAt(index) {
    return this.channels[index];
  }
}

/** @typedef {{board: Board, shapes: Shape[], start: BoardPosition}} Model */
/**
 * @typedef {object} Places
 * @property {Shape[]} places by the piece's id; the pusher's is 0
 * @property {number[]} open gates, by the cell's index
 * @property {number[]} filled pits
 * @property {number[]} coveredCells goals and exits
 */
/** @typedef {import("../../kit/sokenban-play").Status & Places} BoardPosition */

/** @param {Rules} rules @param {Board} board @returns {BoardPosition} */
function readPosition(rules, board) {
  /** @type {Places} */
  const found = { places: rules.pieces(), open: [], filled: [], coveredCells: [] };

  for (const cell of board.changing) {
    const { isOpen, isFilled, isCovered } = rules.cell(cell.x, cell.y);

    if (isOpen) found.open.push(board.indexOf(cell));
    if (isFilled) found.filled.push(board.indexOf(cell));
    if (isCovered) found.coveredCells.push(board.indexOf(cell));
  }
  return { ...rules.status(), ...found };
}

/** @param {Rules} rules at the start of the level @returns {Model} */
function readModel(rules) {
  const board = new Board(rules);
  const start = readPosition(rules, board);

  return { board, shapes: start.places, start };
}

/**
 * For a picture of a level that is not played.
 * @param {Boards} boards @param {number} index
 */
function loadModel(boards, index) {
  const rules = boards.start(index);
  const model = readModel(rules);

  rules.free();
  return model;
}

/** @param {MoveEvent[]} events @param {MoveEvent["kind"]} kind */
function selectEvents(events, kind) {
  return events.filter((event) => event.kind === kind);
}

/** @param {MoveEvent} event @returns {Cell} */
function findDestination({ x, y, dx, dy }) {
  return { x: x + dx, y: y + dy };
}

/** @param {Area} area @param {Cell} cell */
function areaContains(area, { x, y }) {
  return x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height;
}

/**
 * @param {Area} area
 * @returns {Cell[]} in reading order
 */
function listCells({ x, y, width, height }) {
  return Array.from({ length: width * height }, (_, i) => ({ x: x + (i % width), y: y + Math.floor(i / width) }));
}

/** @param {Cell} a @param {Cell} b @param {number} times @returns {Cell} */
function addCells(a, b, times = 1) {
  return { x: a.x + b.x * times, y: a.y + b.y * times };
}

/** @param {Cell} a @param {Cell} b */
function distanceBetween(a, b) {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}
