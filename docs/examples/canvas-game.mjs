// A game on the kit and a plain canvas, which keeps its progress. Its page is canvas-game.html.

import { load } from "./kit/sokenban-play.mjs";

const CELL = 64; // pixels
const WAVE = 110; // milliseconds
const LETTERS = ["#e5604d", "#4d9be5", "#58b368", "#b56fd6", "#e58fb8", "#3fbfb4"];
const TERRAINS = {
  "#": ["#6b7385", 1], "!": ["#9aa3b5", 0.3], "^": ["#a32c2c", 0.6], "~": ["#7fb4c9", 1],
  "%": ["#000000", 0.85], "?": ["#7a4fd1", 0.8], "=": ["#8a9a2b", 0.6], "|": ["#8a9a2b", 1],
  "[": ["#6e5238", 1], "/": ["#6e5238", 0.6], "'": ["#10203f", 1],
};

const heading = document.querySelector("h1");
const canvas = document.querySelector("canvas");
const context = canvas.getContext("2d");

/** @type {import("./kit/sokenban-play.mjs").Pack} */
let pack;
/** @type {import("./kit/sokenban-play.mjs").Game} */
let game;
let level = 0;
let changedAt = 0;

const getKey = () => `canvas-game/${pack.levels[level].id || level}`;

function showHeading() {
  heading.textContent = `${level + 1}. ${pack.levels[level].title}${game.solved ? " (solved; N goes on)" : ""}`;
}

/** @param {number} number */
function start(number) {
  if (!pack.levels[number]) return false;
  game = pack.start(number);
  level = number;
  game.restore(localStorage.getItem(getKey()));
  canvas.width = game.width * CELL;
  canvas.height = game.height * CELL;
  showHeading();
  return true;
}

/** @param {KeyboardEvent} event */
function press(event) {
  const key = event.key.toLowerCase();

  if (event.ctrlKey || event.altKey || event.metaKey) return;
  if (key.startsWith("arrow")) game.move(key.slice("arrow".length));
  else if (key === "z") game.undo();
  else if (key === "y") game.redo();
  else if (key === "r") game.restore("");
  else if (key === "n" || key === "p") start(level + (key === "n" ? 1 : -1));
  else return;
  event.preventDefault();
  changedAt = performance.now();
  localStorage.setItem(getKey(), game.save());
  showHeading();
}

/** @type {(x: number, y: number, size: number, colour: string, label?: string | number) => void} */
function drawSquare(x, y, size, colour, label) {
  context.fillStyle = colour;
  context.fillRect((x + (1 - size) / 2) * CELL, (y + (1 - size) / 2) * CELL, size * CELL, size * CELL);
  context.fillStyle = "#181a20";
  if (label) context.fillText(String(label), (x + 0.5) * CELL, (y + 0.5) * CELL);
}

/** A letter's box and its goals share a colour, and so do the pusher and the exits. @param {string} glyph */
function getColour(glyph) {
  if (/[a-z]/i.test(glyph)) return LETTERS[(glyph.toUpperCase().charCodeAt(0) - 65) % LETTERS.length];
  return "@}".includes(glyph) ? "#ffffff" : "#d9a441";
}

function draw() {
  const waves = (performance.now() - changedAt) / WAVE;
  const part = waves % 1;
  const events = game.showWave(Math.floor(waves));

  context.clearRect(0, 0, canvas.width, canvas.height);
  Object.assign(context, { font: "bold 16px sans-serif", textAlign: "center", textBaseline: "middle" });
  for (let y = 0; y < game.height; y++) {
    for (let x = 0; x < game.width; x++) {
      const { terrain, channel, goal, isOpen } = game.cell(x, y);
      const [colour, size] = TERRAINS[terrain] || [];

      drawSquare(x, y, 0.96, "#2a2f3a");
      if (colour) drawSquare(x, y, isOpen ? 0.3 : size, colour, channel);
      if (goal !== "-") drawSquare(x, y, 0.3, getColour(goal));
    }
  }
  for (const piece of game.pieces()) {
    const find = (kind) => events.find((event) => event.kind === kind && event.piece === piece.id);
    const { dx = 0, dy = 0, passage } = find("move") || find("attempt") || {};
    const way = find("attempt") ? (part * (1 - part)) / 2 : passage === "portal" ? Math.round(part) : part;
    const scale = find("fall") ? 1 - part : find("rise") ? part : piece.hasFallen ? 0 : 1;
    const size = scale * ({ "@": 0.6, $: 0.8 }[piece.glyph] || 1);

    for (const tile of piece.tiles) {
      const [x, y] = [piece.x + tile.x, piece.y + tile.y];

      drawSquare(x + dx * way, y + dy * way, size, getColour(piece.glyph));
      if (!piece.hasFallen && game.cell(x, y).isCovered) drawSquare(x + dx * way, y + dy * way, 0.3, "#2a2f3a");
    }
  }
  requestAnimationFrame(draw);
}

async function main() {
  pack = await load(await (await fetch("kit/levels.skb", { cache: "no-cache" })).text());
  start(0);
  while (game.solved && start(level + 1));
  addEventListener("keydown", press);
  draw();
}

main().catch((error) => (heading.textContent = error.message));
