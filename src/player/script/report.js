// Records attempts, and writes them as a report. docs/web.md describes the text, and
// src/reports/report-read.c reads it.

const REPORT_VERSION = 1;
const REPORT_WIDTH = 64;
const MOST_ATTEMPTS = 10000;
const MOST_EVENT_CHARACTERS = 1000000;
const LONGEST_TEXT = 200; // characters
const LONGEST_PAUSE = 300000; // milliseconds; whoever waits longer has left the screen

const UNDO_EVENT = "z";
const REDO_EVENT = "y";
const RESTART_EVENT = "x";

function makeRandomId() {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), toHex).join("");
}

/** @param {number} number of 32 bits */
function toHex(number) {
  return (number >>> 0).toString(16).padStart(8, "0");
}

/**
 * Leaves only characters that no chat or mail reads as markup.
 * @param {string} text
 */
function encodeText(text) {
  const bytes = new TextEncoder().encode([...text].slice(0, LONGEST_TEXT).join(""));

  return Array.from(bytes, (byte) => {
    const character = String.fromCharCode(byte);
    if (character === " ") return "+";
    return /[A-Za-z0-9-]/.test(character) ? character : "%" + byte.toString(16).padStart(2, "0");
  }).join("");
}

/** One visit to a level. It is stored from its first move on, as the two lines that a report has for it. */
class Attempt {
  /** @param {Level} level */
  constructor(level) {
    const now = Date.now();

    this.key = `attempt/${now}/${makeRandomId()}`;
    this.heading = `level ${level.number}, ${encodeText(level.id)}, ${level.fingerprint}.\nattempt ${now}, `;
    this.events = "";
    this.milliseconds = 0; // not yet among the events
    this.lastTime = performance.now();
  }

  /** Counts the time since the last call, unless the page was hidden. */
  countTime(wasHidden = document.hidden) {
    const now = performance.now();

    if (!wasHidden) this.milliseconds += Math.min(now - this.lastTime, LONGEST_PAUSE);
    this.lastTime = now;
  }

  /** @param {string} event without one, it notes the time alone */
  record(event = "") {
    this.countTime();
    if (!this.events && !event) return;

    const seconds = Math.floor(this.milliseconds / 1000);
    this.milliseconds -= seconds * 1000;
    this.events += (seconds > 0 ? seconds + "s" : "") + event;
    store.set(this.key, this.heading + this.events + ".");
  }
}

function getTester() {
  if (!store.get("tester")) store.set("tester", makeRandomId());
  return store.get("tester");
}

/** @returns {string[]} the earliest attempts, as many as a report may hold */
function listAttempts() {
  let length = 0;

  return store
    .listKeys("attempt/")
    .slice(0, MOST_ATTEMPTS)
    .map((key) => store.get(key))
    .filter((attempt) => (length += attempt.length) <= MOST_EVENT_CHARACTERS);
}

/**
 * FNV-1a, of 32 bits, over all but the white space.
 * @param {string} text
 */
function getChecksum(text) {
  let hash = 0x811c9dc5;

  for (const character of text.replace(/\s/g, "")) hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  return toHex(hash);
}

function writeReport() {
  // A later report must say so, even if the clock was put back.
  const written = Math.max(Date.now(), (Number(store.get("written")) || 0) + 1);
  store.set("written", String(written));

  const text = [
    `BEGIN SOKENBAN REPORT ${REPORT_VERSION}.`,
    `pack ${encodeText(pack.title)}.`,
    `tester ${getTester()}, ${encodeText(store.get("name").trim())}.`,
    `written ${written}.`,
    ...listAttempts(),
  ].join("\n");
  const lines = text.match(new RegExp(`.{1,${REPORT_WIDTH}}`, "g")) || [];
  return `${lines.join("\n")}\nEND SOKENBAN REPORT ${getChecksum(text)}.\n`;
}
