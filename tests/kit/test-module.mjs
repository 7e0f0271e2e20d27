// The JavaScript module: the rule cases, and what it adds to the C file. node test-module.mjs MODULE

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { pathToFileURL } from "node:url";

const { load, PackError } = await import(pathToFileURL(process.argv[2]));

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

function listFound(all, pieces) {
  const events = all.filter(({ kind }) => !["plate", "goal", "win"].includes(kind));
  let place = -1;

  return events.flatMap((event, i) => {
    const { kind, wave, piece, dx, dy, passage, entry, value, reason } = event;
    const tiles = pieces[piece].tiles.map(({ x, y }) => [event.x + x, event.y + y]);
    const toStep = ([x, y]) => ({
      piece: pieces[piece].glyph,
      from: [x, y],
      to: [x + dx, y + dy],
      ...(passage && { [passage]: toPair(entry) }),
    });
    const lines = {
      move: tiles.map((tile) => [toStep(tile)]),
      attempt: tiles.map((tile) => [toStep(tile)]),
      block: [[i - events.findIndex((other) => other.kind === "block"), toStep(toPair(event)), reason]],
      fall: tiles.map((tile) => [tile]),
      gate: [[toPair(event), value]],
    };

    if (kind !== events[i - 1]?.kind || wave !== events[i - 1].wave) place++;
    return lines[kind].map((line) => JSON.stringify([place, kind, ...line]));
  }).sort();
}

for (const name of ["cases", "mechanics", "ground"]) {
  test(`the rules' ${name}`, async () => {
    const read = (extension) => readFileSync(new URL(`../rules/${name}.${extension}`, import.meta.url), "utf8");
    const pack = await load(read("skb"));
    const cases = read("jsonl").trim().split("\n").map(JSON.parse);

    assert.equal(cases.length, pack.levels.length);
    for (const expected of cases) {
      const game = pack.start(expected.level - 1);
      const start = game.state();

      assert.deepEqual(listFound(game.move(expected.direction), game.pieces()), listExpected(expected));
      assert.deepEqual(game.state().pieces, expected.pieces_after);
      assert.equal(game.undo().length > 0, expected.legal);
      assert.deepEqual(game.state(), start);
    }
  });
}

test("a pack has its texts", async () => {
  const text = "Collection: Café\nNotes: a\nNotes: b\n\nid: one\n@\n__proto__: kept\nSolution: r";

  for (const form of [text, Buffer.from(text), new TextEncoder().encode(text).buffer]) {
    const { title, notes, levels } = await load(form);

    assert.deepEqual([title, notes, levels.length], ["Café", "a\nb", 1]);
    assert.deepEqual([levels[0].id, levels[0].title, levels[0].solution], ["one", "", "r"]);
    assert.deepEqual(Object.entries(levels[0].properties), [["__proto__", "kept"]]);
  }
});

test("mistakes throw", async () => {
  await assert.rejects(load("@\n&"), { name: "PackError", line: 2, message: 'Line 2: Unknown glyph "&"' });
  await assert.rejects(load(undefined), TypeError);

  const pack = await load("@-\n\n$");
  assert.throws(() => pack.start(1), { line: 3, message: "Line 3: There is no pusher" });
  for (const level of [2, -1, 0.5, "0", undefined, 2 ** 32]) assert.throws(() => pack.start(level), PackError);

  const game = pack.start(0);
  assert.throws(() => game.move("sideways"), TypeError);
  game.free();
  game.free();
  assert.throws(() => game.move("right"), TypeError);
});

test("a wave is shown, and the state stays true", async () => {
  const game = (await load("@$~=|")).start(0);

  assert.deepEqual(game.lookAhead("R"), game.move(2));
  assert.deepEqual(game.showWave(1).map(({ kind }) => kind), ["move", "plate", "gate"]);
  assert.deepEqual(game.state(), { moves: 1, pushes: 1, solved: false, pieces: ["-@-$-"], terrain: ["--~=|"], open: [[4, 0]] });
  assert.deepEqual([game.pieces()[1].x, game.cell(2, 0).piece, game.cell(4, 0).isOpen], [2, 1, false]);
  assert.deepEqual(game.showWave(Infinity), []);
  assert.equal(game.cell(4, 0).isOpen, true);
});

test("games are walked, saved and restored, any number at once", async () => {
  const pack = await load(`@-.\n-$-\n${"-".repeat(1000)}\n\n@#\n--`);
  const games = Array.from({ length: 200 }, () => pack.start(0));

  assert.deepEqual([games[0].findWalk(2, 1), games[0].findWalk(1, 1)], [["right", "right", "down"], null]);
  for (const move of "dr") games[0].move(move);
  assert.deepEqual([games[199].restore(games[0].save()), games[199].state()], ["done", games[0].state()]);
  assert.deepEqual([games[1].restore("nonsense"), games[1].restore(null), games[1].status().moves], ["failed", "done", 0]);
  assert.equal(pack.start(1).restore(games[0].save()), "edited");
});
