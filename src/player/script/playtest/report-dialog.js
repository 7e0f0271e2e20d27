// The dialog that shows the report.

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
    } catch {
      // Pages from plain HTTP, and some frames, have no clipboard.
      text.select();
      const isCopied = document.execCommand("copy");
      setTexts({ "report-status": isCopied ? _("Copied. Paste it into a message to the designer.") : _("Copy the selected text.") });
    }
  }

  for (const id of ["menu-report", "game-report"])
    element(id).onclick = () => {
      update();
      setTexts({ forget: _("Delete My Data") });
      showDialog("report-dialog", "copy-report");
    };
  name.oninput = () => {
    store.set("name", name.value);
    update();
  };
  element("copy-report").onclick = copy;
  // A sandboxed frame may not download.
  element("save-report").hidden = window.parent !== window && window.origin === "null";
  element("save-report").onclick = () => {
    update();
    saveReport(text.value);
  };
  element("forget").onclick = (event) => {
    if (event.detail > 1) return;

    // It asks by its own label, since a sandboxed frame has no prompts.
    const isSure = element("forget").textContent !== _("Delete My Data");

    setTexts({ forget: isSure ? _("Delete My Data") : _("Yes, Delete") });
    if (!isSure) return setTexts({ "report-status": _("Delete your attempts, wins and name from this browser?") });
    forget();
    update();
  };
  // Another tab has played. Its writing a report is no news, and to answer that would never end.
  addEventListener("storage", ({ key }) => {
    const isNews = key === null || (key.startsWith(store.prefix) && key !== store.prefix + "written");
    if (isNews && element("report-dialog").hasAttribute("open")) update();
  });
}
