// The help and the report.

/** @param {string} id */
function showDialog(id) {
  /** @type {HTMLDialogElement} */ (element(id)).showModal();
}

/**
 * Explains what the pack has, and no more.
 * @param {Core} core one that no game uses
 */
function showHelp(core) {
  const boards = pack.levels.filter(({ board }) => board).map(({ board }) => new Board(board));
  const entries = [
    { piece: PUSHER, text: _("You are the pusher. You push boxes, and boxes push each other.") },
    { goal: PLAIN_GOAL, text: _("Cover every goal with a box. A goal with a letter takes only that box.") },
    { piece: "A", text: _("All tiles of one letter are one box, even if they do not touch.") },
    { piece: "A", weights: "A=2", text: _("A heavy box counts as that many toward the push limit.") },
    { terrain: POST, text: _("A post stops boxes, but not you.") },
    { terrain: SPIKES, text: _("Spikes stop you, but not boxes.") },
    { terrain: ICE, text: _("What lies wholly on ice slides on.") },
    { terrain: PIT, text: _("A pit stops you. A box that lies wholly over pits falls, and fills them.") },
    { terrain: PORTAL, channel: "1", text: _("A portal leads to the other with its number.") },
    { terrain: PLATE, channel: "1", text: _("You and any box can press a plate.") },
    { terrain: GATE, channel: "1", text: _("A gate is open while all plates with its number are pressed.") },
  ].filter(({ terrain, piece, weights }) =>
    boards.some((board) => {
      if (weights) return board.weights.length > 0;
      return piece === "A" ? /[A-Z]/.test(board.pieces) : board.terrain.includes(terrain || "");
    })
  );

  const rows = entries.map(({ terrain = NOTHING, channel = NOTHING, goal = NOTHING, piece = NOTHING, weights = "", text }) => {
    // A board needs a pusher, which stands out of sight unless it is the subject.
    const layers = [terrain + NOTHING, goal + NOTHING, piece + (piece === PUSHER ? NOTHING : PUSHER), channel + NOTHING];
    const canvas = make("canvas", "");

    drawThumbnail(canvas, loadModel(core, ["2 1 0", weights, ...layers].join("\n")), { width: 40, height: 40 }, 1);
    return make("li", "", canvas, text);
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
