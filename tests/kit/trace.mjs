// The port of trace.c: node trace.mjs MODULE PACK

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const KINDS = ["move", "fall", "rise", "gate", "attempt", "block", "plate", "goal", "win"];
const PASSAGES = [null, "portal", "gap"];

const { load } = await import(pathToFileURL(process.argv[2]));
const pack = await load(readFileSync(process.argv[3]));
const lines = [];
let seed = 1;

for (const level of pack.levels.keys()) {
  const game = pack.start(level);

  for (let turn = 0; turn < 100; turn++) {
    seed = (seed * 16807) % 2147483647;

    const digit = seed % 10;
    const events = digit === 8 ? game.undo() : digit === 9 ? game.redo() : game.move(digit % 4);
    for (const { kind, wave, piece, x, y, dx, dy, passage, entry, value } of events)
      lines.push([KINDS.indexOf(kind), wave, piece, x, y, dx, dy, PASSAGES.indexOf(passage), entry?.x ?? 0, entry?.y ?? 0, value].join(" "));
  }
  lines.push(game.save());
}
console.log(lines.join("\n"));
