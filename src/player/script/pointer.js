// Turns swipes, taps, pinches, the wheel and the buttons into commands.

const SWIPE_LENGTH = 24; // CSS pixels
const DOUBLE_CLICK_TIME = 450; // milliseconds

/** @param {(camera: Camera) => void} change */
function adjustCamera(change) {
  currentGame?.view.adjust(change);
}

function listenToBoard() {
  const canvas = element("board");
  /** @type {Map<number, Cell>} where each pointer that is down was last */
  const points = new Map();
  /** @type {Cell | null} where a press began that is no swipe, drag or pinch yet */
  let start = null;
  let isDrag = false;

  /** @param {Cell} from @param {Cell} to @param {Cell} other finger */
  function pinch(from, to, other) {
    const [before, after] = [from, to].map(({ x, y }) => Math.max(1, Math.hypot(x - other.x, y - other.y)));

    adjustCamera((camera) => {
      camera.zoom(after / before);
      camera.pan({ x: (to.x - from.x) / 2, y: (to.y - from.y) / 2 });
    });
  }

  /** @param {PointerEvent} event */
  function follow(event) {
    const from = points.get(event.pointerId);
    const to = { x: event.x, y: event.y };
    if (!from) return;

    const other = [...points.values()].find((point) => point !== from);
    points.set(event.pointerId, to);
    if (other) return pinch(from, to, other);
    if (isDrag) return adjustCamera((camera) => camera.pan(addCells(to, from, -1)));

    const { x, y } = addCells(to, start || to, -1);
    if (Math.hypot(x, y) < SWIPE_LENGTH) return;
    start = null;
    isDrag = event.pointerType === "mouse" && !currentGame?.view.camera.showsAll;
    if (!isDrag) runCommand(moveCommand(MOVE_LETTERS.indexOf(Math.abs(x) > Math.abs(y) ? (x < 0 ? "l" : "r") : y < 0 ? "u" : "d")));
  }

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    if (event.isPrimary) points.clear();
    points.set(event.pointerId, { x: event.x, y: event.y });
    canvas.setPointerCapture(event.pointerId);
    start = event.isPrimary ? { x: event.x, y: event.y } : null;
    isDrag = false;
  });
  // Chrome would take a quick swipe for a fling, and swallow the next tap on a button to stop it.
  canvas.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  addEventListener("pointermove", follow);
  addEventListener("pointercancel", () => points.clear());
  addEventListener("pointerup", (event) => {
    follow(event);
    const tapped = points.delete(event.pointerId) && start;
    start = null;
    if (tapped) runCommand((game) => game.goTo(game.view.findCell(tapped)));
  });

  /**
   * Over a board that is all in sight, the wheel is the host page's.
   * @param {WheelEvent} event
   */
  function turnWheel(event) {
    if (!event.ctrlKey && currentGame?.view.camera.showsAll) return;
    const scale = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? -1 : -30;
    const drag = { x: scale * event.deltaX, y: scale * event.deltaY };

    event.preventDefault();
    adjustCamera((camera) => (event.ctrlKey ? camera.zoom(1.01 ** Math.max(-25, Math.min(25, drag.y))) : camera.pan(drag)));
  }
  canvas.addEventListener("wheel", turnWheel, { passive: false });
}

/** @param {HTMLElement} button @param {Command} command which repeats while the button is held */
function listenToButton(button, command) {
  let timer = 0;
  let hasRepeated = false;

  function repeat() {
    runCommand(command, hasRepeated);
    hasRepeated = true;
    timer = setTimeout(repeat, REPEAT_INTERVAL);
  }

  if (button.classList.contains("repeating")) {
    button.onpointerdown = (event) => {
      hasRepeated = false;
      if (event.button === 0) timer = setTimeout(repeat, REPEAT_DELAY);
    };
    button.onpointerup = button.onpointerleave = button.onpointercancel = () => clearTimeout(timer);
    button.oncontextmenu = (event) => event.preventDefault();
  }
  // A key's click has no detail.
  button.onclick = (event) => (hasRepeated && event.detail > 0) || runCommand(command);
}

/** The second click of two would land on whatever the first brought up. */
function ignoreDoubleClicks() {
  /** @type {MouseEvent | null} */
  let opening = null;
  let isIgnored = false;

  /** @param {MouseEvent} event */
  function filter(event) {
    if (event.type === "pointerdown")
      isIgnored = opening !== null && event.timeStamp - opening.timeStamp < DOUBLE_CLICK_TIME && distanceBetween(event, opening) < SWIPE_LENGTH;
    if (isIgnored && (event.type === "pointerdown" || event.detail > 0)) {
      event.stopPropagation();
      event.preventDefault();
    } else if (event.type === "click" && event.target instanceof Element) {
      opening = event.target.closest("#play, .card, #next, #back, #story-on") ? event : null;
    }
  }

  addEventListener("pointerdown", filter, true);
  addEventListener("click", filter, true);
}

function listenToPointer() {
  ignoreDoubleClicks();
  listenToBoard();
  for (const [id, command] of Object.entries(COMMANDS)) listenToButton(element(id), command);
}
