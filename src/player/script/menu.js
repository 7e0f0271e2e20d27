// The title screen: the levels by chapter.

const THUMBNAIL_ROOM = { width: 132, height: 100 };

class Menu {
  /** @param {Boards} boards */
  constructor(boards) {
    this.boards = boards;
    /** @type {Map<Element, Level>} */
    this.levels = new Map();
    this.bests = getBests();
    // Only the cards that come into sight are drawn.
    this.observer = new IntersectionObserver((entries) => this.drawCards(entries), { rootMargin: "200px" });
  }

  /** @param {Level | undefined} lastPlayed */
  show(lastPlayed) {
    this.bests = getBests();

    const playable = pack.levels.filter((level) => level.playable);
    const unsolved = playable.filter((level) => !(this.bests.get(level) || {}).isCurrent);
    const solved = playable.length - unsolved.length;

    setTexts({
      "pack-title": pack.title || "Sokenban",
      "pack-author": pack.author,
      "pack-notes": pack.notes,
      "play-label": solved > 0 && unsolved.length > 0 ? _("Continue") : _("Play"),
      "progress-label": _("Solved: {solved} of {count}", { solved, count: playable.length }),
    });
    element("progress-bar").style.width = (100 * solved) / playable.length + "%";
    element("play").onclick = () => goTo(unsolved[0] || playable[0]);
    this.listLevels();

    const [card] = [...this.levels].find(([, level]) => level === lastPlayed) || [element("play")];
    /** @type {HTMLElement} */ (card).focus({ preventScroll: !lastPlayed });
  }

  /** A chapter is a run of levels with the same property `Chapter`. */
  listLevels() {
    const chapters = new DocumentFragment();
    let cards = make("div", "");

    this.levels.clear();
    pack.levels.forEach((level, i) => {
      if (i === 0 || level.chapter !== pack.levels[i - 1].chapter) {
        cards = make("div", "cards");
        chapters.append(make("section", "", ...(level.chapter ? [make("h2", "", level.chapter)] : []), cards));
      }
      cards.append(this.makeCard(level));
    });
    element("chapters").replaceChildren(chapters);
    this.refresh();
  }

  /** @param {Level} level */
  makeCard(level) {
    const best = this.bests.get(level);
    const name = make("span", "name", make("span", "number", String(level.number)), " ", getLevelTitle(level));
    const verdict = make("span", "verdict");
    const card = make("button", "card", make("span", "thumbnail"), name, verdict);

    if (!level.playable) {
      verdict.append(_("Not playable"));
      card.disabled = true;
    } else if (best && best.isCurrent) {
      verdict.append("✓ " + describeScore(best));
      card.classList.add("solved");
    } else if (best) {
      verdict.append("✓ " + _("Solved, but changed since"));
    }
    card.onclick = () => goTo(level);
    if (level.playable) this.levels.set(card, level);
    return card;
  }

  /** Follows a change of the screen's resolution or the theme. */
  refresh() {
    this.observer.disconnect();
    for (const card of this.levels.keys()) this.observer.observe(card);
  }

  /** @param {IntersectionObserverEntry[]} entries */
  drawCards(entries) {
    for (const { target, isIntersecting } of entries) {
      const level = this.levels.get(target);
      if (!level || !isIntersecting) continue;

      const canvas = make("canvas", "");
      drawThumbnail(canvas, loadModel(this.boards, level.number - 1), THUMBNAIL_ROOM);
      target.children[0].replaceChildren(canvas);
      this.observer.unobserve(target);
    }
  }
}
