// Starts the page, and shows the screen that its address names.

function labelElements() {
  setTexts({
    "undo-label": _("Undo"),
    "redo-label": _("Redo"),
    "restart-label": _("Restart"),
    "menu-help-label": _("How to Play"),
    "menu-report-label": _("Report"),
    "game-report-label": _("Report"),
    recording: _("This page records your moves and times in this browser. Nothing leaves it until you copy or save the report."),
    "help-title": _("How to Play"),
    "help-keys": _("Move with the arrows, WASD or a swipe. Tap or click a cell to walk there. Z undoes, Y redoes and R restarts."),
    "report-title": _("Playtest Report"),
    "report-purpose": _("The report holds your moves, undos, restarts and times. Send it to the designer, by chat or mail. This page sends nothing."),
    "name-label": _("Your name (optional)"),
    "copy-report": _("Copy Report"),
    "save-report": _("Save as File"),
    forget: _("Delete My Data"),
  });

  const labels = {
    back: _("All Levels"),
    board: _("Board. Move with the arrow keys."),
    "game-help": _("How to Play"),
    "close-help": _("Close"),
    "close-report": _("Close"),
    "report-text": _("Playtest Report"),
  };
  for (const [id, label] of Object.entries(labels)) {
    element(id).setAttribute("aria-label", label);
    if (element(id) instanceof HTMLButtonElement) element(id).title = label;
  }
}

function showStorageWarning() {
  const warning = store.isLasting ? "" : _("This browser cannot save your progress. Copy the report before you leave.");

  // An alert is read out whenever it is set.
  if (element("menu-unsaved").textContent !== warning) setTexts({ "menu-unsaved": warning, "game-unsaved": warning });
}

/** @returns {string | null} the id or number in the address */
function readLevelName() {
  // In an address's fragment, a plus is no space.
  return new URLSearchParams(location.hash.slice(1).replace(/\+/g, "%2B")).get("level");
}

/** @param {Boards} boards */
function main(boards) {
  store.onSaving = showStorageWarning;
  takeOverRecords();

  const menu = new Menu(boards);
  /** @type {Game | null} */
  let game = null;
  let tester = getTester();

  /** @param {string | null} name a level's id or number; null for the title screen */
  function showScreen(name) {
    const level = name ? findLevel(name) : undefined;
    const left = game;

    if (left) left.close();
    game = level && level.playable ? new Game(boards.start(level.number - 1), level) : null;
    element("menu").hidden = Boolean(game);
    element("game").hidden = !game;
    setTexts({ problem: name && !game ? _("This pack has no playable level “{name}”.", { name }) : "" });
    if (game) game.open();
    else menu.show(left ? left.level : undefined);
  }

  function refresh() {
    if (game) game.view.refresh();
    else menu.refresh();
  }

  function noteTime() {
    if (game) game.attempt.record();
  }

  /** Starts afresh if the data was deleted, in this tab or in another. */
  function followTester() {
    if (tester === getTester()) return;
    tester = getTester();
    for (const key of [...store.unsaved.keys()]) if (key !== "tester") store.remove(key);
    showScreen(game && String(game.level.number));
  }

  function getReport() {
    followTester();
    noteTime();
    return writeReport();
  }

  function forget() {
    deleteRecords();
    followTester();
  }

  labelElements();
  listenToInput(() => game);
  setUpReportDialog(getReport, forget);
  for (const id of ["menu-help", "game-help"]) element(id).onclick = showHelp;

  // Unlike hashchange, this comes at once, and also when the address stays the same.
  addEventListener("popstate", () => showScreen(readLevelName()));
  addEventListener("levelchosen", (event) => showScreen(/** @type {CustomEvent} */ (event).detail));
  addEventListener("resize", refresh);
  prefersDark.addEventListener("change", refresh);
  new ResizeObserver(() => game && game.view.refresh()).observe(element("stage"));
  for (const type of ["storage", "pageshow"]) addEventListener(type, followTester);
  addEventListener("pagehide", noteTime);
  document.addEventListener("visibilitychange", noteTime);
  new MutationObserver(noteTime).observe(document.body, { subtree: true, attributeFilter: ["open"] });

  Object.assign(window, { sokenban: { state: () => game && game.rules.state(), report: getReport } });
  showScreen(readLevelName());
  element("unsupported").remove();
}

Promise.all([kit.load(data.boards), loadLook()]).then(([boards]) => main(boards));
