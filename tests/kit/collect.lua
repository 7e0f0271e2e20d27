-- A game that nothing refers to must last until its events are copied. Run it with MALLOC_PERTURB_ set.

local play = require("sokenban-play")
local pack = assert(play.load("@$" .. ("~"):rep(200) .. "."))

for _ = 1, 500 do
  for _, events in ipairs({ pack:start(1):move("right"), (pack:start(1):look_ahead("right")) }) do
    assert(events[#events].kind == "win" and events[#events].wave == 200)
  end
end
