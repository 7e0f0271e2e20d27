// Loads the JSON maps that the command writes with Phaser's own parser.
"use strict";

const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const test = require("node:test");
const zlib = require("node:zlib");

const [cli, modules] = process.argv.slice(2).map((name) => path.resolve(name));
const source = path.join(modules, "phaser/src");
const skip = !fs.existsSync(source) && "Phaser is not installed; build-aux/test does that";

const folder = fs.mkdtempSync(path.join(os.tmpdir(), "sokenban-phaser-"));
process.on("exit", () => fs.rmSync(folder, { recursive: true }));

const PACK = "Title: Yard\nPush-limit: 2\n#####\n#@$.#\n#Aa~#\n#####\n";
const PIECES = ["- - - - -", "- pusher crate - -", "- boxA - - -", "- - - - -"];

const read = (name) => fs.readFileSync(path.join(folder, name), "utf8");
const convert = (...args) => execFileSync(cli, ["convert", ...args], { cwd: folder });

function write(name, text) {
  fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
  fs.writeFileSync(path.join(folder, name), text);
}

function load(name) {
  // This module asks the browser what it can do, which the parser never looks at.
  require.cache[path.join(fs.realpathSync(source), "device/index.js")] = { exports: {}, loaded: true };
  return require(path.join(source, "tilemaps/parsers/tiled/ParseJSONTiled.js"))(name, JSON.parse(read(name)), false);
}

// A layer's rows, with each tile's class and letter as a game finds them.
function describe(map, name) {
  const describeTile = ({ index }) => {
    const tileset = map.tilesets.find((each) => each.containsTileIndex(index));
    return tileset ? tileset.getTileData(index).type + (tileset.getTileProperties(index)?.letter ?? "") : "-";
  };

  return map.layers.find((layer) => layer.name === name).data.map((row) => row.map(describeTile).join(" "));
}

function makeTmx() {
  write("pack.skb", PACK);
  fs.rmSync(path.join(folder, "plain.tmx"), { force: true });
  convert("pack.skb", "plain.tmx");
  return read("plain.tmx");
}

test("a new map", { skip }, () => {
  write("pack.skb", PACK);
  convert("pack.skb", "new.json");
  const map = load("new.json");

  assert.deepEqual(describe(map, "pieces"), PIECES);
  assert.equal(describe(map, "goals")[2], "- - goalA - -");
  assert.equal(describe(map, "terrain")[2], "wall floor floor sokenban-ice wall");
  assert.deepEqual(
    map.properties.map(({ name, value }) => [name, value]).filter(([name]) => name !== "sokenban-format"),
    [["title", "Yard"], ["push-limit", 2]],
  );
});

test("a map with compressed layers", { skip }, () => {
  const compress = (_, cells) => {
    const bytes = Buffer.alloc(4 * cells.split(",").length);

    cells.split(",").forEach((gid, i) => bytes.writeUInt32LE(Number(gid), 4 * i));
    return `<data encoding="base64" compression="zlib">${zlib.deflateSync(bytes).toString("base64")}`;
  };

  write("packed.tmx", makeTmx().replace(/<data encoding="csv">([^<]*)/g, compress));
  convert("packed.tmx", "packed.tmj");
  assert.deepEqual(describe(load("packed.tmj"), "pieces"), PIECES);
});

test("a map with tilesets in files, and art", { skip }, () => {
  const tmx = makeTmx();
  const [own] = tmx.match(/<tileset .*<\/tileset>/s);
  const art = { type: "tileset", name: "art", image: "art.png", imagewidth: 32, imageheight: 32 };
  const references = '<tileset firstgid="1" source="sets/own.tsx"/><tileset firstgid="200" source="sets/art.tsj"/>';
  const lamps = '<objectgroup name="lamps"><object name="lamp" gid="2147483848" x="1e-08" y="32"/></objectgroup>';

  write("sets/own.tsx", own.replace(' firstgid="1"', ""));
  write("sets/art.tsj", JSON.stringify({ ...art, tilewidth: 32, tileheight: 32, tilecount: 1, columns: 1 }));
  write("outside.tmx", tmx.replace(own, references).replace("</map>", `${lamps}</map>`));
  convert("outside.tmx", "outside.tmj");
  const map = load("outside.tmj");
  const [lamp] = map.objects[0].objects;

  assert.deepEqual(describe(map, "pieces"), PIECES);
  assert.deepEqual([lamp.gid, lamp.flippedHorizontal, lamp.x], [200, true, 1e-8]);
  assert.equal(map.tilesets.find((tileset) => tileset.containsTileIndex(lamp.gid)).name, "art");
  assert.deepEqual(
    JSON.parse(read("outside.tmj")).tilesets.map((tileset) => tileset.image),
    ["sets/sokenban-tiles.png", "sets/art.png"],
  );
});
