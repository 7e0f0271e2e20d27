// Records what the tester does, and for how long.

const LONGEST_PAUSE = 300000; // milliseconds; whoever waits longer has left the screen

const UNDO_EVENT = "z";
const REDO_EVENT = "y";
const RESTART_EVENT = "x";

/** @typedef {Mark & {started: number, lastMoved: number, events: string}} StoredAttempt */

/** @param {number} number of 32 bits */
function toHex(number) {
  return (number >>> 0).toString(16).padStart(8, "0");
}

function makeRandomId() {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), toHex).join("");
}

/** Deleting the data makes a new tester, by which every tab knows of it. */
function getTester() {
  if (!store.get("tester")) store.set("tester", makeRandomId());
  return store.get("tester");
}

function isBoardInSight() {
  return !document.hidden && !document.querySelector("dialog[open]");
}

/** One visit to a level. It is stored once it has a move, or has lasted a second. */
class Attempt {
  /** @param {Level} level */
  constructor(level) {
    const now = Date.now();

    this.key = `attempt/${now}/${makeRandomId()}`;
    this.tester = getTester();
    /** @type {StoredAttempt} */
    this.stored = { ...markLevel(level), started: now, lastMoved: now, events: "" };
    this.milliseconds = 0; // not yet among the events
    this.lastTime = performance.now();
    this.wasInSight = isBoardInSight();
  }

  /** @returns {string} the event for the whole seconds that have counted since the last call */
  takeTime() {
    const now = performance.now();

    if (this.wasInSight) this.milliseconds += Math.min(now - this.lastTime, LONGEST_PAUSE);
    this.lastTime = now;
    this.wasInSight = isBoardInSight();

    const seconds = Math.floor(this.milliseconds / 1000);
    this.milliseconds -= seconds * 1000;
    return seconds > 0 ? seconds + "s" : "";
  }

  /** @param {string} event without one it notes the time alone, as it must when the board comes into sight or leaves it */
  record(event = "") {
    const events = this.takeTime() + event;

    if (!events || this.tester !== getTester()) return;
    this.stored.events += events;
    if (event) this.stored.lastMoved = Date.now();
    store.set(this.key, JSON.stringify(this.stored));
  }
}
