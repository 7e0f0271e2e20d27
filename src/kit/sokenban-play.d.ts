/** Sokenban's rules for any game. Cell 0,0 is at the top left. Glyphs are those of a board's rows. */

/** Reads a text pack. It rejects with a {@link PackError}. */
export function load(text: string | Uint8Array | ArrayBuffer): Promise<Pack>;

export class PackError extends Error {
  /** Of the pack's text, from 1; 0 if no line is at fault. */
  readonly line: number;
}

/** A text that is absent is "". */
export interface Details {
  readonly title: string;
  readonly author: string;
  readonly notes: string;
  readonly properties: Readonly<Record<string, string>>;
}

export interface Level extends Details {
  readonly id: string;
  readonly solution: string;
}

export interface Pack extends Details {
  readonly levels: readonly Level[];
  /** Starts a level, from 0. It throws a {@link PackError} for one that cannot be played. */
  start(level: number): Game;
}

export type Direction = "left" | "up" | "right" | "down";

/** A direction, its number from 0 in that order, or its letter in LURD. */
export type Move = Direction | number | "l" | "u" | "r" | "d" | "L" | "U" | "R" | "D";

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Later releases may add kinds, passages and reasons. Skip those that you do not know. */
export type EventKind = "move" | "fall" | "rise" | "gate" | "attempt" | "block" | "plate" | "goal" | "win";
export type Passage = "portal" | "gap";
export type Reason = "wall" | "edge" | "post" | "spikes" | "push-limit" | "pit" | "gate" | "collision" | "loop" | "ledge" | "gap";

/**
 * A wave is one round of steps, and ice gives a move several. In each wave the pieces move, and then come
 * falls, plates, gates and goals; a win comes last. An undo has them backwards, with "rise" for "fall".
 * A rejected move has an "attempt" for each piece that would move, and a "block" for each refused tile.
 * `x` and `y` are the piece's first tile before the event, or the refused tile, or the cell.
 */
export interface GameEvent extends Point {
  readonly kind: EventKind;
  /** From 0, in playing order, in an undo too. */
  readonly wave: number;
  /** Its id; 0 for the pusher, and where no piece is concerned. */
  readonly piece: number;
  /** How far the piece goes. */
  readonly dx: number;
  readonly dy: number;
  /** What it goes through. */
  readonly passage: Passage | null;
  /** Where the move enters the passage; an undo comes out there. */
  readonly entry: Point | null;
  /** 1 if a gate opens, a plate is pressed, a goal is covered or an exit reached; 0 for the reverse. */
  readonly value: number;
  /** Of a "block". */
  readonly reason: Reason | null;
}

export interface Cell {
  /** Its glyph: "-", "#", "~" and so on. A filled pit is "-", and beyond the edge is "#". */
  readonly terrain: string;
  /** Of a portal, a plate or a gate, from 1; else 0. */
  readonly channel: number;
  /** "." for any box, a small letter for that box, "}" for the pusher, or "-". */
  readonly goal: string;
  /** The id of the piece on it. */
  readonly piece: number | null;
  /** The piece is what the goal asks for. */
  readonly isCovered: boolean;
  /** It is an open gate. */
  readonly isOpen: boolean;
  /** It is a pit that a box has filled. */
  readonly isFilled: boolean;
}

/** `x` and `y` are its first tile. */
export interface Piece extends Point {
  /** The pusher has 0, and boxes count from 1 in reading order. Ids last through the game. */
  readonly id: number;
  /** "@" for the pusher, "$" for a crate, or a box's capital letter. */
  readonly glyph: string;
  readonly weight: number;
  readonly hasFallen: boolean;
  /** As seen from the first, in reading order. */
  readonly tiles: readonly Point[];
}

export interface Status {
  readonly moves: number;
  readonly pushes: number;
  /** The moves that wait for a redo. */
  readonly redos: number;
  /** Of the last move that was made, rejected, undone or redone; else "down". */
  readonly direction: Direction;
  /** Without the exits. */
  readonly goals: number;
  /** How many of them are covered, on the board as it is shown. */
  readonly covered: number;
  readonly solved: boolean;
}

/** The members of `sokenban play --json`, but `rejected`. */
export interface State {
  moves: number;
  pushes: number;
  solved: boolean;
  pieces: string[];
  terrain: string[];
  open: [number, number][];
}

/** A call that runs out of memory throws a RangeError, and leaves the game as it was. */
export interface Game {
  readonly width: number;
  readonly height: number;
  /** The most weight that one push may shift; 0 for no limit. */
  readonly pushLimit: number;
  readonly solved: boolean;

  /** Each returns its events; none if there is nothing to undo or redo. */
  move(direction: Move): GameEvent[];
  undo(): GameEvent[];
  redo(): GameEvent[];

  /** The events that a move would have. */
  lookAhead(direction: Move): GameEvent[];
  /** A shortest walk to a cell that pushes nothing. */
  findWalk(x: number, y: number): Direction[] | null;

  /**
   * For animation: makes `cell()` and `pieces()` show the board as it is before a wave of the last events,
   * and returns that wave's. After the last wave there are none, and the board is shown as it is. So it is
   * after any change.
   */
  showWave(wave: number): GameEvent[];
  cell(x: number, y: number): Cell;
  /** By id. */
  pieces(): Piece[];

  status(): Status;
  state(): State;

  /** One line: the board's fingerprint of 16 characters, a space, and the moves in LURD. */
  save(): string;
  /**
   * Starts again and plays a saved text. With "" or null it only starts again.
   * "edited": the board has changed since, and the moves were played as far as they go.
   * "failed": the text is no save, and the game is as it was.
   */
  restore(text: string | null): "done" | "edited" | "failed";

  /** Gives its memory back now, and not when it is collected as garbage. */
  free(): void;
}
