// One visit to a level. A command goes to the rules at once, and its animation waits its turn.

class Game {
  /**
   * @param {Rules} rules @param {Level} level @param {Place | null} place to go on from
   * @param {boolean} atStart which leaves the place one undo away
   */
  constructor(rules, level, place, atStart) {
    this.rules = rules;
    this.level = level;
    this.model = readModel(rules);
    this.history = new MoveHistory(rules, place ? place.log : "");
    this.savedLength = this.history.log.length;
    if (atStart && this.history.moves > 0) this.history.restart();
    this.position = readPosition(rules, this.model.board);
    this.view = new View(/** @type {HTMLCanvasElement} */ (element("board")), this.model, this.position);
    this.attempt = playtest?.startAttempt(level, place);
    /** @type {Victory | null} while the board stays solved */
    this.win = null;
    /** The way on stays open after a move too many. */
    this.hasWon = false;
    this.completesGame = false;
    if (this.history.log.length > this.savedLength) this.notePosition();
  }

  open() {
    const { level, model } = this;
    const number = _("Level {number} of {count}", { number: level.number, count: pack.levels.length });
    const notice = `${describeLimit(model.board)} ${playtest ? playtest.notice : ""}`;

    setTexts({
      "level-title": getLevelTitle(level),
      "level-details": [number, level.chapter, level.author].filter(Boolean).join(" · "),
      "level-notes": level.notes,
    });
    element("hint").hidden = !level.hint;
    element("next").hidden = true;
    noteLastLevel(level);
    introduceTopics(model);
    this.finish([], `${getLevelTitle(level)}. ${describePosition(model, this.position, 20)} ${notice}`);
    if (playtest && this.position.moves === 0) this.tell(notice);
    this.view.refresh();
    focusOn(this.view.canvas);
  }

  close() {
    this.attempt?.record();
    this.view.close();
    this.rules.free();
    hideVictory();
  }

  /** @returns {Level | undefined} none where the ending comes */
  findNext() {
    return this.completesGame ? undefined : new Progress().findNext(this.level);
  }

  goOn() {
    if (!this.hasWon) return;
    const next = this.findNext();

    goTo(next);
    if (!next) showEnding();
  }

  /** @param {number} direction @param {boolean} continuesWalk */
  move(direction, continuesWalk = false) {
    const events = this.history.move(direction);

    if (this.history.moves > this.position.moves) {
      if (continuesWalk) this.history.join();
      this.finishMove(events);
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

  /** @param {Cell} cell */
  goTo(cell) {
    const [pusher] = this.position.places;
    if (!this.model.board.contains(cell) || distanceBetween(pusher, cell) === 0) return;

    const way = findWay(this.rules, pusher, cell);
    const earlierWin = this.win;
    // A walk that wins on an exit ends there.
    for (let i = 0; i < way.length && (!this.win || this.win === earlierWin); i++) this.move(way[i], i > 0);
    if (way.length === 0) this.refuse(_("You cannot walk there."));
  }

  /** @param {boolean} isHeld and so stops at a restart */
  undo(isHeld) {
    if (!this.history.canUndo || (isHeld && this.position.moves === 0)) return;
    do this.history.undo();
    while (this.history.isWithinWalk);
    this.finishChange(_("Undone."), 100);
  }

  redo() {
    if (this.position.redos === 0) return;
    do this.finishMove(this.history.redo());
    while (this.history.isWithinWalk);
  }

  restart() {
    if (this.position.moves === 0) return;
    this.history.restart();
    this.finishChange(_("Restarted."), 240);
  }

  /** @param {MoveEvent[]} events */
  finishMove(events) {
    this.notePosition();

    const heading = HEADINGS[DIRECTIONS.indexOf(this.position.direction)];
    this.finish(listMotions(this.model, events, heading), describeMove(this.model, events, this.position));
  }

  /** @param {string} sentence @param {number} duration */
  finishChange(sentence, duration) {
    this.notePosition();

    const motion = { ...changeMotion(frameOf(this.position), duration), sounds: ["undo"], watched: 0 };
    this.finish([motion], `${sentence} ${describePosition(this.model, this.position, 1)}`);
  }

  notePosition() {
    const { log } = this.history;

    this.position = readPosition(this.rules, this.model.board);
    this.attempt?.record(log.slice(this.savedLength));
    this.savedLength = log.length;
    savePlace(this.level, { log, isSolved: this.position.solved, attempt: this.attempt ? this.attempt.key : "" });
  }

  /**
   * Shows the new position.
   * @param {Motion[]} motions @param {string} sentences
   */
  finish(motions, sentences) {
    const { position } = this;

    this.view.play([...motions, changeMotion(frameOf(position), 0)]);
    if (this.win && (!position.solved || position.moves < this.win.score.moves)) this.win = null;
    if (!this.win) hideVictory();
    if (position.solved && !this.win) {
      this.noteVictory();
      sentences += ` ${_("Solved!")} ${describeScore(position)} ${_("Press Enter to go on.")}`;
    }
    announce(sentences);
    this.showCounters();
  }

  noteVictory() {
    const wasComplete = new Progress().isComplete;
    const win = { score: this.position, best: noteWin(this.level, this.position) };

    this.win = win;
    this.hasWon = true;
    if (!wasComplete && new Progress().isComplete) this.completesGame = true;
    noteTopicsKnown(this.model);

    const onStart = () => {
      setTexts({ "next-label": this.findNext() ? _("Next Level") : _("The End") });
      element("next").hidden = false;
      element("hint").hidden = true;
      if (this.win === win) showVictory(this.level, win);
    };
    this.view.play([{ ...winMotion(), onStart }]);
  }

  showCounters() {
    const { position } = this;
    const { board } = this.model;
    const available = { undo: this.history.canUndo, redo: position.redos > 0, restart: position.moves > 0 };

    // A disabled button would lose the focus.
    for (const [id, isAvailable] of Object.entries(available)) element(id).setAttribute("aria-disabled", String(!isAvailable));
    setTexts({ score: describeScore(position) });
    this.tell(`${describeGoals(board, position)} ${describeLimit(board)} ${describePar(this.level)}`);
  }

  /** @param {string} sentence @param {"" | "blocked"} mood */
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
