// The help and the report.

/** @param {string} id */
function showDialog(id) {
  /** @type {HTMLDialogElement} */ (element(id)).showModal();
}

/** Explains what the pack has, and no more. */
async function showHelp() {
  const { has, terrains } = data;
  // A picture shows the first cell of its board. The others make that playable, with a pusher and a portal's twin.
  const entries = [
    { board: "@", text: _("You are the pusher. You push boxes, and boxes push each other.") },
    { board: ".@", text: has.goals && _("Cover every goal with a box. A goal with a letter takes only that box.") },
    { board: "}@", text: has.exits && _("End on an exit, with every goal covered.") },
    { board: "A@", text: has.letters && _("All tiles of one letter are one box, even if they do not touch.") },
    { board: "A@\nSokenban-weights: A=2", text: has.weights && _("A heavy box counts as that many toward the push limit.") },
    ...Object.entries(terrains).map(([glyph, { help }]) => ({ board: glyph + PUSHER + glyph, text: help })),
  ].filter(({ text }) => text);
  const boards = await kit.load(entries.map(({ board }) => board).join("\n\n"));

  const rows = entries.map(({ text }, i) => {
    const canvas = make("canvas", "");

    drawThumbnail(canvas, loadModel(boards, i), { width: 40, height: 40 }, 1);
    return make("li", "", canvas, String(text));
  });
  element("legend").replaceChildren(...rows);
  showDialog("help-dialog");
}

/** @param {string} text */
function saveReport(text) {
  const link = make("a", "");

  link.href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  link.download = `sokenban-report-${getTester().slice(0, 6)}.txt`;
  link.click();
}

/** @param {() => string} getReport @param {() => void} forget */
function setUpReportDialog(getReport, forget) {
  const name = /** @type {HTMLInputElement} */ (element("tester-name"));
  const text = /** @type {HTMLTextAreaElement} */ (element("report-text"));

  function update() {
    if (name.value !== store.get("name")) name.value = store.get("name");
    text.value = getReport();
    setTexts({ "report-status": store.isLasting ? "" : _("This browser keeps nothing, so copy the report before you leave.") });
  }

  async function copy() {
    update();
    try {
      await navigator.clipboard.writeText(text.value);
      setTexts({ "report-status": _("Copied. Paste it into a message to the designer.") });
    } catch (error) {
      // Pages from plain HTTP, and some frames, have no clipboard.
      text.select();
      const isCopied = document.execCommand("copy");
      setTexts({ "report-status": isCopied ? _("Copied. Paste it into a message to the designer.") : _("Copy the selected text.") });
    }
  }

  for (const id of ["menu-report", "game-report"])
    element(id).onclick = () => {
      update();
      showDialog("report-dialog");
      element("copy-report").focus();
    };
  name.oninput = () => {
    store.set("name", name.value);
    update();
  };
  element("copy-report").onclick = copy;
  element("save-report").onclick = () => {
    update();
    saveReport(text.value);
  };
  element("forget").onclick = () => {
    if (!confirm(_("Delete your attempts, wins and name from this browser?"))) return;
    forget();
    update();
  };
  // Another tab has played. Its writing a report is no news, and to answer that would never end.
  addEventListener("storage", ({ key }) => {
    const isNews = key === null || (key.startsWith(store.prefix) && key !== store.prefix + "written");
    if (isNews && element("report-dialog").hasAttribute("open")) update();
  });
}
