// The best win of each level: the fewest pushes, and then the fewest moves.

/** @typedef {{moves: number, pushes: number}} Score */

/** @param {Score} a @param {Score} b */
function compareScores(a, b) {
  return a.pushes - b.pushes || a.moves - b.moves;
}

/** @param {Level} level */
function getScoreKey(level) {
  return level.id ? "best/id/" + level.id : "best/board/" + level.fingerprint;
}

/**
 * @param {Level} level
 * @returns {(Score & {isCurrent: boolean}) | null} not current if the board has changed since
 */
function getBest(level) {
  const [fingerprint, moves, pushes] = store.get(getScoreKey(level)).split(" ");

  if (!pushes) return null;
  return { moves: Number(moves), pushes: Number(pushes), isCurrent: fingerprint === level.fingerprint };
}

/**
 * @param {Level} level
 * @param {Score} score
 * @returns {Score} the best, which may be this one
 */
function noteWin(level, score) {
  const best = getBest(level);

  if (best && best.isCurrent && compareScores(best, score) <= 0) return best;
  store.set(getScoreKey(level), `${level.fingerprint} ${score.moves} ${score.pushes}`);
  return score;
}

/** @param {Score} score */
function describeScore({ moves, pushes }) {
  return _("Moves: {moves}. Pushes: {pushes}.", { moves, pushes });
}
