// The rules, which run as WebAssembly. This only carries questions to exports.c and answers back.

/** @typedef {{glyph: string, weight: number, tiles: Cell[]}} Shape */
/** @typedef {Cell & {hasFallen: boolean}} Place */
/**
 * @typedef {object} MoveEvent the members of SkbEvent
 * @property {string} kind
 * @property {number} wave
 * @property {number} id the piece's
 * @property {Cell} cell
 * @property {Cell} offset
 * @property {string} passage
 * @property {Cell} entry
 * @property {number} value
 */
/**
 * @typedef {object} BoardPosition
 * @property {number} moves
 * @property {number} pushes
 * @property {number} goals
 * @property {number} covered
 * @property {boolean} solved
 * @property {Place[]} places by the piece's id; the pusher's is 0
 * @property {Cell[]} open gates
 * @property {Cell[]} filled pits
 */

// In the order of SkbDirection, SkbBlockReason, SkbEventKind and SkbPassage.
const MOVE_LETTERS = "lurd";
const HEADINGS = [{ x: -1, y: 0 }, { x: 0, y: -1 }, { x: 1, y: 0 }, { x: 0, y: 1 }];
const REASONS = ["wall", "edge", "post", "spikes", "push-limit", "pit", "gate", "collision", "loop", "ledge", "gap"];
const EVENT_KINDS = ["move", "fall", "rise", "gate", "attempt", "block"];
const PASSAGES = ["", "portal", "gap"];

/** @param {MoveEvent[]} events @param {string} kind */
function selectEvents(events, kind) {
  return events.filter((event) => event.kind === kind);
}

class Answer {
  /** @param {WebAssembly.Memory} memory @param {number} address */
  constructor(memory, address) {
    this.numbers = new Int32Array(memory.buffer, address);
    this.next = 0;
  }

  number() {
    return this.numbers[this.next++];
  }

  /** @template T @param {() => T} readItem */
  list(readItem) {
    return Array.from({ length: this.number() }, readItem);
  }

  cell() {
    return { x: this.number(), y: this.number() };
  }

  cells() {
    return this.list(() => this.cell());
  }
}

class Core {
  /** @param {WebAssembly.Module} module */
  constructor(module) {
    const { exports } = new WebAssembly.Instance(module);

    this.memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    this.call = /** @type {Record<string, (...numbers: number[]) => number>} */ (exports);
    this.call._initialize();
  }

  /**
   * @param {Board} board
   * @returns {Shape[]} by the piece's id
   */
  load(board) {
    const code = (/** @type {string} */ glyph) => (glyph === NOTHING ? 0 : glyph.charCodeAt(0));

    this.call.new_board(board.width, board.height, board.pushLimit);
    for (const [letter, weight] of board.weights) this.call.set_weight(code(letter), Number(weight));
    for (let i = 0; i < board.terrain.length; i++)
      this.call.set_cell(i, board.terrain.charCodeAt(i), board.channelAt(i), code(board.goals[i]), code(board.pieces[i]));
    this.restart();

    const answer = new Answer(this.memory, this.call.list_shapes());
    return answer.list(() => ({
      glyph: String.fromCharCode(answer.number()),
      weight: answer.number(),
      tiles: answer.cells(),
    }));
  }

  restart(resolver = 0) {
    this.call.start(resolver);
  }

  /** @param {number} direction */
  move(direction) {
    return Boolean(this.call.move(direction));
  }

  undo() {
    return Boolean(this.call.undo());
  }

  redo() {
    return Boolean(this.call.redo());
  }

  /** @returns {number} -1 if no move waits for redo */
  getRedoDirection() {
    return this.call.get_redo_direction();
  }

  /**
   * @param {number} move from 0
   * @returns {string} LURD, a capital for a push
   */
  getMoveLetter(move) {
    return String.fromCharCode(this.call.get_move_letter(move));
  }

  /** @param {Cell} cell */
  getPiece({ x, y }) {
    const code = this.call.get_piece(x, y);
    return code === 0 ? NOTHING : String.fromCharCode(code);
  }

  /** @param {Cell} cell */
  getTerrain({ x, y }) {
    return String.fromCharCode(this.call.get_terrain(x, y));
  }

  /** @param {string} goal @param {string} piece */
  goalAccepts(goal, piece) {
    return Boolean(this.call.goal_accepts(goal.charCodeAt(0), piece.charCodeAt(0)));
  }

  /** @returns {BoardPosition} */
  getPosition() {
    const answer = new Answer(this.memory, this.call.describe_position());

    return {
      moves: answer.number(),
      pushes: answer.number(),
      goals: answer.number(),
      covered: answer.number(),
      solved: Boolean(answer.number()),
      places: answer.list(() => ({ ...answer.cell(), hasFallen: Boolean(answer.number()) })),
      open: answer.cells(),
      filled: answer.cells(),
    };
  }

  /** @returns {MoveEvent[]} of the last move, rejection, undo or redo */
  getEvents() {
    const answer = new Answer(this.memory, this.call.get_events());

    return Array.from({ length: this.call.count_events() }, () => ({
      kind: EVENT_KINDS[answer.number()],
      wave: answer.number(),
      id: answer.number(),
      cell: answer.cell(),
      offset: answer.cell(),
      passage: PASSAGES[answer.number()],
      entry: answer.cell(),
      value: answer.number(),
    }));
  }

  /**
   * @param {Cell} cell
   * @returns {number[]} directions; none if there is no way
   */
  findWalk({ x, y }) {
    const answer = new Answer(this.memory, this.call.find_walk(x, y));
    return answer.list(() => MOVE_LETTERS.indexOf(String.fromCharCode(answer.number())));
  }
}
