// Turns keys into commands.

const ARROWS = ["ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown"];
const PAN_STEP = 80; // CSS pixels

/** @type {Record<string, string>} the commands' names */
const KEYS = {
  z: "undo",
  u: "undo",
  backspace: "undo",
  y: "redo",
  r: "restart",
  h: "hint",
  m: "game-mute",
  escape: "back",
  enter: "next",
  " ": "next",
  "+": "zoom-in",
  "=": "zoom-in",
  "-": "zoom-out",
  0: "whole",
};

/**
 * WASD goes by where the keys are. The others go by letter, and failing that by place.
 * @param {KeyboardEvent} event
 * @returns {Command | undefined}
 */
function findCommand(event) {
  const place = event.code.replace(/^(Key|Digit)/, "").toLowerCase();
  const name = KEYS[event.key.toLowerCase()] || KEYS[place];
  const arrow = ARROWS.indexOf(event.key);
  // Some remote and on-screen keyboards name no place.
  const direction = Math.max(arrow, ["a", "w", "d", "s"].indexOf(place || event.key));

  if (event.altKey) return undefined;
  if (event.ctrlKey || event.metaKey) {
    const letter = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() : place;
    return { z: event.shiftKey ? COMMANDS.redo : COMMANDS.undo, y: COMMANDS.redo }[letter];
  }
  if (arrow >= 0 && event.shiftKey && !currentGame?.view.camera.showsAll)
    return (game) => game.view.adjust((camera) => camera.pan(addCells({ x: 0, y: 0 }, HEADINGS[arrow], -PAN_STEP)));
  if (direction >= 0) return moveCommand(direction);
  return name === "next" && event.target instanceof HTMLButtonElement ? undefined : COMMANDS[name];
}

/** @param {Menu} menu */
function listenToKeys(menu) {
  addEventListener("keydown", (event) => {
    // A held Enter would press each button that gets the focus.
    if (event.repeat && event.key === "Enter") event.preventDefault();
    if (findOpenDialog()) return;

    const command = currentGame && findCommand(event);
    if (command) {
      event.preventDefault();
      // Enter must go on after a win, and not press the button that was clicked before.
      focusOn(element("board"));
      runCommand(command, event.repeat);
    } else if (!currentGame && ARROWS.includes(event.key) && !event.altKey && !event.metaKey) {
      event.preventDefault();
      menu.moveFocus(HEADINGS[ARROWS.indexOf(event.key)]);
    }
  });
}
