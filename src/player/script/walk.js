// Finds the moves that a tap on a cell stands for.

/**
 * A tap beside the player is one move, which may push. A tap on a portal is the shortest way to
 * enter it or to come out on it.
 * @param {Rules} rules
 * @param {Cell} player
 * @param {Cell} cell
 * @returns {number[]} directions; none if there is no way
 */
function findWay(rules, player, cell) {
  const step = HEADINGS.findIndex((heading) => distanceBetween(addCells(player, heading), cell) === 0);
  if (step >= 0) return [step];

  const { terrain, piece } = rules.cell(cell.x, cell.y);
  /** @param {Cell} end @param {number[]} rest */
  const listWalks = (end, rest) => {
    const walk = rules.findWalk(end.x, end.y);
    return walk ? [[...walk.map((name) => DIRECTIONS.indexOf(name)), ...rest]] : [];
  };
  const entries = terrain === PORTAL && piece === null ? HEADINGS.flatMap((heading, i) => listWalks(addCells(cell, heading, -1), [i])) : [];

  return [...listWalks(cell, []), ...entries].sort((a, b) => a.length - b.length)[0] || [];
}
