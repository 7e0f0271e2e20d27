// The page's address names the screen. An entry of the browser's history that has been shown before
// is marked, which tells a reload or Back from a link.

/** @typedef {"link" | "return" | "choice" | "reset"} Arrival */

let shownMark = -1;

/** @param {string} name an id or a number */
function findLevel(name) {
  return /^\d+$/.test(name) ? pack.levels[Number(name) - 1] : pack.levels.find(({ id }) => id === name);
}

/** @returns {string | null} the id or number in the address */
function readLevelName() {
  // In an address's fragment, a plus is no space.
  return new URLSearchParams(location.hash.slice(1).replace(/\+/g, "%2B")).get("level");
}

/** @param {"pushState" | "replaceState"} method @param {string} [address] */
function writeAddress(method, address) {
  try {
    shownMark = Math.random();
    history[method]({ mark: shownMark }, "", address);
  } catch {
    // A sandboxed frame may not change its address, and plays on without.
  }
}

function followAddress() {
  const mark = history.state?.mark;

  // A link to the address that is shown keeps the entry, with its mark.
  showScreen(readLevelName(), mark !== undefined && mark !== shownMark ? "return" : "link");
  writeAddress("replaceState");
}

/** @param {Level | undefined} level without one, the title screen */
function goTo(level) {
  const name = level && (level.id && findLevel(level.id) === level ? level.id : level.number);

  // A frame's entries would go into the history of its host.
  writeAddress(window.parent === window ? "pushState" : "replaceState", name ? "#level=" + encodeURIComponent(name) : "#");
  showScreen(name ? String(name) : null, "choice");
}
