// How far the player has come: which levels are open, and the place in each.

/** @typedef {{log: string, isSolved: boolean, attempt: string}} Place */

const playableLevels = pack.levels.filter((level) => level.playable);

/** @param {Level} level @returns {Place | null} */
function getPlace(level) {
  const place = store.getObject("place/" + level.fingerprint);

  return place && typeof place.log === "string" ? place : null;
}

/** @param {Level} level @param {Place} place */
function savePlace(level, place) {
  store.set("place/" + level.fingerprint, JSON.stringify(place));
}

/** @param {Level} level */
function forgetPlace(level) {
  store.remove("place/" + level.fingerprint);
}

/** @param {Level} level */
function noteLastLevel(level) {
  store.set("last", JSON.stringify(markLevel(level)));
}

/** @param {Level} level */
function isUnderWay(level) {
  const place = getPlace(level);

  return place !== null && !place.isSolved;
}

/** The state of the whole game, as it is stored now. */
class Progress {
  constructor() {
    const last = store.getObject("last");

    this.bests = getBests();
    this.unsolved = playableLevels.filter((level) => !this.bests.get(level)?.isCurrent);
    // An edit of the game takes no level away from the player.
    this.locked = new Set(this.unsolved.filter((level) => !this.bests.has(level)).slice(data.openLevels || Infinity));
    this.last = last ? findMarkedLevels(last).find((level) => level.playable) : undefined;
  }

  get isComplete() {
    return this.unsolved.length === 0;
  }

  /** @param {Level} level @returns {Level | undefined} none after the last of a game that is complete */
  findNext(level) {
    const next = playableLevels.find(({ number }) => number > level.number);

    return next && !this.locked.has(next) ? next : this.unsolved[0];
  }

  /** Where Play or Continue goes. */
  findCurrent() {
    const { last, unsolved } = this;

    if (last && (unsolved.includes(last) || isUnderWay(last))) return last;
    return unsolved.find((level) => last && level.number > last.number && !this.locked.has(level)) || unsolved[0] || playableLevels[0];
  }
}
