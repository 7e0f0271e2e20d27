// Turns a gamepad's buttons into commands, by the standard layout.

const STICK_THRESHOLD = 0.6;
const PAD_DIRECTIONS = [14, 12, 15, 13];
const [PAD_CONFIRM, PAD_CANCEL] = [0, 1];

/** @type {Record<number, string>} the commands' names */
const PAD_BUTTONS = { 0: "next", 1: "undo", 2: "redo", 3: "restart", 4: "hint", 5: "whole", 9: "back" };

/** @param {Gamepad} pad @returns {number[]} with the left stick as the direction pad */
function listPressed({ buttons, axes: [x = 0, y = 0] }) {
  const pressed = buttons.flatMap((button, i) => (button.pressed ? i : []));
  const direction = Math.abs(x) > Math.abs(y) ? (x < 0 ? 0 : 2) : y < 0 ? 1 : 3;

  return Math.hypot(x, y) > STICK_THRESHOLD ? [...pressed, PAD_DIRECTIONS[direction]] : pressed;
}

/** @param {Menu} menu @param {number} button @param {boolean} isHeld */
function pressPadButton(menu, button, isHeld) {
  const direction = PAD_DIRECTIONS.indexOf(button);
  const dialog = findOpenDialog();

  wakeAudio();
  if (dialog) {
    if (direction >= 0) dialog.scrollBy(0, HEADINGS[direction].y * PAN_STEP);
    if (!isHeld && (button === PAD_CONFIRM || button === PAD_CANCEL)) dialog.close();
  } else if (currentGame) {
    const command = direction >= 0 ? moveCommand(direction) : COMMANDS[PAD_BUTTONS[button]];
    if (command) runCommand(command, isHeld);
  } else if (direction >= 0) {
    menu.moveFocus(HEADINGS[direction]);
  } else if (button === PAD_CONFIRM && !isHeld) {
    menu.getFocused().click();
  }
}

/** @param {Menu} menu */
function listenToGamepads(menu) {
  /** @type {Map<number, number>} when each held button repeats */
  const repeats = new Map();
  let request = 0;

  /** @param {number} now */
  function poll(now) {
    const pads = [...navigator.getGamepads()].flatMap((pad) => pad || []);
    const pressed = new Set(pads.flatMap(listPressed));

    request = pads.length > 0 ? requestAnimationFrame(poll) : 0;
    for (const button of repeats.keys()) if (!pressed.has(button)) repeats.delete(button);
    for (const button of pressed) {
      const isHeld = repeats.has(button);

      if (now < (repeats.get(button) || 0)) continue;
      repeats.set(button, now + (isHeld ? REPEAT_INTERVAL : REPEAT_DELAY));
      pressPadButton(menu, button, isHeld);
    }
  }

  addEventListener("gamepadconnected", () => (request = request || requestAnimationFrame(poll)));
}
