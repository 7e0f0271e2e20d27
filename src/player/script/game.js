// One visit to a level. A command goes to the rules at once, and its animation waits its turn.

class Game {
  /** @param {Rules} rules @param {Level} level */
  constructor(rules, level) {
    this.rules = rules;
    this.level = level;
    this.model = readModel(rules);
    this.position = this.model.start;
    this.view = new View(/** @type {HTMLCanvasElement} */ (element("board")), this.model);
    this.attempt = new Attempt(level);
    /** @type {string[]} the saved game before each restart, which an undo at the start brings back */
    this.restarted = [];
    /** @type {{score: Score, best: Score} | null} until it is undone */
    this.win = null;
  }

  open() {
    const { level, model } = this;
    const number = _("Level {number} of {count}", { number: level.number, count: pack.levels.length });

    setTexts({
      "level-title": getLevelTitle(level),
      "level-details": [number, level.chapter, level.author].filter(Boolean).join(" · "),
      "level-notes": level.notes,
      "next-label": this.findNext() ? _("Next Level") : _("All Levels"),
    });
    const hint = `${describeLimit(model.board)} ${_("Your moves are recorded, in this browser only.")}`;
    this.finish([], `${getLevelTitle(level)}. ${describePosition(model, this.position, 20)} ${hint}`);
    if (!this.win) this.tell(hint);
    this.view.refresh();
    this.view.canvas.focus();
  }

  close() {
    this.attempt.record();
    this.view.close();
    this.rules.free();
  }

  findNext() {
    return pack.levels.slice(this.level.number).find((level) => level.playable);
  }

  /** @param {number} direction */
  move(direction) {
    const events = this.rules.move(direction);
    const { moves, pushes } = this.rules.status();
    const letter = MOVE_LETTERS[direction];

    if (moves > this.position.moves) {
      this.finishMove(events, pushes > this.position.pushes ? letter.toUpperCase() : letter);
    } else {
      this.view.play([bumpMotion(events, HEADINGS[direction])]);
      this.refuse(describeRejection(this.model, events));
    }
  }

  /** @param {string} sentence */
  refuse(sentence) {
    if (!this.win) this.tell(sentence, "blocked");
    announce(sentence);
  }

  /**
   * Moves toward a neighbouring cell, and walks to any other.
   * @param {Cell} cell
   */
  goTo(cell) {
    const [pusher] = this.position.places;
    const direction = HEADINGS.findIndex((heading) => distanceBetween(addCells(pusher, heading), cell) === 0);

    if (!this.model.board.contains(cell) || distanceBetween(pusher, cell) === 0) return;
    const way = direction >= 0 ? [direction] : (this.rules.findWalk(cell.x, cell.y) || []).map((name) => DIRECTIONS.indexOf(name));
    for (const next of way) this.move(next);
    if (way.length === 0) this.refuse(_("The pusher cannot walk there."));
  }

  undo() {
    if (this.position.moves === 0 && this.restarted.length === 0) return;
    if (this.position.moves > 0) this.rules.undo();
    else this.rules.restore(String(this.restarted.pop()));
    this.finishChange(UNDO_EVENT, _("Undone."), 100);
  }

  redo() {
    if (this.position.redos > 0) this.finishMove(this.rules.redo(), REDO_EVENT);
  }

  restart() {
    if (this.position.moves === 0) return;
    this.restarted.push(this.rules.save());
    this.rules.restore("");
    this.finishChange(RESTART_EVENT, _("Restarted."), 240);
  }

  /** @param {MoveEvent[]} events @param {string} letter for the report */
  finishMove(events, letter) {
    this.attempt.record(letter);
    this.position = readPosition(this.rules, this.model.board);

    const heading = HEADINGS[DIRECTIONS.indexOf(this.position.direction)];
    this.finish(listMotions(this.model, events, heading), describeMove(this.model, events, this.position));
  }

  /** @param {string} event @param {string} sentence @param {number} duration */
  finishChange(event, sentence, duration) {
    this.attempt.record(event);
    this.position = readPosition(this.rules, this.model.board);
    this.finish([], `${sentence} ${describePosition(this.model, this.position, 1)}`, duration);
  }

  /**
   * Shows the new position.
   * @param {Motion[]} motions
   * @param {string} sentences
   * @param {number} duration of what the motions leave to do
   */
  finish(motions, sentences, duration = 0) {
    const { position } = this;

    this.view.play([...motions, changeMotion(frameOf(position), duration)]);
    if (this.win && position.moves < this.win.score.moves) this.win = null;
    if (position.solved && !this.win) {
      this.win = { score: position, best: noteWin(this.level, position) };
      this.view.play([winMotion()]);
      sentences += ` ${_("Solved!")} ${describeScore(position)} ${_("Press Enter to go on.")}`;
    }
    announce(sentences);
    this.showCounters();
  }

  showCounters() {
    const { position, win } = this;
    const available = {
      undo: position.moves > 0 || this.restarted.length > 0,
      redo: position.redos > 0,
      restart: position.moves > 0,
    };

    // A disabled button would lose the focus.
    for (const [id, isAvailable] of Object.entries(available)) element(id).setAttribute("aria-disabled", String(!isAvailable));
    element("next").hidden = !win;
    setTexts({ score: win ? `${_("Solved!")} ${describeScore(win.score)}` : describeScore(position) });
    if (!win) this.tell(`${describeGoals(this.model.board, position)} ${describeLimit(this.model.board)}`);
    else if (!store.isLasting) this.tell(_("This win is not saved."), "won");
    else if (compareScores(win.best, win.score) === 0) this.tell(_("That is your best."), "won");
    else this.tell(`${_("Your best:")} ${describeScore(win.best)}`, "won");
  }

  /** @param {string} sentence @param {"" | "blocked" | "won"} mood */
  tell(sentence, mood = "") {
    setTexts({ message: sentence });
    element("controls").className = mood;
  }
}

/**
 * A new node is read out even if it says what the last one did.
 * @param {string} text
 */
function announce(text) {
  element("announcer").replaceChildren(make("p", "", text));
}
