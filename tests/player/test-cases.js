// Plays the rule cases on the core's WebAssembly build.
"use strict";

const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const test = require("node:test");

const [wasmPath, cli] = process.argv.slice(2);
const wasm = new WebAssembly.Module(fs.readFileSync(wasmPath));
const core = new WebAssembly.Instance(wasm).exports;

const DIRECTIONS = ["left", "up", "right", "down"];
const REASONS = ["wall", "edge", "post", "spikes", "push-limit", "pit", "gate", "collision", "loop"];
const RESOLVERS = [0, 1];

function start(level, resolver) {
  const code = (layer, x, y) => (layer[y][x] === "-" ? 0 : layer[y][x].toUpperCase().charCodeAt(0));

  core.new_board(level.width, level.height, level.push_limit);
  for (let y = 0; y < level.height; y++)
    for (let x = 0; x < level.width; x++)
      core.set_cell(x, y, level.terrain[y].charCodeAt(x), Number(level.channels[y][x]) || 1,
        code(level.goals, x, y), code(level.pieces, x, y));
  for (const [letter, weight] of Object.entries(level.weights)) core.set_weight(letter.charCodeAt(0), weight);
  core.start(resolver);
}

function readArray(address, wordsPerItem) {
  const [items, length] = new Uint32Array(core.memory.buffer, address, 2);
  return Array.from({ length }, (_, i) => new Int32Array(core.memory.buffer, items + 4 * wordsPerItem * i, wordsPerItem));
}

function readStep(words) {
  const [fromX, fromY, toX, toY, piece] = words;
  const step = { piece: String.fromCharCode(piece), from: [fromX, fromY], to: [toX, toY] };
  const portal = core.get_portal(words.byteOffset);

  return portal ? { ...step, portal: [...new Int32Array(core.memory.buffer, portal, 2)] } : step;
}

function readPieces(level) {
  return level.pieces.map((row, y) => row.replace(/./g, (_, x) => String.fromCharCode(core.get_piece(x, y) || 45)));
}

function playCase(level, expected, resolver) {
  const direction = DIRECTIONS.indexOf(expected.direction);

  start(level, resolver);
  const steps = readArray(core.plan(direction), 7).map(readStep);
  const blockers = readArray(core.get_blockers(), 2).map(([step, reason]) => ({ ...steps[step], reason: REASONS[reason] }));
  assert.deepEqual(steps, expected.legal ? expected.steps : expected.attempted);
  assert.deepEqual(blockers, expected.blockers);

  assert.equal(Boolean(core.move(direction)), expected.legal);
  assert.deepEqual(readPieces(level), expected.pieces_after);
  assert.equal(Boolean(core.undo()), expected.legal);
  assert.deepEqual(readPieces(level), level.pieces);
}

function playCases(name) {
  const base = path.join(__dirname, "..", "rules", name);
  const { levels } = JSON.parse(execFileSync(cli, ["info", "--json", `${base}.skb`]));
  const cases = fs.readFileSync(`${base}.jsonl`, "utf8").trim().split("\n").map(JSON.parse);

  assert.equal(cases.length, levels.length);
  for (const expected of cases)
    for (const resolver of RESOLVERS) playCase(levels[expected.level - 1], expected, resolver);
}

core._initialize();
test("the module imports nothing", () => assert.deepEqual(WebAssembly.Module.imports(wasm), []));
test("the rule cases", () => playCases("cases"));
test("the cases of the mechanics", () => playCases("mechanics"));
