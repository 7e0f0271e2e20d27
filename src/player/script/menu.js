// The title screen: the levels by chapter.

const THUMBNAIL_ROOM = { width: 132, height: 100 };

class Menu {
  /** @param {Boards} boards */
  constructor(boards) {
    this.boards = boards;
    /** @type {Map<HTMLElement, Level>} */
    this.levels = new Map();
    this.progress = new Progress();
    // Only the cards that come into sight are drawn.
    this.observer = new IntersectionObserver((entries) => this.drawCards(entries), { root: element("menu"), rootMargin: "200px" });
  }

  /** @param {Level | undefined} lastPlayed */
  show(lastPlayed) {
    this.update();
    this.focus(this.findCard(lastPlayed) || element("play"));
  }

  update() {
    const progress = (this.progress = new Progress());
    const focused = this.levels.get(this.getFocused());
    const count = playableLevels.length;
    const solved = count - progress.unsolved.length;
    const current = progress.findCurrent();

    setTexts({
      "pack-title": pack.title || "Sokenban",
      "pack-author": pack.author,
      "pack-notes": pack.notes,
      credits: pack.credits || "",
      "play-label": (solved > 0 && solved < count) || isUnderWay(current) ? _("Continue") : _("Play"),
      "progress-label": _("Solved: {solved} of {count}", { solved, count }),
    });
    element("progress-bar").style.width = (100 * solved) / count + "%";
    element("play").onclick = () => goTo(current);
    element("menu-ending").hidden = !progress.isComplete;
    this.listLevels();
    this.findCard(focused)?.focus({ preventScroll: true });
  }

  /** @param {Level | undefined} level */
  findCard(level) {
    return [...this.levels.keys()].find((card) => this.levels.get(card) === level);
  }

  getFocused() {
    return document.activeElement instanceof HTMLButtonElement ? document.activeElement : element("play");
  }

  /**
   * Scrolls the list itself, as the browser would also scroll a host page.
   * @param {HTMLElement} button
   */
  focus(button) {
    const { top, bottom } = button.getBoundingClientRect();

    focusOn(button);
    element("menu").scrollTop += Math.min(top - 48, Math.max(0, bottom + 16 - innerHeight));
  }

  /**
   * Goes to the nearest button in the next row, or to the one before or after.
   * @param {Cell} heading
   */
  moveFocus(heading) {
    const buttons = [...element("menu").querySelectorAll("button")].filter((button) => !button.disabled && !button.hidden);
    const focused = this.getFocused();
    const from = focused.getBoundingClientRect();
    let next = heading.x ? buttons[buttons.findIndex((button) => button === focused) + heading.x] : undefined;
    let nearest = Infinity;

    for (const button of heading.y ? buttons : []) {
      const { x, y } = button.getBoundingClientRect();
      const ahead = (y - from.y) * heading.y;
      const distance = 100 * ahead + Math.abs(x - from.x);

      if (ahead > 1 && distance < nearest) [next, nearest] = [button, distance];
    }
    if (next) this.focus(next);
  }

  /** A chapter is a run of levels with the same property `Chapter`. */
  listLevels() {
    const chapters = new DocumentFragment();
    let cards = make("div", "");

    this.levels.clear();
    pack.levels.forEach((level, i) => {
      if (i === 0 || level.chapter !== pack.levels[i - 1].chapter) {
        cards = make("div", "cards");
        const opening = make("p", "notes", (!this.progress.locked.has(level) && level.opening) || "");

        opening.hidden = !opening.textContent;
        chapters.append(make("section", "", ...(level.chapter ? [make("h2", "", level.chapter), opening] : []), cards));
      }
      cards.append(this.makeCard(level));
    });
    element("chapters").replaceChildren(chapters);
    this.refresh();
  }

  /** @param {Level} level */
  makeCard(level) {
    const best = this.progress.bests.get(level);
    const name = make("span", "name", make("span", "number", String(level.number)), " ", getLevelTitle(level));
    const verdict = make("span", "verdict");
    const card = make("button", "card", make("span", "thumbnail"), name, verdict);

    if (!level.playable) {
      verdict.append(_("Not playable"));
      card.disabled = true;
    } else if (this.progress.locked.has(level)) {
      verdict.append(_("Locked"));
      card.disabled = true;
      card.classList.add("locked");
    } else if (best && best.isCurrent) {
      verdict.append((meetsPar(level, best) ? "★ " : "✓ ") + describeScore(best));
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
    drawSample(/** @type {HTMLCanvasElement} */ (element("emblem")), "@$.", 64, 3);
    this.observer.disconnect();
    for (const card of this.levels.keys()) this.observer.observe(card);
  }

  /** @param {IntersectionObserverEntry[]} entries */
  drawCards(entries) {
    for (const { target, isIntersecting } of entries) {
      const level = this.levels.get(/** @type {HTMLElement} */ (target));
      if (!level || !isIntersecting) continue;

      const canvas = make("canvas", "");
      drawThumbnail(canvas, loadModel(this.boards, level.number - 1), THUMBNAIL_ROOM);
      target.children[0].replaceChildren(canvas);
      this.observer.unobserve(target);
    }
  }
}
