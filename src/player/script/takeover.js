// Takes over what this game stored before it had an id, and what release 2's page stored under its
// title alone. Other games may share such a record, so it is copied, and only as far as it fits.

/** @typedef {{key: string, value: Win | StoredAttempt}} Entry */
/** @typedef {{source: Store, entries: Entry[], hasSameName: boolean}} EarlierRecord */

// The prefix of a record without an id: the author, which release 2 has not, and the title.
const NAMED_PREFIX = /^sokenban\/(?:by\/("(?:[^"\\]|\\.)*")\/)?("(?:[^"\\]|\\.)*")\//;

/** @param {Store} source @param {string} key @returns {Win | StoredAttempt | null} */
function readRelease2Entry(source, key) {
  const unknown = { id: "", title: "", number: 0, count: 0 };
  const win = /^(\w{16}) (\d+) (\d+)$/.exec(source.get(key));
  const attempt = /^level (\d+), ([\w%+-]*), (\w{16})\.\nattempt (\d+), (\w*)\.$/.exec(source.get(key));

  if (win) {
    const id = key.startsWith("best/id/") ? key.slice("best/id/".length) : "";
    return { ...unknown, id, fingerprint: win[1], moves: Number(win[2]), pushes: Number(win[3]) };
  }
  if (!attempt) return null;

  const [, number, encodedId, fingerprint, started, events] = attempt;
  const id = new URLSearchParams("id=" + encodedId).get("id") || "";
  return { ...unknown, number: Number(number), id, fingerprint, started: Number(started), lastMoved: Number(started), events };
}

/**
 * Release 2's win knows only its board, and its attempts the number. If that board is gone while a
 * later level has kept its place, the level at that number is the same, edited.
 * @param {Entry[]} entries
 */
function placeRelease2Wins(entries) {
  const attempts = entries.map(({ value }) => value).filter(({ number }) => number > 0);
  const numbers = new Map(attempts.map(({ fingerprint, number }) => [fingerprint, number]));
  const lastInPlace = pack.levels.filter(({ fingerprint, number }) => numbers.get(fingerprint) === number).pop();

  for (const { value } of entries) {
    const level = pack.levels[(numbers.get(value.fingerprint) || 0) - 1];
    const isEdited = level && !levelsByBoard.has(value.fingerprint) && !numbers.has(level.fingerprint);

    if ("moves" in value && !value.id && isEdited && lastInPlace && level.number < lastInPlace.number)
      Object.assign(value, markLevel(level), { fingerprint: value.fingerprint });
  }
}

/** @param {Store} source @param {boolean} isRelease2 @returns {Entry[]} */
function listEntries(source, isRelease2) {
  const entries = source
    .listKeys("")
    .filter((key) => /^(attempt|best|win)\//.test(key))
    .map((key) => ({ key, value: isRelease2 ? readRelease2Entry(source, key) : source.getObject(key) }))
    .filter(({ value }) => value);

  if (isRelease2) placeRelease2Wins(entries);
  return entries;
}

/**
 * Titles and levels' ids are common, so only a board shows that a record is this game's. Under
 * another name, most of its boards must.
 * @param {EarlierRecord} record
 */
function isOwnRecord({ entries, hasSameName }) {
  const boards = [...new Set(entries.map(({ value }) => value.fingerprint))];
  const shared = boards.filter((board) => levelsByBoard.has(board));

  return hasSameName ? shared.length > 0 : 2 * shared.length > boards.length;
}

/** @returns {EarlierRecord[]} those of the same name first */
function listEarlierRecords() {
  const matches = tryStorage(Object.keys, []).map((key) => NAMED_PREFIX.exec(key) || []);
  const records = [];

  for (const [prefix, author, title] of new Map(matches.map((match) => [match[0], match])).values()) {
    if (!prefix || prefix === store.prefix) continue;

    const hasSameAuthor = !author || author === JSON.stringify(pack.author);
    const hasSameName = hasSameAuthor && title === JSON.stringify(storedTitle);
    const mayBeRenamed = pack.id && (hasSameAuthor || author === '""' || !pack.author);
    const source = new Store(prefix);
    if (hasSameName || mayBeRenamed) records.push({ source, entries: listEntries(source, !author), hasSameName });
  }
  // A record of release 2 comes after the one that has taken it over.
  records.sort((a, b) => Number(b.hasSameName) - Number(a.hasSameName) || b.source.prefix.length - a.source.prefix.length);
  return records.filter(isOwnRecord);
}

/** @param {Entry} entry */
function takeOverEntry({ key, value }) {
  if (findMarkedLevels(value).length === 0) return;
  if ("moves" in value) return saveWin(renewMark(value));

  const known = store.getObject(key);
  if (!known || known.events.length < value.events.length) store.set(key, JSON.stringify(renewMark(value)));
}

/** Runs at each start, since an older page may still be played, and a level may come back. */
function takeOverRecords() {
  for (const { source, entries } of store.get("deleted") ? [] : listEarlierRecords()) {
    if (!store.get("tester")) for (const key of ["tester", "name", "written"]) store.set(key, source.get(key));
    entries.forEach(takeOverEntry);
    for (const key of [...source.listKeys("place/"), "last", "known", "muted"])
      if (source.get(key) && !store.get(key)) store.set(key, source.get(key));
  }
  for (const win of store.listObjects("win/")) saveWin(renewMark(win));
}
