// What a win or an attempt notes of its level, so that a later version of the game finds it again.

/**
 * @typedef {object} Mark
 * @property {string} id
 * @property {string} title
 * @property {string} fingerprint
 * @property {number} number
 * @property {number} count of the levels in the page
 */

/** @param {Level} level @returns {Mark} */
function markLevel({ id, title, fingerprint, number }) {
  return { id, title, fingerprint, number, count: pack.levels.length };
}

/** @param {"id" | "title" | "fingerprint"} member */
function indexLevels(member) {
  /** @type {Map<string, Level[]>} */
  const index = new Map(pack.levels.map((level) => [level[member], []]));

  for (const level of pack.levels) (index.get(level[member]) || []).push(level);
  index.delete("");
  return index;
}

const levelsById = indexLevels("id");
const levelsByTitle = indexLevels("title");
const levelsByBoard = indexLevels("fingerprint");

/**
 * An empty text is not known, and so contradicts nothing.
 * @param {string} one
 * @param {string} other
 */
function contradict(one, other) {
  return Boolean(one && other) && one !== other;
}

/** @param {Level[]} levels @param {(level: Level) => boolean} test @returns {Level[]} all, if none passes */
function prefer(levels, test) {
  return levels.some(test) ? levels.filter(test) : levels;
}

/** @param {Mark} mark @returns {Level | undefined} the level without an id that had this mark before an edit */
function findEditedLevel(mark) {
  const titled = levelsByTitle.get(mark.title) || [];
  const numbered = pack.levels[mark.number - 1];

  // A title with a digit may be a number, which passes to another level when one is removed.
  if (titled.length === 1 && !/\d/.test(mark.title)) return titled[0];
  return mark.count === pack.levels.length && numbered && numbered.title === mark.title ? numbered : undefined;
}

/** @param {Mark} mark @returns {Level[]} several only if nothing tells them apart */
function findMarkedLevels(mark) {
  const withBoard = (levelsByBoard.get(mark.fingerprint) || []).filter(
    ({ id, title }) => !(contradict(id, mark.id) && contradict(title, mark.title))
  );
  const levels = prefer(levelsById.get(mark.id) || withBoard, ({ fingerprint }) => fingerprint === mark.fingerprint);
  if (levels.length > 0) return prefer(levels, ({ title }) => title === mark.title);

  const edited = findEditedLevel(mark);
  return edited && !contradict(edited.id, mark.id) ? [edited] : [];
}

/**
 * A level whose board is still the same may have gained an id, a title or another place.
 * @template {Mark} T
 * @param {T} marked
 * @returns {T}
 */
function renewMark(marked) {
  const levels = findMarkedLevels(marked);

  return levels.length === 1 && levels[0].fingerprint === marked.fingerprint ? { ...marked, ...markLevel(levels[0]) } : marked;
}
