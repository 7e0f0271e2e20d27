-- A game on the kit and LÖVE 11, which keeps its progress. With the folder `kit` beside this file:
--
--   cc -shared -fPIC -O2 kit/sokenban-play.c -o kit/libsokenban-play.so && love .

local play = require("kit.sokenban-play")

local HELP = "Arrows move, Z undoes, Y redoes, R restarts, and N and P go to the next and previous level."
local WAVE = 0.11 -- seconds
local MARGIN = 48 -- pixels
local LETTERS = { 0xe5604d, 0x4d9be5, 0x58b368, 0xb56fd6, 0xe58fb8, 0x3fbfb4 }
local SIZES = { ["@"] = 0.6, ["$"] = 0.8 }
local TERRAINS = {
  ["#"] = { 0x6b7385, 1 }, ["!"] = { 0x9aa3b5, 0.3 }, ["^"] = { 0xa32c2c, 0.6 }, ["~"] = { 0x7fb4c9, 1 },
  ["%"] = { 0x000000, 0.85 }, ["?"] = { 0x7a4fd1, 0.8 }, ["="] = { 0x8a9a2b, 0.6 }, ["|"] = { 0x8a9a2b, 1 },
  ["["] = { 0x6e5238, 1 }, ["/"] = { 0x6e5238, 0.6 }, ["'"] = { 0x10203f, 1 },
}

local pack = assert(play.load(assert(love.filesystem.read("kit/levels.skb"))))
local game ---@type Game
local level, changed_at = 1, 0

---@return string
local function get_save_name()
  local id = pack.levels[level].id
  return (id ~= "" and love.data.encode("string", "hex", id) or level) .. ".txt"
end

local function show_title()
  local state = game:is_solved() and " (solved; N goes on)" or ""
  love.window.setTitle(("%d. %s%s"):format(level, pack.levels[level].title, state))
end

---@param number integer
local function start(number)
  if not pack.levels[number] then
    return false
  end
  game, level = assert(pack:start(number)), number
  game:restore((love.filesystem.read(get_save_name())))
  show_title()
  return true
end

function love.load()
  love.keyboard.setKeyRepeat(true)
  love.graphics.setBackgroundColor(0.09, 0.1, 0.125)
  start(1)
  repeat until not (game:is_solved() and start(level + 1))
end

---@param key string
function love.keypressed(key)
  if key == "left" or key == "up" or key == "right" or key == "down" then
    game:move(key)
  elseif key == "z" then
    game:undo()
  elseif key == "y" then
    game:redo()
  elseif key == "r" then
    game:restore()
  elseif key == "n" or key == "p" then
    return start(level + (key == "n" and 1 or -1))
  else
    return
  end
  changed_at = love.timer.getTime()
  love.filesystem.write(get_save_name(), game:save())
  show_title()
end

---@type fun(x: number, y: number, size: number, colour: integer, label: integer?)
local function draw_square(x, y, size, colour, label)
  love.graphics.setColor(colour / 0x1000000, colour / 0x10000 % 1, colour / 0x100 % 1)
  love.graphics.rectangle("fill", x + (1 - size) / 2, y + (1 - size) / 2, size, size)
  if label and label > 0 then
    love.graphics.setColor(0, 0, 0)
    love.graphics.print(label, x + 0.42, y + 0.36, 0, 1 / 48)
  end
end

--- A letter's box and its goals share a colour, and so do the pusher and the exits.
---@param glyph string
local function get_colour(glyph)
  if glyph:match("%a") then
    return LETTERS[(glyph:upper():byte() - 65) % #LETTERS + 1]
  end
  return glyph:match("[@}]") and 0xffffff or 0xd9a441
end

---@type fun(piece: table, events: Event[], part: number)
local function draw_piece(piece, events, part)
  local x, y, scale = piece.x, piece.y, piece.has_fallen and 0 or 1
  for _, event in ipairs(events) do
    if event.piece == piece.id then
      local step = event.passage == "portal" and math.floor(part * 2) or part
      local way = ({ move = step, attempt = part * (1 - part) / 2 })[event.kind] or 0
      x, y = x + event.dx * way, y + event.dy * way
      scale = ({ fall = 1 - part, rise = part })[event.kind] or scale
    end
  end
  for _, tile in ipairs(piece.tiles) do
    draw_square(x + tile.x, y + tile.y, scale * (SIZES[piece.glyph] or 1), get_colour(piece.glyph))
    if not piece.has_fallen and game:cell(piece.x + tile.x, piece.y + tile.y).is_covered then
      draw_square(x + tile.x, y + tile.y, 0.3, 0x2a2f3a)
    end
  end
end

function love.draw()
  local wave, part = math.modf((love.timer.getTime() - changed_at) / WAVE)
  local events = game:show_wave(wave)
  local width, height = love.graphics.getDimensions()

  love.graphics.setColor(1, 1, 1)
  love.graphics.print(HELP, 16, 16)
  love.graphics.translate(width / 2, height / 2)
  love.graphics.scale(math.min((width - 2 * MARGIN) / game.width, (height - 2 * MARGIN) / game.height))
  love.graphics.translate(-game.width / 2, -game.height / 2)
  for y = 0, game.height - 1 do
    for x = 0, game.width - 1 do
      local cell = game:cell(x, y)
      local look = TERRAINS[cell.terrain] or { 0, 0 }
      draw_square(x, y, 0.96, 0x2a2f3a)
      draw_square(x, y, cell.is_open and 0.3 or look[2], look[1], cell.channel)
      draw_square(x, y, cell.goal ~= "-" and 0.3 or 0, get_colour(cell.goal))
    end
  end
  for _, piece in ipairs(game:pieces()) do
    draw_piece(piece, events, part)
  end
end
