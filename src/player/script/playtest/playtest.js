// Makes the page one for playtests. A release has none of this folder.

/** Deletes this game's data, also from earlier records, but nothing that may be another game's. */
function deleteRecords() {
  store.set("tester", makeRandomId());
  for (const key of store.listKeys("")) if (key !== "tester") store.remove(key);

  for (const { source, entries } of listEarlierRecords().filter(({ hasSameName }) => hasSameName)) {
    const own = entries.filter(({ value }) => levelsByBoard.has(value.fingerprint)).map(({ key }) => key);

    for (const key of own.length === entries.length ? source.listKeys("") : [...own, "name"]) source.remove(key);
  }
  if (listEarlierRecords().length > 0) store.set("deleted", "yes");
}

function addReportButtons() {
  for (const screen of ["menu", "game"]) {
    const button = make("button", "", make("span", "dot"), _("Report"));

    button.id = screen + "-report";
    element(screen + "-mute").after(button);
  }
  setTexts({
    recording: _("This page records your moves and times in this browser. Nothing leaves it until you copy or save the report."),
    "report-title": _("Playtest Report"),
    "report-purpose": _("The report holds your moves, undos, restarts and times. Send it to the designer, by chat or mail. This page sends nothing."),
    "name-label": _("Your name (optional)"),
    "copy-report": _("Copy Report"),
    "save-report": _("Save as File"),
  });
  setLabels({ "close-report": _("Close"), "report-text": _("Playtest Report") });
}

/** @param {() => void} restart shows the present screen afresh */
function setUpPlaytest(restart) {
  let tester = getTester();

  function noteTime() {
    currentGame?.attempt?.record();
  }

  /** Starts afresh if the data was deleted, in this tab or in another. */
  function followTester() {
    if (tester === getTester()) return;
    tester = getTester();
    for (const key of [...store.unsaved.keys()]) if (key !== "tester") store.remove(key);
    restart();
  }

  function getReport() {
    followTester();
    noteTime();
    return writeReport();
  }

  addReportButtons();
  setUpReportDialog(getReport, () => {
    deleteRecords();
    followTester();
  });
  for (const type of ["storage", "pageshow"]) addEventListener(type, followTester);
  addEventListener("pagehide", noteTime);
  document.addEventListener("visibilitychange", noteTime);
  new MutationObserver(noteTime).observe(document.body, { subtree: true, attributeFilter: ["open"] });
  Reflect.get(window, "sokenban").report = getReport;
}

playtest = {
  notice: _("Your moves are recorded, in this browser only."),
  storageWarning: _("This browser cannot save your progress. Copy the report before you leave."),
  setUp: setUpPlaytest,
  startAttempt: (level, place) => new Attempt(level, place),
};
