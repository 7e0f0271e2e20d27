// The best win of each level: the fewest pushes, and then the fewest moves.

/** @typedef {{moves: number, pushes: number}} Score */
/** @typedef {Mark & Score} Win */

/** @param {Score} a @param {Score} b */
function compareScores(a, b) {
  return a.pushes - b.pushes || a.moves - b.moves;
}

/**
 * Each version of a level keeps its own win, so none erases another.
 * @param {Win} win
 */
function saveWin(win) {
  const key = "win/" + JSON.stringify([win.fingerprint, win.id, win.title]);
  const known = store.getObject(key);
  const { moves, pushes } = known && compareScores(known, win) < 0 ? known : win;
  const text = JSON.stringify({ ...win, moves, pushes });

  if (text !== store.get(key)) store.set(key, text);
}

/** @returns {Map<Level, Score & {isCurrent: boolean}>} not current if the board has changed since */
function getBests() {
  const bests = new Map();

  for (const win of store.listObjects("win/"))
    for (const level of findMarkedLevels(win)) {
      const isCurrent = win.fingerprint === level.fingerprint;
      const best = bests.get(level);

      if (!best || (isCurrent && (!best.isCurrent || compareScores(win, best) < 0))) bests.set(level, { ...win, isCurrent });
    }
  return bests;
}

/**
 * @param {Level} level
 * @param {Score} score
 * @returns {Score} the best, which may be this one
 */
function noteWin(level, { moves, pushes }) {
  saveWin({ ...markLevel(level), moves, pushes });
  return getBests().get(level) || { moves, pushes };
}

/** @param {Level} level @returns {Score | null} */
function getPar({ parMoves, parPushes }) {
  const par = { moves: Number(parMoves), pushes: Number(parPushes) };

  return par.moves >= 0 && par.pushes >= 0 ? par : null;
}

/** @param {Level} level @param {Score} score */
function meetsPar(level, score) {
  const par = getPar(level);

  return par !== null && compareScores(score, par) <= 0;
}

/** @param {Level} level */
function describePar(level) {
  const par = getPar(level);

  return par ? _("Par: moves {moves}, pushes {pushes}.", par) : "";
}

/** @param {Score} score */
function describeScore({ moves, pushes }) {
  return _("Moves: {moves}. Pushes: {pushes}.", { moves, pushes });
}
