// Plays the moves of bench-kit.c on the kit's module: node bench-kit.mjs MODULE PACK

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [N_RUNS, N_GAMES, MOVES_PER_GAME] = [7, 200, 2000];
const { load } = await import(pathToFileURL(process.argv[2]));
const pack = await load(readFileSync(process.argv[3]));

let seed = 1;
const chooseDirection = () => ["left", "up", "right", "down"][(seed = (seed * 16807) % 2147483647) % 4];
const games = Array.from({ length: N_GAMES }, () => Array.from({ length: MOVES_PER_GAME }, chooseDirection));

function measure(level) {
  const game = pack.start(level);
  let [microseconds, events] = [0, 0];

  for (const directions of games) {
    const start = process.cpuUsage();
    for (const direction of directions) events += game.move(direction).length;
    const { user, system } = process.cpuUsage(start);
    microseconds += user + system;
    game.restore("");
  }
  return { speed: (N_GAMES * MOVES_PER_GAME) / microseconds, events: events / (N_GAMES * MOVES_PER_GAME) };
}

for (const [level, { title }] of pack.levels.entries()) {
  const [{ speed, events }] = Array.from({ length: N_RUNS }, () => measure(level)).sort((a, b) => b.speed - a.speed);
  console.log(`${title}, million moves/s: Node ${speed.toFixed(1)}, with ${events.toFixed(1)} events a move`);
}
