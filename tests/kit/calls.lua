-- The calls that the seeded games leave out: luajit calls.lua calls.skb. Calls.cs prints the same.

local play = require("sokenban-play")
local pack = assert(play.load(assert(io.open(arg[1], "rb")):read("*a")))
local level, game = pack.levels[1], assert(pack:start(1))

local function say(...)
  print(table.concat({ ... }, " "))
end

say(pack.title, #pack.levels, level.id, level.title, next(level.properties))
say((select(3, play.load("#@$.#\n\n#@<.#"))), pack:start(2) == nil and "refused" or "started")
pack = nil -- luacheck: ignore 311
collectgarbage()

local box, gate = game:pieces()[2], game:cell(6, 2)
say(game.width, game.height, game:piece_at(1, 1), box.glyph, box.x, box.y, box.weight, box.tiles[2].x, box.tiles[2].y)
say(gate.terrain, gate.channel, tostring(gate.is_open), gate.piece or -1, game:cell(5, 1).goal)
say(game:find_walk(1, 3), game:find_walk(0, 0) or "none", game:look_ahead("up")[2].reason)
game:move("R")
say(#game:show_wave(1), game:piece_at(3, 1), #game:show_wave(9), game:piece_at(4, 1))
say(game:restore(game:save() .. "rR"), tostring(game:is_solved()), tostring(game:cell(5, 1).is_covered))

local status = game:status()
say(status.moves, status.pushes, status.redos, status.direction, status.goals, status.covered, status.push_limit)
say(game:restore("nonsense"), game:restore("0000000000000000 dd"), tostring(game:cell(6, 2).is_open))
