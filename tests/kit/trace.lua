-- The port of trace.c: luajit trace.lua PACK

local function number_names(text)
  local numbers, count = {}, 0
  for name in text:gmatch("%S+") do
    numbers[name], count = count, count + 1
  end
  return numbers
end

local KINDS = number_names("move fall rise gate attempt block plate goal win")
local PASSAGES = number_names("none portal gap")

local pack = assert(require("sokenban-play").load(assert(io.open(arg[1], "rb")):read("*a")))
local seed = 1

for level = 1, #pack.levels do
  local game = assert(pack:start(level))

  for _ = 1, 100 do
    seed = seed * 16807 % 2147483647

    local digit = seed % 10
    for _, event in ipairs(digit == 8 and game:undo() or digit == 9 and game:redo() or game:move(digit % 4)) do
      local entry = event.entry or { x = 0, y = 0 }
      print(table.concat({
        KINDS[event.kind], event.wave, event.piece, event.x, event.y, event.dx, event.dy,
        PASSAGES[event.passage or "none"], entry.x, entry.y, event.value,
      }, " "))
    end
  end
  print(game:save())
end
