// The moves of one level, with undo across restarts. All that is done goes into a log, from which
// the same history is made again when the player comes back.

const UNDO_EVENT = "z";
const REDO_EVENT = "y";
const RESTART_EVENT = "x";
const JOIN_EVENT = "+"; // the move before it is undone along with the one before that

class MoveHistory {
  /** @param {Rules} rules at the start of the level @param {string} log */
  constructor(rules, log) {
    this.rules = rules;
    this.log = "";
    /** @type {boolean[]} by the number of a move, whether it goes on with a walk */
    this.joined = [];
    /** @type {{saved: string, joined: boolean[]}[]} before each restart */
    this.restarted = [];
    for (const event of log) this.replay(event);
  }

  /** @param {string} event */
  replay(event) {
    if (event === UNDO_EVENT) this.undo();
    else if (event === REDO_EVENT) this.redo();
    else if (event === RESTART_EVENT) this.restart();
    else if (event === JOIN_EVENT) this.join();
    else if (MOVE_LETTERS.includes(event.toLowerCase())) this.move(MOVE_LETTERS.indexOf(event.toLowerCase()));
  }

  get moves() {
    return this.rules.status().moves;
  }

  get canUndo() {
    return this.moves > 0 || this.restarted.length > 0;
  }

  /** Whether the last move and the one that waits for a redo are of one walk. */
  get isWithinWalk() {
    return this.rules.status().redos > 0 && Boolean(this.joined[this.moves + 1]);
  }

  /** @param {number} direction */
  move(direction) {
    const before = this.rules.status();
    const events = this.rules.move(direction);
    const { moves, pushes } = this.rules.status();
    const letter = MOVE_LETTERS[direction];

    if (moves > before.moves) {
      this.joined.length = moves;
      this.log += pushes > before.pushes ? letter.toUpperCase() : letter;
    }
    return events;
  }

  join() {
    this.joined[this.moves] = true;
    this.log += JOIN_EVENT;
  }

  /** At the start, it brings back the position before the last restart. */
  undo() {
    const earlier = this.moves === 0 && this.restarted.pop();

    if (earlier) {
      this.rules.restore(earlier.saved);
      this.joined = earlier.joined;
    } else {
      this.rules.undo();
    }
    this.log += UNDO_EVENT;
  }

  redo() {
    this.log += REDO_EVENT;
    return this.rules.redo();
  }

  restart() {
    this.restarted.push({ saved: this.rules.save(), joined: this.joined });
    this.rules.restore("");
    this.joined = [];
    this.log += RESTART_EVENT;
  }
}
