// Says what happened, for the status line and for a screen reader.

const MOST_NAMED = 4;

/** @param {Cell} cell */
function nameCell({ x, y }) {
  return `${x}, ${y}`;
}

/** @param {Shape} shape */
function namePiece({ glyph }) {
  return glyph === CRATE ? _("A crate") : _("Box {letter}", { letter: glyph });
}

/** @param {Shape} shape */
function describePlace(shape) {
  const values = { piece: namePiece(shape), cell: nameCell(shape) };

  return shape.glyph === PUSHER ? _("You are at {cell}.", values) : _("{piece} is at {cell}.", values);
}

/** @param {MoveEvent} block of the player's own step */
function describeObstacle({ reason }) {
  /** @type {Record<string, string>} */
  const byReason = {
    wall: _("A wall is in your way."),
    spikes: _("You cannot step on spikes."),
    pit: _("You cannot step into a pit."),
    gate: _("The gate is closed."),
    ledge: _("You cannot climb the ledge from here."),
  };

  return byReason[String(reason)] || _("You cannot walk there.");
}

/**
 * @param {Model} model
 * @param {MoveEvent[]} events of a rejection
 */
function describeRejection({ board, shapes }, events) {
  const sentences = selectEvents(events, "block").map((block) => {
    if (block.piece === 0 && block.reason !== "push-limit") return describeObstacle(block);

    const isOneTooMany = board.pushLimit === 1 && shapes.every(({ weight }) => weight <= 1);
    const values = { piece: namePiece(shapes[block.piece]), limit: board.pushLimit };
    /** @type {Record<string, string>} */
    const byReason = {
      edge: _("{piece} would leave the board.", values),
      collision: _("{piece} would collide with another piece.", values),
      loop: _("{piece} is caught in a loop.", values),
      "push-limit": isOneTooMany ? _("You can push only one box at a time.") : _("That is too heavy: the push limit is {limit}.", values),
    };

    // Any other reason is the terrain's.
    return byReason[String(block.reason)] || fillIn(data.terrains[board.terrain[board.indexOf(findDestination(block))]].refusal, values);
  });

  return [...new Set(sentences)].slice(0, 2).join(" ");
}

/**
 * @param {Model} model
 * @param {MoveEvent[]} events of a move
 * @param {BoardPosition} position after it
 */
function describeMove({ board, shapes }, events, position) {
  const moves = selectEvents(events, "move");
  const gates = selectEvents(events, "gate");
  /** @param {MoveEvent[]} some @param {string} toPlayer @param {(values: Record<string, string>) => string} say */
  const tell = (some, toPlayer, say) =>
    [...new Set(some.map(({ piece }) => piece))]
      .slice(0, MOST_NAMED)
      .map((id) => id === 0 ? toPlayer : say({ piece: namePiece(shapes[id]), cell: nameCell(position.places[id]) }));
  const standing = moves.filter(({ piece }) => !position.places[piece].hasFallen);
  /** @param {number} id @param {Cell} place */
  const isHigh = (id, place) => shapes[id].tiles.some((tile) => isHighGround(board, addCells(place, tile)));
  const changingHeight = moves.filter((move) => isHigh(move.piece, move) !== isHigh(move.piece, findDestination(move)));
  const reachesExit = selectEvents(events, "goal").some((goal) => goal.value && board.goals[board.indexOf(goal)] === EXIT);

  return [
    ...tell(moves.filter(({ passage }) => passage === "portal"), _("You go through a portal."), (values) => _("{piece} goes through a portal.", values)),
    ...tell(moves.filter(({ passage }) => passage === "gap"), _("You squeeze through a gap."), (values) => _("{piece} squeezes through a gap.", values)),
    ...tell(changingHeight.filter((move) => !isHigh(move.piece, move)), _("You go up."), (values) => _("{piece} goes up.", values)),
    ...tell(changingHeight.filter((move) => isHigh(move.piece, move)), _("You come down."), (values) => _("{piece} comes down.", values)),
    ...tell(moves.filter(({ wave }) => wave > 0), _("You slide."), (values) => _("{piece} slides.", values)),
    ...tell(selectEvents(events, "fall"), "", (values) => _("{piece} falls into a pit.", values)),
    gates.some(({ value }) => value) ? _("A gate opens.") : "",
    gates.some(({ value }) => !value) ? _("A gate closes.") : "",
    ...tell(standing, describePlace(position.places[0]), (values) => _("{piece} is at {cell}.", values)),
    reachesExit ? _("You reach an exit.") : "",
    moves.some(({ piece }) => piece !== 0) ? describeGoals(board, position) : "",
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {Board} board */
function describeLimit({ pushLimit }) {
  if (pushLimit === 1) return _("One box at a time.");
  return pushLimit > 0 ? _("Push limit: {limit}.", { limit: pushLimit }) : "";
}

/** @param {Board} board @param {BoardPosition} position */
function describeGoals({ hasExit }, { covered, goals, solved }) {
  const count = goals > 0 || !hasExit ? _("Goals covered: {covered} of {goals}.", { covered, goals }) : "";

  return [count, hasExit && covered === goals && !solved ? _("Go to an exit.") : ""].filter(Boolean).join(" ");
}

/**
 * @param {Model} model
 * @param {BoardPosition} position
 * @param {number} most how many pieces to name
 */
function describePosition({ board }, position, most) {
  const pieces = position.places
    .slice(0, most)
    .flatMap((place) => (place.hasFallen ? [] : describePlace(place)));

  return [...pieces, describeGoals(board, position)].join(" ");
}
