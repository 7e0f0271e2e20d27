// Starts the page, and changes between its screens.

/** @type {Menu} */
let menu;

function labelElements() {
  setTexts({
    "undo-label": _("Undo"),
    "redo-label": _("Redo"),
    "restart-label": _("Restart"),
    "hint-label": _("Hint"),
    "menu-help": _("How to Play"),
    "menu-ending": _("The End"),
    "help-title": _("How to Play"),
  });
  setLabels({
    back: _("All Levels"),
    board: _("Board. Move with the arrow keys."),
    "game-help": _("How to Play"),
    "close-help": _("Close"),
    "close-news": _("Close"),
    "menu-mute": _("Mute"),
    "game-mute": _("Mute"),
    "zoom-in": _("Zoom In"),
    "zoom-out": _("Zoom Out"),
    whole: _("Show the Whole Board"),
  });
}

function showStorageWarning() {
  const warning = store.isLasting ? "" : playtest?.storageWarning || _("This browser cannot save your progress.");

  // An alert is read out whenever it is set.
  if (element("menu-unsaved").textContent !== warning) setTexts({ "menu-unsaved": warning, "game-unsaved": warning });
}

/** @param {Level} level @param {Arrival} arrival */
function startGame(level, arrival) {
  const resumes = arrival === "return" || (arrival !== "reset" && isUnderWay(level));

  // A reload would otherwise bring the old win back.
  if (!resumes && getPlace(level)?.isSolved) forgetPlace(level);
  return new Game(menu.boards.start(level.number - 1), level, resumes ? getPlace(level) : null, arrival === "link");
}

/** @param {string | null} name a level's id or number; null for the title screen @param {Arrival} arrival */
function showScreen(name, arrival) {
  const level = name ? findLevel(name) : undefined;
  const left = currentGame;

  left?.close();
  if (element("story-dialog") === findOpenDialog()) findOpenDialog()?.close();
  currentGame = level?.playable ? startGame(level, arrival) : null;
  element("menu").hidden = Boolean(currentGame);
  element("game").hidden = !currentGame;
  setTexts({ problem: name && !currentGame ? _("This pack has no playable level “{name}”.", { name }) : "" });
  if (!currentGame) return menu.show(left?.level);
  currentGame.open();
  if (arrival === "choice") showOpening(currentGame.level);
}

function refreshScreen() {
  applyColours();
  if (currentGame) currentGame.view.refresh();
  else menu.refresh();
}

/**
 * Another tab has played.
 * @param {StorageEvent} event
 */
function followStorage({ key }) {
  showMute();
  if (!currentGame && (key === null || /^(win\/|last$)/.test(key.slice(store.prefix.length)))) menu.update();
}

/** @param {Boards} boards */
function main(boards) {
  store.onSaving = showStorageWarning;
  takeOverRecords();
  menu = new Menu(boards);
  const state = () => currentGame && { ...currentGame.rules.state(), level: currentGame.level.number };
  Object.assign(window, { sokenban: { state } });
  playtest?.setUp(() => showScreen(currentGame && String(currentGame.level.number), "reset"));

  applyColours();
  labelElements();
  showMute();
  listenToKeys(menu);
  listenToPointer();
  listenToGamepads(menu);
  for (const id of ["menu-help", "game-help"]) element(id).onclick = () => showHelp(boards);
  element("menu-mute").onclick = toggleMute;
  element("menu-ending").onclick = showEnding;
  for (const button of document.querySelectorAll(".closing")) button.addEventListener("click", () => findOpenDialog()?.close());
  for (const type of ["keydown", "pointerup", "click"]) addEventListener(type, (event) => event.isTrusted && wakeAudio());

  // Unlike hashchange, this comes at once, and also when the address stays the same.
  addEventListener("popstate", followAddress);
  addEventListener("storage", followStorage);
  addEventListener("resize", refreshScreen);
  prefersDark.addEventListener("change", refreshScreen);
  new ResizeObserver(() => currentGame?.view.refresh()).observe(element("stage"));

  followAddress();
  element("unsupported").remove();
}

Promise.all([kit.then(({ load }) => load(data.boards)), loadLook()]).then(([boards]) => main(boards));
