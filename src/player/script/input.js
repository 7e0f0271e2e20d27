// Turns keys, swipes, taps and buttons into commands.

const SWIPE_LENGTH = 24; // CSS pixels

/** @typedef {(game: Game) => void} Command */

/** @type {Record<string, Command>} by the button's id */
const COMMANDS = {
  undo: (game) => game.undo(),
  redo: (game) => game.redo(),
  restart: (game) => game.restart(),
  back: () => goTo(undefined),
  next: (game) => game.win && goTo(game.findNext()),
};

/** @param {KeyboardEvent} event @returns {Command | undefined} */
function findCommand(event) {
  // A layout without Latin letters goes by where the key is.
  const isForeign = event.key.length === 1 && event.key > "\u024f";
  const key = (isForeign ? event.code.replace("Key", "") : event.key).toLowerCase();
  const direction = Math.max(["arrowleft", "arrowup", "arrowright", "arrowdown"].indexOf(key), ["a", "w", "d", "s"].indexOf(key));
  const { undo, redo, restart, back, next } = COMMANDS;

  if (event.altKey) return undefined;
  if (event.ctrlKey || event.metaKey) return { z: event.shiftKey ? redo : undo, y: redo }[key];
  if (direction >= 0) return (game) => game.move(direction);
  if (key === "enter" || key === " ") return event.target instanceof HTMLButtonElement || event.repeat ? undefined : next;
  return { z: undo, u: undo, y: redo, r: restart, escape: back }[key];
}

/** @param {(command: Command) => void} run */
function listenToPointer(run) {
  const canvas = element("board");
  /** @type {Cell | null} where a press began that is no swipe yet */
  let start = null;

  /** @param {PointerEvent} event */
  function followSwipe(event) {
    if (!start || !event.isPrimary) return;
    const { x, y } = addCells(event, start, -1);
    if (Math.hypot(x, y) < SWIPE_LENGTH) return;

    const letter = Math.abs(x) > Math.abs(y) ? (x < 0 ? "l" : "r") : y < 0 ? "u" : "d";
    start = null;
    run((game) => game.move(MOVE_LETTERS.indexOf(letter)));
  }

  canvas.addEventListener("pointerdown", (event) => {
    start = event.isPrimary && event.button === 0 ? { x: event.x, y: event.y } : null;
  });
  addEventListener("pointermove", followSwipe);
  addEventListener("pointercancel", () => (start = null));
  addEventListener("pointerup", (event) => {
    followSwipe(event);
    const tapped = start;
    start = null;
    if (tapped) run((game) => game.goTo(game.view.findCell(tapped)));
  });
}

/** @param {() => Game | null} getGame */
function listenToInput(getGame) {
  /** @param {Command} command */
  function run(command) {
    const game = getGame();
    if (game) command(game);
  }

  addEventListener("keydown", (event) => {
    const command = getGame() && !document.querySelector("dialog[open]") && findCommand(event);
    if (!command) return;
    event.preventDefault();
    // Enter must go on after a win, and not press the button that was clicked before.
    element("board").focus();
    run(command);
  });
  for (const [id, command] of Object.entries(COMMANDS)) element(id).addEventListener("click", () => run(command));
  listenToPointer(run);
}
