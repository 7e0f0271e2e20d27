// A board as it is designed, read from the text that src/reports/board-text.h describes.

/** @typedef {{x: number, y: number}} Cell */
/** @typedef {{x: number, y: number, width: number, height: number}} Area */

const NOTHING = "-";
const PUSHER = "@";
const CRATE = "$";
const PLAIN_GOAL = ".";
const WALL = "#";
const POST = "!";
const SPIKES = "^";
const ICE = "~";
const PIT = "%";
const PORTAL = "?";
const PLATE = "=";
const GATE = "|";

class Board {
  /** @param {string} text */
  constructor(text) {
    const [numbers, weights, terrain, goals, pieces, channels] = text.split("\n");
    const [width, height, pushLimit] = numbers.split(" ").map(Number);

    this.width = width;
    this.height = height;
    this.pushLimit = pushLimit;
    this.weights = weights.split(" ").filter(Boolean).map((word) => word.split("="));
    this.terrain = terrain;
    this.channels = channels;
    this.goals = goals.toUpperCase();
    this.pieces = pieces;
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
    return Number(this.channels[index]) || 0;
  }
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
