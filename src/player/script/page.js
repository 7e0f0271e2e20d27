// What the export put into the page (src/export/web-data.c), and its elements.

/**
 * @typedef {object} Level
 * @property {number} number
 * @property {string} id
 * @property {string} title
 * @property {string} author
 * @property {string} notes
 * @property {string} chapter
 * @property {boolean} playable
 * @property {string} fingerprint
 * @property {string} [opening] of the chapter that it begins
 * @property {string} [hint]
 * @property {string} [parMoves]
 * @property {string} [parPushes]
 */
/** @typedef {{id: string, title: string, author: string, notes: string, ending?: string, credits?: string, levels: Level[]}} Pack */

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @typedef {object} PageData
 * @property {Pack} pack
 * @property {string} boards a text pack of every level's board and rules, and nothing else
 * @property {Record<string, {help: string, refusal: string}>} terrains those that the boards have, by glyph
 * @property {number} openLevels how many unsolved levels are open at once; 0 for all
 * @property {Record<string, string>} sounds the designer's files in Base64, by the event
 * @property {Look} look
 * @property {Record<string, string>} words
 */

/** @type {PageData} */
const data = JSON.parse(String(element("data").textContent));
const pack = data.pack;
const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * What a page for playtests adds. A release lacks the scripts that set it.
 * @type {{notice: string, storageWarning: string, setUp: (restart: () => void) => void, startAttempt: (level: Level, place: Place | null) => Attempt} | null}
 */
let playtest = null; // eslint-disable-line prefer-const

function isTouchScreen() {
  return matchMedia("(pointer: coarse)").matches;
}

/**
 * A host page would otherwise scroll to its frame.
 * @param {HTMLElement} target
 */
function focusOn(target) {
  target.focus({ preventScroll: true });
}

/** @param {string} id @param {string} buttonId which gets the focus */
function showDialog(id, buttonId) {
  const dialog = /** @type {HTMLDialogElement} */ (element(id));

  // Unless it is inert, the browser focuses a button, and scrolls both the text and a host page there.
  dialog.inert = true;
  dialog.showModal();
  dialog.inert = false;
  dialog.scrollTop = 0;
  focusOn(element(buttonId));
}

/** @returns {HTMLDialogElement | null} */
function findOpenDialog() {
  return document.querySelector("dialog[open]");
}

/** @param {Record<string, string>} labels by the element's id, for those without text */
function setLabels(labels) {
  for (const [id, label] of Object.entries(labels)) {
    element(id).setAttribute("aria-label", label);
    if (element(id) instanceof HTMLButtonElement) element(id).title = label;
  }
}

function getTheme() {
  return prefersDark.matches ? data.look.dark : data.look.light;
}

/** @param {string} text @param {Record<string, string | number>} values for the names in braces */
function fillIn(text, values) {
  return text.replace(/\{(\w+)\}/g, (_match, name) => String(values[name]));
}

/**
 * Translates, and fills in the names in braces. The export finds each call by its string, which
 * must therefore be one literal without escapes.
 * @param {string} text
 * @param {Record<string, string | number>} values
 */
function _(text, values = {}) {
  return fillIn(data.words[text] || text, values);
}

/**
 * Text enters the page only here and in make(), and never as markup.
 * @param {Record<string, string>} texts by the element's id
 */
function setTexts(texts) {
  for (const [id, text] of Object.entries(texts)) element(id).textContent = text;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
function make(tag, className, ...children) {
  const made = document.createElement(tag);

  made.className = className;
  made.append(...children);
  return made;
}

/** @param {Level} level */
function getLevelTitle(level) {
  return level.title || _("Level {number}", { number: level.number });
}
