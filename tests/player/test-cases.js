// Plays the rule cases on the core's WebAssembly build, through the script's own binding.
"use strict";

const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const test = require("node:test");
const vm = require("node:vm");

const [wasmPath, cli] = process.argv.slice(2);
const wasm = new WebAssembly.Module(fs.readFileSync(wasmPath));
const readScript = (name) => fs.readFileSync(path.join(__dirname, "../../src/player/script", name), "utf8");
const { Board, Core, REASONS } = vm.runInThisContext(`${readScript("board.js")}${readScript("core.js")}({ Board, Core, REASONS })`);
const core = new Core(wasm);

const DIRECTIONS = ["left", "up", "right", "down"];
const RESOLVERS = [0, 1];

function makeBoard(level) {
  const weights = Object.entries(level.weights).map((entry) => entry.join("="));
  const layers = [level.terrain, level.goals, level.pieces, level.channels].map((rows) => rows.join(""));

  return new Board([`${level.width} ${level.height} ${level.push_limit}`, weights.join(" "), ...layers].join("\n"));
}

function readPieces(level) {
  return level.pieces.map((row, y) => row.replace(/./g, (_, x) => core.getPiece({ x, y })));
}

function toPair({ x, y }) {
  return [x, y];
}

/** What a case says of each tile and gate, as lines that start with their place in playing order. */
function listExpected({ legal, steps, attempted, blockers, effects = [] }) {
  const runs = [
    legal ? steps.map((step) => ["move", step]) : attempted.map((step) => ["attempt", step]),
    ...(legal ? [] : [blockers.map(({ reason, ...step }, i) => ["block", i, step, reason])]),
    ...effects.map(({ steps = [], cells = [], opened = [], closed = [] }) => [
      ...steps.map((step) => ["move", step]),
      ...cells.map((cell) => ["fall", cell]),
      ...opened.map((cell) => ["gate", cell, 1]),
      ...closed.map((cell) => ["gate", cell, 0]),
    ]),
  ];
  return runs.flatMap((run, place) => run.map((line) => JSON.stringify([place, ...line]))).sort();
}

function listFound(events, shapes) {
  let place = -1;

  return events.flatMap(({ kind, wave, id, cell, offset, passage, entry, value }, i) => {
    const tiles = shapes[id].tiles.map(({ x, y }) => [cell.x + x, cell.y + y]);
    const toStep = ([x, y]) => ({
      piece: shapes[id].glyph,
      from: [x, y],
      to: [x + offset.x, y + offset.y],
      ...(passage && { [passage]: toPair(entry) }),
    });
    const lines = {
      move: tiles.map((tile) => [toStep(tile)]),
      attempt: tiles.map((tile) => [toStep(tile)]),
      block: [[i - events.findIndex((event) => event.kind === "block"), toStep(toPair(cell)), REASONS[value]]],
      fall: tiles.map((tile) => [tile]),
      gate: [[toPair(cell), value]],
    };

    if (kind !== events[i - 1]?.kind || wave !== events[i - 1].wave) place++;
    return lines[kind].map((line) => JSON.stringify([place, kind, ...line]));
  }).sort();
}

function playCase(level, expected, resolver) {
  const shapes = core.load(makeBoard(level));

  core.restart(resolver);
  assert.equal(core.move(DIRECTIONS.indexOf(expected.direction)), expected.legal);
  assert.deepEqual(listFound(core.getEvents(), shapes), listExpected(expected));
  assert.deepEqual(readPieces(level), expected.pieces_after);
  assert.equal(core.undo(), expected.legal);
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

test("the module imports nothing", () => assert.deepEqual(WebAssembly.Module.imports(wasm), []));
test("the rule cases", () => playCases("cases"));
test("the cases of the mechanics", () => playCases("mechanics"));
test("the cases of exits, ledges and gaps", () => playCases("ground"));
