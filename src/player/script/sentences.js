// Says what happened, for the status line and for a screen reader.

const MOST_NAMED = 4;

/** @param {Cell} cell */
function nameCell({ x, y }) {
  return `${x}, ${y}`;
}

/** @param {Shape} shape */
function namePiece({ glyph }) {
  if (glyph === PUSHER) return _("The pusher");
  return glyph === CRATE ? _("A crate") : _("Box {letter}", { letter: glyph });
}

/**
 * @param {Model} model
 * @param {MoveEvent[]} events of a rejection
 */
function describeRejection({ board, shapes }, events) {
  const sentences = selectEvents(events, "block").map(({ id, value }) => {
    const values = { piece: namePiece(shapes[id]), limit: board.pushLimit };
    /** @type {Record<string, string>} */
    const byReason = {
      wall: _("{piece} hits a wall.", values),
      edge: _("{piece} would leave the board.", values),
      post: _("{piece} hits a post.", values),
      spikes: _("{piece} cannot step on spikes.", values),
      pit: _("{piece} cannot step into a pit.", values),
      gate: _("{piece} hits a closed gate.", values),
      collision: _("{piece} would collide with another piece.", values),
      loop: _("{piece} is caught in a loop.", values),
      "push-limit": _("That is too heavy: the push limit is {limit}.", values),
    };
    return byReason[REASONS[value]];
  });

  return [...new Set(sentences)].slice(0, 2).join(" ");
}

/**
 * @param {Model} model
 * @param {MoveEvent[]} events of a move
 * @param {BoardPosition} position after it
 */
function describeMove({ shapes }, events, position) {
  const moves = selectEvents(events, "move");
  const gates = selectEvents(events, "gate");
  /** @param {MoveEvent[]} some @param {(values: Record<string, string>) => string} say */
  const tell = (some, say) =>
    [...new Set(some.map(({ id }) => id))]
      .slice(0, MOST_NAMED)
      .map((id) => say({ piece: namePiece(shapes[id]), cell: nameCell(position.places[id]) }));
  const standing = moves.filter(({ id }) => !position.places[id].hasFallen);

  return [
    ...tell(moves.filter(({ passage }) => passage === "portal"), (values) => _("{piece} goes through a portal.", values)),
    ...tell(moves.filter(({ wave }) => wave > 0), (values) => _("{piece} slides.", values)),
    ...tell(selectEvents(events, "fall"), (values) => _("{piece} falls into a pit.", values)),
    gates.some(({ value }) => value) ? _("A gate opens.") : "",
    gates.some(({ value }) => !value) ? _("A gate closes.") : "",
    ...tell(standing, (values) => _("{piece} is at {cell}.", values)),
    moves.some(({ id }) => id !== 0) ? describeGoals(position) : "",
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {Board} board */
function describeLimit({ pushLimit }) {
  return pushLimit > 0 ? _("Push limit: {limit}.", { limit: pushLimit }) : "";
}

/** @param {BoardPosition} position */
function describeGoals({ covered, goals }) {
  return _("Goals covered: {covered} of {goals}.", { covered, goals });
}

/**
 * @param {Model} model
 * @param {BoardPosition} position
 * @param {number} most how many pieces to name
 */
function describePosition({ shapes }, position, most) {
  const pieces = position.places
    .slice(0, most)
    .flatMap((place, id) => (place.hasFallen ? [] : _("{piece} is at {cell}.", { piece: namePiece(shapes[id]), cell: nameCell(place) })));

  return [...pieces, describeGoals(position)].join(" ");
}
