// What keys, buttons and the gamepad can ask of a game.

const ZOOM_STEP = 1.4;
const REPEAT_DELAY = 350; // milliseconds
const REPEAT_INTERVAL = 120;

/** @typedef {(game: Game, isHeld: boolean) => void} Command */

/** @param {(game: Game) => void} act @returns {Command} one that holding does not repeat */
function once(act) {
  return (game, isHeld) => isHeld || act(game);
}

/** @type {Record<string, Command>} by the button's id */
const COMMANDS = {
  undo: (game, isHeld) => game.undo(isHeld),
  redo: (game) => game.redo(),
  restart: once((game) => game.restart()),
  back: once(() => goTo(undefined)),
  next: once((game) => game.goOn()),
  hint: once((game) => showHint(game.level)),
  "game-mute": once(toggleMute),
  "zoom-in": (game) => game.view.zoom((camera) => camera.zoom(ZOOM_STEP)),
  "zoom-out": (game) => game.view.zoom((camera) => camera.zoom(1 / ZOOM_STEP)),
  whole: once((game) => game.view.zoom((camera) => camera.toggleWhole())),
};

/**
 * A held key does not run on past a win.
 * @param {number} direction @returns {Command}
 */
function moveCommand(direction) {
  return (game, isHeld) => (isHeld && game.win) || game.move(direction);
}

/** @type {Game | null} null on the title screen */
let currentGame = null; // eslint-disable-line prefer-const

/** @param {Command} command @param {boolean} isHeld */
function runCommand(command, isHeld = false) {
  if (currentGame) command(currentGame, isHeld);
}
