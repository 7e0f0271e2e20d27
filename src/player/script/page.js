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
 */
/** @typedef {{id: string, title: string, author: string, notes: string, levels: Level[]}} Pack */

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @typedef {object} PageData
 * @property {Pack} pack
 * @property {string} boards a text pack of every level's board and rules, and nothing else
 * @property {Record<string, {help: string, refusal: string}>} terrains those that the boards have, by glyph
 * @property {{letters: boolean, weights: boolean, goals: boolean, exits: boolean}} has what else they have
 * @property {Look} look
 * @property {Record<string, string>} words
 */

/** @type {PageData} */
const data = JSON.parse(String(element("data").textContent));
const pack = data.pack;
const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)");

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

/** @param {string} name an id or a number */
function findLevel(name) {
  return /^\d+$/.test(name) ? pack.levels[Number(name) - 1] : pack.levels.find(({ id }) => id === name);
}

/** @param {Level | undefined} level without one, the title screen */
function goTo(level) {
  const name = level && (level.id && findLevel(level.id) === level ? level.id : level.number);

  try {
    history.pushState(null, "", name ? "#level=" + encodeURIComponent(name) : "#");
  } catch (error) {
    // A sandboxed frame may not change its address, and plays on without.
  }
  dispatchEvent(new CustomEvent("levelchosen", { detail: name ? String(name) : null }));
}
