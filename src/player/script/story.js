// What rewards the player: a win, a chapter's opening, and the ending.

/** @typedef {{score: Score, best: Score}} Victory */

const CONFETTI_COUNT = 44;

/** @param {HTMLElement} parent */
function throwConfetti(parent) {
  if (prefersStillness.matches) return;
  const [width, height] = [innerWidth, innerHeight];

  for (let i = 0; i < CONFETTI_COUNT; i++) {
    const scrap = make("i", "confetti");
    const [x, y, turns] = [(Math.random() - 0.5) * Math.min(width, 800), -height * (0.15 + 0.35 * Math.random()), 4 * Math.random() - 2];
    const path = [
      { transform: "none", easing: "ease-out" },
      { transform: `translate(${0.7 * x}px, ${y}px) rotate(${turns}turn)`, opacity: 1, offset: 0.35, easing: "ease-in" },
      { transform: `translate(${x}px, ${0.4 * height}px) rotate(${2 * turns}turn)`, opacity: 0 },
    ];

    scrap.style.background = getTheme().pieces["ABCDEF"[i % 6]];
    parent.append(scrap);
    scrap.animate(path, 1200 + 700 * Math.random()).onfinish = () => scrap.remove();
  }
}

/** @param {Level} level @param {Victory} victory */
function showVictory(level, { score, best }) {
  const comparison = compareScores(best, score) === 0 ? _("That is your best.") : `${_("Your best:")} ${describeScore(best)}`;

  setTexts({
    "victory-title": meetsPar(level, score) ? "★ " + _("Solved within par!") : _("Solved!"),
    "victory-score": describeScore(score),
    "victory-best": store.isLasting ? comparison : _("This win is not saved."),
  });
  element("victory").hidden = false;
  playSound("win");
  throwConfetti(element("stage"));
}

function hideVictory() {
  element("victory").hidden = true;
  for (const scrap of document.querySelectorAll(".confetti")) scrap.remove();
}

/** @param {string} title @param {string} text @param {string} credits @param {string} action */
function showStory(title, text, credits, action) {
  setTexts({ "story-title": title, "story-text": text, "story-credits": credits, "story-on": action });
  showDialog("story-dialog", "story-on");
}

/**
 * Tells a chapter's text to a player who has yet to begin it.
 * @param {Level} level
 */
function showOpening(level) {
  if (level.opening && !getPlace(level) && !getBests().has(level)) showStory(level.chapter, level.opening, "", _("Play"));
}

function showEnding() {
  showStory(_("The End"), pack.ending || _("You have solved every level. Thank you for playing!"), pack.credits || "", _("All Levels"));
  playSound("ending");
  throwConfetti(element("story-dialog"));
}

/** @param {Level} level */
function showHint({ hint }) {
  if (hint) showStory(_("Hint"), hint, "", _("Close"));
}
