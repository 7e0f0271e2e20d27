// Makes every call of the kit's module: node kit-calls.mjs MODULE --json PACK SAVED-GAME...

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [module, , file, ...saves] = process.argv.slice(2);
const { load, PackError } = await import(pathToFileURL(module));
const pack = await load(readFileSync(file));
const error = await load('\n@:\n@"').catch((thrown) => thrown instanceof PackError && thrown.line);
const { title, author, notes, properties, levels } = pack;
console.log(JSON.stringify({ title, author, notes, properties, levels, error }));

for (const [level, saved] of saves.entries()) {
  const game = pack.start(level);
  const { width, height, pushLimit } = game;
  const answers = {
    width,
    height,
    pushLimit,
    ahead: game.lookAhead("up"),
    walk: game.findWalk(1, 2),
    restore: game.restore(saved),
    undo: game.undo(),
    redo: game.redo(),
    move: game.move("right"),
    wave: game.showWave(1),
    cell: game.cell(4, 1),
    pieces: game.pieces(),
    status: game.status(),
    state: game.state(),
    solved: game.solved,
    save: game.save(),
  };
  console.log(JSON.stringify(answers));
  game.free();
}
