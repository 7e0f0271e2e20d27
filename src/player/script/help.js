// Explains what the boards have, and no more: in full on request, and each thing when it first appears.

/**
 * The picture shows the first cell of `board`. The other cells make that playable.
 * @typedef {{name: string, board: string, text: string}} Topic
 */

/** @param {Model} model @returns {Topic[]} */
function listTopics({ board, shapes }) {
  const boxes = shapes.slice(1);
  const weights = boxes.map(({ weight }) => weight).sort((a, b) => a - b);
  const limit = board.pushLimit || Infinity;
  const hasChains = weights[0] + weights[1] <= limit;
  const isLimited = weights.reduce((sum, weight) => sum + weight, 0) > limit;
  /** @type {[name: string, board: string, text: string | boolean][]} */
  const topics = [
    ["goal", ".@", /[.A-Z]/.test(board.goals) && _("Push a box onto every goal. You cannot pull.")],
    ["exit", "}@", board.hasExit && _("End on an exit, with every goal covered.")],
    ["chain", "$@", hasChains && _("A box pushes the boxes ahead of it.")],
    ["single", "$@", limit === 1 && boxes.length > 1 && _("You can push only one box at a time.")],
    ["limit", "$@", limit > 1 && isLimited && _("The push limit says how many boxes you can move at once.")],
    ["shape", "A@", boxes.some(({ tiles }) => tiles.length > 1) && _("All tiles of one letter are one box, even if they do not touch.")],
    ["letter", "a@A", /[A-Z]/.test(board.goals) && _("A goal with a letter takes only that box.")],
    ["weight", "A@\nSokenban-weights: A=2", isLimited && weights.some((weight) => weight > 1) && _("A heavy box counts as that many toward the push limit.")],
  ];

  for (const [glyph, { help }] of Object.entries(data.terrains)) topics.push([glyph, glyph + PUSHER + glyph, board.terrain.includes(glyph) && help]);
  return topics.flatMap(([name, picture, text]) => (text ? { name, board: picture, text: String(text) } : []));
}

/** @param {HTMLElement} list @param {Topic[]} topics @param {number} size of a picture */
function showTopics(list, topics, size) {
  const canvases = topics.map(() => make("canvas", ""));

  list.replaceChildren(...topics.map(({ text }, i) => make("li", "", canvases[i], text)));
  canvases.forEach((canvas, i) => {
    canvas.style.width = canvas.style.height = size + "px";
    drawSample(canvas, topics[i].board, size, 1);
  });
}

/** @param {Model} model */
function listNewTopics(model) {
  return listTopics(model).filter(({ name }) => !store.get("known").split(" ").includes(name));
}

/** @param {Model} model */
function noteTopicsKnown(model) {
  for (const { name } of listNewTopics(model)) store.set("known", `${store.get("known")} ${name}`);
}

/**
 * They are shown until the player closes them, or wins a level that has them.
 * @param {Model} model
 */
function introduceTopics(model) {
  const topics = listNewTopics(model);
  const steering = { name: "", board: "@", text: isTouchScreen() ? _("Swipe to move, or tap where you want to go.") : _("Move with the arrow keys.") };

  if (!store.get("known")) topics.unshift(steering);
  element("news").hidden = topics.length === 0;
  showTopics(element("news-list"), topics, 28);
  element("close-news").onclick = () => {
    noteTopicsKnown(model);
    element("news").hidden = true;
    focusOn(element("board"));
  };
}

/** @param {Boards} boards */
function showHelp(boards) {
  const topics = playableLevels.flatMap((level) => listTopics(loadModel(boards, level.number - 1)));

  setTexts({
    "help-keys": isTouchScreen()
      ? _("Swipe to move, or tap where you want to go. Two fingers zoom and move the view.")
      : _("Move with the arrows, WASD or a gamepad, or click where you want to go. U or Backspace undoes, Y redoes, R restarts and M mutes. + and − zoom, 0 shows the whole board, and dragging moves the view."),
  });
  showTopics(element("legend"), [...new Map(topics.map((topic) => [topic.name, topic])).values()], 40);
  showDialog("help-dialog", "close-help");
}
