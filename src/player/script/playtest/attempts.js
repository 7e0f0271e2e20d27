// Records what the tester does, and for how long.

const LONGEST_PAUSE = 300000; // milliseconds; whoever waits longer has left the screen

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
  return !document.hidden && !findOpenDialog();
}

/** @param {string} text events or a log @returns {string} without the times and the joins */
function listCommands(text) {
  return text.replace(/\d+s|\+/g, "");
}

/** The play of a level from its start. It is stored once it has a move, or has lasted a second. */
class Attempt {
  /** @param {Level} level @param {Place | null} place that it goes on from */
  constructor(level, place) {
    const now = Date.now();
    const events = listCommands(place ? place.log : "");
    /** @type {StoredAttempt | null} */
    const earlier = place && store.getObject(place.attempt);
    const goesOn = place && earlier && earlier.number === level.number && listCommands(earlier.events) === events;

    this.key = goesOn ? place.attempt : `attempt/${now}/${makeRandomId()}`;
    this.tester = getTester();
    /** @type {StoredAttempt} */
    this.stored = goesOn ? earlier : { ...markLevel(level), started: now, lastMoved: now, events };
    this.written = store.get(this.key);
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
    const events = this.takeTime() + listCommands(event);

    if (!events || this.tester !== getTester()) return;
    if (store.get(this.key) !== this.written) {
      // Another tab has gone on with it, so this becomes an attempt of its own.
      this.stored = { ...this.stored, started: Date.now(), lastMoved: Date.now(), events: listCommands(this.stored.events) };
      this.key = `attempt/${this.stored.started}/${makeRandomId()}`;
    }
    this.stored.events += events;
    if (event) this.stored.lastMoved = Date.now();
    this.written = JSON.stringify(this.stored);
    store.set(this.key, this.written);
  }
}
