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
const { Board, Core } = vm.runInThisContext(`${readScript("board.js")}${readScript("core.js")}({ Board, Core })`);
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

function listEffects(waves, toStep) {
  return waves.flatMap(({ steps, falls, opened, closed }, number) => [
    ...(number > 0 ? [{ kind: "slide", steps: steps.map(toStep) }] : []),
    ...(falls.length > 0 ? [{ kind: "fall", cells: falls.map(({ to }) => toPair(to)) }] : []),
    ...(opened.length + closed.length > 0 ? [{ kind: "gates", opened: opened.map(toPair), closed: closed.map(toPair) }] : []),
  ]);
}

function playCase(level, expected, resolver) {
  const direction = DIRECTIONS.indexOf(expected.direction);
  const shapes = core.load(makeBoard(level));
  const toStep = ({ id, from, to, portal }) => ({
    piece: shapes[id].glyph,
    from: toPair(from),
    to: toPair(to),
    ...(portal && { portal: toPair(portal) }),
  });

  core.restart(resolver);
  const { attempted, blockers, waves } = core.plan(direction);
  assert.deepEqual(attempted.map(toStep), expected.legal ? expected.steps : expected.attempted);
  assert.deepEqual(blockers.map(({ step, reason }) => ({ ...toStep(step), reason })), expected.blockers);
  assert.deepEqual(listEffects(waves, toStep), expected.effects || []);

  assert.equal(core.move(direction), expected.legal);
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
