--- Sokenban's rules for LuaJIT and LÖVE. sokenban-play.h describes each call.
--
-- It needs sokenban-play.c as a shared library: libsokenban-play.so, libsokenban-play.dylib or
-- sokenban-play.dll. That may lie beside this file, also inside a .love archive, or be installed.
-- Lists and levels count from 1. Cells, waves and the ids of pieces count from 0, as they do in C.
-- A call that runs out of memory raises an error, and leaves the game as it was.

local ffi = require("ffi")

if not pcall(ffi.typeof, "SkpGame") then -- a game may load its modules again while it runs
  ffi.cdef([[
    typedef struct SkpPack SkpPack;
    typedef struct SkpGame SkpGame;
    typedef struct { int line; char message[128]; } SkpError;
    typedef struct {
      int moves, pushes, redos, direction, goals, covered, pieces, push_limit, out_of_memory;
    } SkpStatus;
    typedef struct { int kind, wave, piece, x, y, dx, dy, passage, entry_x, entry_y, value; } SkpEvent;
    typedef struct { int terrain, channel, goal, piece, is_covered, is_open, is_filled; } SkpCell;
    typedef struct { int x, y; } SkpPoint;
    typedef struct { int glyph, x, y, weight, has_fallen, n_tiles; const SkpPoint *tiles; } SkpPiece;

    SkpPack *skp_pack_new(const char *text, size_t size, SkpError *error);
    void skp_pack_free(SkpPack *pack);
    int skp_pack_count(const SkpPack *pack);
    const char *skp_pack_text(const SkpPack *pack, int level, const char *key);
    const char *skp_pack_key(const SkpPack *pack, int level, int index);
    SkpGame *skp_game_new(const SkpPack *pack, int level, SkpError *error);
    void skp_game_free(SkpGame *game);
    bool skp_game_move(SkpGame *game, int direction);
    bool skp_game_undo(SkpGame *game);
    bool skp_game_redo(SkpGame *game);
    bool skp_game_is_solved(const SkpGame *game);
    void skp_game_status(const SkpGame *game, SkpStatus *status);
    const SkpEvent *skp_game_events(const SkpGame *game, int *count);
    const SkpEvent *skp_game_show_wave(SkpGame *game, int wave, int *count);
    const SkpEvent *skp_game_look_ahead(SkpGame *game, int direction, int *count);
    const char *skp_game_find_walk(SkpGame *game, int x, int y);
    int skp_game_width(const SkpGame *game);
    int skp_game_height(const SkpGame *game);
    int skp_game_piece_at(const SkpGame *game, int x, int y);
    bool skp_game_cell(const SkpGame *game, int x, int y, SkpCell *cell);
    bool skp_game_piece(const SkpGame *game, int id, SkpPiece *piece);
    const char *skp_game_save(SkpGame *game);
    int skp_game_restore(SkpGame *game, const char *text);
  ]])
end

local LIBRARY = ({ Windows = "sokenban-play.dll", OSX = "libsokenban-play.dylib" })[ffi.os] or "libsokenban-play.so"
local BESIDE = (debug.getinfo(1, "S").source:match("^@(.*[/\\])") or "") .. LIBRARY

--- No system loads a library from an archive, so LÖVE gets a copy in the game's save folder.
---@return string
local function find_library()
  local content = love and love.filesystem.read(BESIDE)
  if content then
    local copy = "copy-of-" .. LIBRARY
    if love.filesystem.read(copy) ~= content then
      love.filesystem.remove(copy) -- writing into it would break a game that is still running
      assert(love.filesystem.write(copy, content))
    end
    return love.filesystem.getRealDirectory(copy) .. "/" .. copy
  end
  local path = BESIDE == LIBRARY and "./" .. LIBRARY or BESIDE -- a bare name is sought among the installed
  local file = not love and io.open(path)
  return file and file:close() and path or LIBRARY
end

local C = ffi.load(find_library())

local DIRECTIONS = { [0] = "left", "up", "right", "down" }
local KINDS = { [0] = "move", "fall", "rise", "gate", "attempt", "block", "plate", "goal", "win" }
local PASSAGES = { "portal", "gap" }
local REASONS =
  { [0] = "wall", "edge", "post", "spikes", "push-limit", "pit", "gate", "collision", "loop", "ledge", "gap" }
local RESTORES = { [0] = "failed", "done", "edited" }
local FIELDS = { Id = true, Title = true, Author = true, Notes = true, Solution = true }

local NUMBER_OF_DIRECTION = {}
for number, name in pairs(DIRECTIONS) do
  for _, key in ipairs({ number, name, name:sub(1, 1), name:sub(1, 1):upper() }) do
    NUMBER_OF_DIRECTION[key] = number
  end
end

-- What the calls fill in. All of it is copied before it is handed out.
local count, failure = ffi.new("int[1]"), ffi.new("SkpError")
local status, cell, piece = ffi.new("SkpStatus"), ffi.new("SkpCell"), ffi.new("SkpPiece")

---@alias Direction string|integer "left", "up", "right" or "down", its number from 0, or its letter
---@alias Point {x: integer, y: integer}

---@class Event
---@field kind string "move", "fall", "rise", "gate", "attempt", "block", "plate", "goal" or "win"
---@field wave integer
---@field piece integer
---@field x integer
---@field y integer
---@field dx integer
---@field dy integer
---@field passage string? "portal" or "gap"
---@field entry Point?
---@field value integer
---@field reason string? of a "block"

-- Holds the game whose events are being copied, which might otherwise be collected meanwhile.
local lender = {} -- luacheck: ignore 241

---@param game Game
---@return Event[]
local function copy_events(game, first)
  lender.game = game
  local events = {}
  for i = 1, count[0] do
    local event = first[i - 1]
    events[i] = {
      kind = KINDS[event.kind],
      wave = event.wave,
      piece = event.piece,
      x = event.x,
      y = event.y,
      dx = event.dx,
      dy = event.dy,
      passage = PASSAGES[event.passage],
      entry = event.passage ~= 0 and { x = event.entry_x, y = event.entry_y } or nil,
      value = event.value,
      reason = KINDS[event.kind] == "block" and REASONS[event.value] or nil,
    }
  end
  lender.game = nil
  return events
end

---@param direction Direction
---@return integer
local function number_of(direction)
  return NUMBER_OF_DIRECTION[direction] or error(("%s is no direction"):format(tostring(direction)), 3)
end

---@class Game
---@field width integer
---@field height integer
---@field private handle ffi.cdata*
local Game = {}
Game.__index = Game

---@param game Game
local function check_memory(game)
  C.skp_game_status(game.handle, status)
  assert(status.out_of_memory == 0, "not enough memory")
end

---@param game Game
---@param has_changed boolean
---@return Event[]
local function list_events(game, has_changed)
  if not has_changed then
    check_memory(game)
  end
  return copy_events(game, C.skp_game_events(game.handle, count))
end

---@param direction Direction
---@return Event[]
function Game:move(direction)
  return list_events(self, C.skp_game_move(self.handle, number_of(direction)))
end

---@return Event[]
function Game:undo()
  return list_events(self, C.skp_game_undo(self.handle))
end

---@return Event[]
function Game:redo()
  return list_events(self, C.skp_game_redo(self.handle))
end

---@param direction Direction
---@return Event[]
function Game:look_ahead(direction)
  local first = C.skp_game_look_ahead(self.handle, number_of(direction), count)
  check_memory(self)
  return copy_events(self, first)
end

---@param wave integer
---@return Event[]
function Game:show_wave(wave)
  return copy_events(self, C.skp_game_show_wave(self.handle, math.min(wave, 0x7fffffff), count))
end

---@param x integer
---@param y integer
---@return string? letters
function Game:find_walk(x, y)
  local letters = C.skp_game_find_walk(self.handle, x, y)
  check_memory(self)
  return letters ~= nil and ffi.string(letters) or nil
end

---@return boolean
function Game:is_solved()
  return C.skp_game_is_solved(self.handle)
end

---@return {moves: integer, pushes: integer, redos: integer, direction: string, goals: integer, covered: integer,
---  push_limit: integer}
function Game:status()
  C.skp_game_status(self.handle, status)
  return {
    moves = status.moves,
    pushes = status.pushes,
    redos = status.redos,
    direction = DIRECTIONS[status.direction],
    goals = status.goals,
    covered = status.covered,
    push_limit = status.push_limit,
  }
end

---@param x integer
---@param y integer
---@return string glyph
function Game:piece_at(x, y)
  return string.char(C.skp_game_piece_at(self.handle, x, y))
end

---@param x integer
---@param y integer
---@return {terrain: string, channel: integer, goal: string, piece: integer?, is_covered: boolean, is_open: boolean,
---  is_filled: boolean}
function Game:cell(x, y)
  C.skp_game_cell(self.handle, x, y, cell)
  return {
    terrain = string.char(cell.terrain),
    channel = cell.channel,
    goal = string.char(cell.goal),
    piece = cell.piece >= 0 and cell.piece or nil,
    is_covered = cell.is_covered ~= 0,
    is_open = cell.is_open ~= 0,
    is_filled = cell.is_filled ~= 0,
  }
end

---@return {id: integer, glyph: string, x: integer, y: integer, weight: integer, has_fallen: boolean, tiles: Point[]}[]
function Game:pieces()
  local pieces = {}
  while C.skp_game_piece(self.handle, #pieces, piece) do
    local tiles = {}
    for i = 1, piece.n_tiles do
      tiles[i] = { x = piece.tiles[i - 1].x, y = piece.tiles[i - 1].y }
    end
    table.insert(pieces, {
      id = #pieces,
      glyph = string.char(piece.glyph),
      x = piece.x,
      y = piece.y,
      weight = piece.weight,
      has_fallen = piece.has_fallen ~= 0,
      tiles = tiles,
    })
  end
  return pieces
end

---@return string
function Game:save()
  local text = C.skp_game_save(self.handle)
  check_memory(self)
  return ffi.string(text)
end

---@param text string? without one it only starts again
---@return "done"|"edited"|"failed"
function Game:restore(text)
  local result = C.skp_game_restore(self.handle, text or "")
  check_memory(self)
  return RESTORES[result]
end

---@class Details
---@field id string
---@field title string
---@field author string
---@field notes string
---@field solution string
---@field properties table<string, string>

---@param level integer from 0, or -1 for the pack
---@return Details
local function read_details(handle, level)
  local details = { properties = {} }
  for key in pairs(FIELDS) do
    details[key:lower()] = ffi.string(C.skp_pack_text(handle, level, key))
  end
  for index = 0, math.huge do
    local key = C.skp_pack_key(handle, level, index)
    if key == nil then
      return details
    elseif not FIELDS[ffi.string(key)] then
      details.properties[ffi.string(key)] = ffi.string(C.skp_pack_text(handle, level, key))
    end
  end
end

---@class Pack: Details
---@field levels Details[]
---@field private handle ffi.cdata*
local Pack = {}
Pack.__index = Pack

---@return nil, string message, integer line
local function fail()
  local message = ffi.string(failure.message)
  return nil, failure.line > 0 and ("Line %d: %s"):format(failure.line, message) or message, failure.line
end

---@param level integer from 1
---@return Game?, string? message, integer? line
function Pack:start(level)
  local handle = C.skp_game_new(self.handle, level - 1, failure)
  if handle == nil then
    return fail()
  end
  return setmetatable({
    handle = ffi.gc(handle, C.skp_game_free),
    width = C.skp_game_width(handle),
    height = C.skp_game_height(handle),
  }, Game)
end

---@param text string a text pack
---@return Pack?, string? message, integer? line
local function load(text)
  local handle = C.skp_pack_new(text, #text, failure)
  if handle == nil then
    return fail()
  end

  local pack = read_details(handle, -1)
  pack.handle, pack.levels = ffi.gc(handle, C.skp_pack_free), {}
  for level = 1, C.skp_pack_count(handle) do
    pack.levels[level] = read_details(handle, level - 1)
  end
  return setmetatable(pack, Pack)
end

return { load = load }
