// The rules of Sokenban, under the MIT licence: sokenban-play.c as WebAssembly. This only carries questions to it
// and answers back. sokenban-play.d.ts describes the interface.

/** @typedef {import("./sokenban-play").Game} GameInterface */
/** @typedef {import("./sokenban-play").GameEvent} GameEvent */
/** @typedef {import("./sokenban-play").Move} Move */
/** @typedef {import("./sokenban-play").Point} Point */

// In the order of sokenban-play.h.
const DIRECTIONS = /** @type {const} */ (["left", "up", "right", "down"]);
const KINDS = /** @type {const} */ (["move", "fall", "rise", "gate", "attempt", "block", "plate", "goal", "win"]);
const PASSAGES = /** @type {const} */ ([null, "portal", "gap"]);
const REASONS = /** @type {const} */ (["wall", "edge", "post", "spikes", "push-limit", "pit", "gate", "collision", "loop", "ledge", "gap"]);
const RESTORED = /** @type {const} */ (["failed", "done", "edited"]);
const EVENT_LENGTH = 11;
const ERROR_BYTES = 132;
const PACK = -1;
const LAST_WAVE = 0x7fffffff;

/** @type {Map<Move | string, number>} */
const DIRECTION_NUMBERS = new Map(
  DIRECTIONS.flatMap((name, number) => [name, number, name[0], name[0].toUpperCase()].map((move) => [move, number])),
);

export class PackError extends Error {
  /** @param {number} line @param {string} reason */
  constructor(line, reason) {
    super(line > 0 ? `Line ${line}: ${reason}` : reason);
    this.name = "PackError";
    this.line = line;
  }
}

/** @type {WebAssembly.Module | undefined} */
let compiled;

/** An instance of the WebAssembly. Each pack has its own, whose memory goes when the pack and its games do. */
class Rules {
  constructor() {
    compiled = compiled || new WebAssembly.Module(Uint8Array.from(atob(getWasm()), (byte) => byte.charCodeAt(0)));
    const { exports } = new WebAssembly.Instance(compiled);

    this.memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    this.c = /** @type {Record<string, (...numbers: number[]) => number>} */ (exports);
    this.c._initialize();
    this.view = new Int32Array(this.memory.buffer);
    /** Where a call puts its count, its struct or its error. */
    this.out = this.c.malloc(ERROR_BYTES);
    this.collector = new FinalizationRegistry(this.c.skp_game_free);
  }

  /** The memory as integers. Growing it empties the old view. */
  getIntegers() {
    if (this.view.length === 0) this.view = new Int32Array(this.memory.buffer);
    return this.view;
  }

  /** @param {number} address */
  readString(address) {
    const bytes = new Uint8Array(this.memory.buffer, address >>> 0);
    return new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  /**
   * Lends a call a copy that ends in a NUL.
   * @param {Uint8Array} bytes @param {(address: number) => number} call
   */
  lend(bytes, call) {
    const address = this.c.malloc(bytes.length + 1);
    if (address === 0) throw new RangeError("Out of memory");

    const copy = new Uint8Array(this.memory.buffer, address >>> 0, bytes.length + 1);
    copy.set(bytes);
    copy[bytes.length] = 0;
    const result = call(address);
    this.c.free(address);
    return result;
  }

  /** @param {number} address of what a call has made; 0 if it left an error */
  check(address) {
    if (address === 0) throw new PackError(this.getIntegers()[this.out >>> 2], this.readString(this.out + 4));
    return address;
  }

  /** @param {number} address @returns {GameEvent[]} */
  readEvents(address) {
    const numbers = this.getIntegers();
    const events = [];

    for (let at = address >>> 2, left = numbers[this.out >>> 2]; left > 0; at += EVENT_LENGTH, left--) {
      const kind = KINDS[numbers[at]];
      const passage = PASSAGES[numbers[at + 7]];

      events.push({
        kind,
        wave: numbers[at + 1],
        piece: numbers[at + 2],
        x: numbers[at + 3],
        y: numbers[at + 4],
        dx: numbers[at + 5],
        dy: numbers[at + 6],
        passage,
        entry: passage && { x: numbers[at + 8], y: numbers[at + 9] },
        value: numbers[at + 10],
        reason: kind === "block" ? REASONS[numbers[at + 10]] : null,
      });
    }
    return events;
  }
}

/** @param {Move | string} move */
function numberDirection(move) {
  const number = DIRECTION_NUMBERS.get(move);
  if (number === undefined) throw new TypeError(`A direction is "left", "up", "right" or "down", not ${JSON.stringify(move)}`);
  return number;
}

/** @implements {GameInterface} */
class Game {
  #rules;
  #address;
  #shownWave = LAST_WAVE;
  /** @type {Point[][]} by id */
  #shapes = [];

  /** @param {Rules} rules @param {number} address */
  constructor(rules, address) {
    this.#rules = rules;
    this.#address = address;
    this.width = rules.c.skp_game_width(address);
    this.height = rules.c.skp_game_height(address);
    this.pushLimit = this.#readStatus().pushLimit;
    rules.collector.register(this, address, this);
  }

  get #game() {
    if (this.#address === 0) throw new TypeError("This game has been freed");
    return this.#address;
  }

  free() {
    this.#rules.collector.unregister(this);
    this.#rules.c.skp_game_free(this.#address);
    this.#address = 0;
  }

  #readStatus() {
    const { c, out } = this.#rules;

    c.skp_game_status(this.#game, out);
    const numbers = this.#rules.getIntegers();
    const at = out >>> 2;
    return {
      moves: numbers[at],
      pushes: numbers[at + 1],
      redos: numbers[at + 2],
      direction: DIRECTIONS[numbers[at + 3]],
      goals: numbers[at + 4],
      covered: numbers[at + 5],
      pushLimit: numbers[at + 7],
      isOutOfMemory: numbers[at + 8] === 1,
    };
  }

  /** @param {number} result of a call that needs memory */
  #checkMemory(result) {
    if (result === 0 && this.#readStatus().isOutOfMemory) throw new RangeError("Out of memory");
    return result;
  }

  /** @param {number} result */
  #finishChange(result) {
    const rules = this.#rules;

    this.#checkMemory(result);
    this.#shownWave = LAST_WAVE;
    return rules.readEvents(rules.c.skp_game_events(this.#address, rules.out));
  }

  /** @param {Move} direction */
  move(direction) {
    return this.#finishChange(this.#rules.c.skp_game_move(this.#game, numberDirection(direction)));
  }

  undo() {
    return this.#finishChange(this.#rules.c.skp_game_undo(this.#game));
  }

  redo() {
    return this.#finishChange(this.#rules.c.skp_game_redo(this.#game));
  }

  /** @param {Move} direction */
  lookAhead(direction) {
    const { c, out } = this.#rules;
    return this.#rules.readEvents(this.#checkMemory(c.skp_game_look_ahead(this.#game, numberDirection(direction), out)));
  }

  /** @param {number} x @param {number} y */
  findWalk(x, y) {
    const letters = this.#checkMemory(this.#rules.c.skp_game_find_walk(this.#game, x, y));
    return letters === 0 ? null : Array.from(this.#rules.readString(letters), (letter) => DIRECTIONS[numberDirection(letter)]);
  }

  /** @param {number} wave */
  showWave(wave) {
    const { c, out } = this.#rules;

    this.#shownWave = Math.min(wave, LAST_WAVE);
    return this.#rules.readEvents(c.skp_game_show_wave(this.#game, this.#shownWave, out));
  }

  /** @param {number} x @param {number} y */
  cell(x, y) {
    const { c, out } = this.#rules;

    c.skp_game_cell(this.#game, x, y, out);
    const numbers = this.#rules.getIntegers();
    const at = out >>> 2;
    return {
      terrain: String.fromCharCode(numbers[at]),
      channel: numbers[at + 1],
      goal: String.fromCharCode(numbers[at + 2]),
      piece: numbers[at + 3] < 0 ? null : numbers[at + 3],
      isCovered: numbers[at + 4] === 1,
      isOpen: numbers[at + 5] === 1,
      isFilled: numbers[at + 6] === 1,
    };
  }

  pieces() {
    const { c, out } = this.#rules;
    const numbers = this.#rules.getIntegers();
    const at = out >>> 2;
    const pieces = [];

    for (let id = 0; c.skp_game_piece(this.#game, id, out); id++) {
      const first = numbers[at + 6] >>> 2;

      this.#shapes[id] =
        this.#shapes[id] || Array.from({ length: numbers[at + 5] }, (_tile, i) => ({ x: numbers[first + 2 * i], y: numbers[first + 2 * i + 1] }));
      pieces.push({
        id,
        glyph: String.fromCharCode(numbers[at]),
        x: numbers[at + 1],
        y: numbers[at + 2],
        weight: numbers[at + 3],
        hasFallen: numbers[at + 4] === 1,
        tiles: this.#shapes[id],
      });
    }
    return pieces;
  }

  get solved() {
    return this.#rules.c.skp_game_is_solved(this.#game) === 1;
  }

  status() {
    const { moves, pushes, redos, direction, goals, covered } = this.#readStatus();
    return { moves, pushes, redos, direction, goals, covered, solved: this.solved };
  }

  state() {
    const { moves, pushes, solved } = this.status();
    const shownWave = this.#shownWave;
    /** @type {import("./sokenban-play").State} */
    const state = { moves, pushes, solved, pieces: [], terrain: [], open: [] };

    this.showWave(LAST_WAVE);
    for (let y = 0; y < this.height; y++) {
      state.pieces[y] = state.terrain[y] = "";
      for (let x = 0; x < this.width; x++) {
        const { terrain, isOpen } = this.cell(x, y);

        state.pieces[y] += String.fromCharCode(this.#rules.c.skp_game_piece_at(this.#game, x, y));
        state.terrain[y] += terrain;
        if (isOpen) state.open.push([x, y]);
      }
    }
    this.showWave(shownWave);
    return state;
  }

  save() {
    return this.#rules.readString(this.#checkMemory(this.#rules.c.skp_game_save(this.#game)));
  }

  /** @param {string | null} text */
  restore(text) {
    const [rules, game] = [this.#rules, this.#game];
    const result = rules.lend(new TextEncoder().encode(text || ""), (address) => rules.c.skp_game_restore(game, address));

    return RESTORED[this.#checkMemory(result)];
  }
}

/** @param {Rules} rules @param {number} pack @param {number} level @returns {import("./sokenban-play").Level} */
function readDetails(rules, pack, level) {
  const entries = [];

  for (let key; (key = rules.c.skp_pack_key(pack, level, entries.length)) !== 0; )
    entries.push([rules.readString(key), rules.readString(rules.c.skp_pack_text(pack, level, key))]);

  const { Id = "", Title = "", Author = "", Notes = "", Solution = "", ...properties } = Object.fromEntries(entries);
  return { id: Id, title: Title, author: Author, notes: Notes, solution: Solution, properties };
}

/** @param {string | Uint8Array | ArrayBuffer} text */
function getBytes(text) {
  if (typeof text === "string") return new TextEncoder().encode(text);
  if (text && text.byteLength >= 0) return new Uint8Array(text);
  throw new TypeError("load() takes the text of a pack, as a string or as bytes");
}

/** @param {string | Uint8Array | ArrayBuffer} text @returns {Promise<import("./sokenban-play").Pack>} */
export async function load(text) {
  const bytes = getBytes(text);
  const rules = new Rules();
  const { c, out } = rules;
  const pack = rules.check(rules.lend(bytes, (address) => c.skp_pack_new(address, bytes.length, out)));
  const { title, author, notes, properties } = readDetails(rules, pack, PACK);
  const levels = Array.from({ length: c.skp_pack_count(pack) }, (_level, i) => readDetails(rules, pack, i));

  /** @param {number} level */
  function start(level) {
    // WebAssembly would take any other value for some integer.
    const number = level === (level | 0) ? level : -1;
    return new Game(rules, rules.check(c.skp_game_new(pack, number, out)));
  }

  return { title, author, notes, properties, levels, start };
}

function getWasm() {
  return "@WASM@";
}
