-- The move 2-3 takes three counters from the second heap.
local params = ...
local first_heaps = params("heaps", "3/4/5", "the counters in each heap")

local function read_heaps(text)
  local heaps = {}
  for word in (text .. "/"):gmatch("%s*(.-)%s*[/,]") do
    assert(word:find("^%d%d?%d?$"), "heaps must be numbers below 1000, as in 3/4/5")
    heaps[#heaps + 1] = tonumber(word)
  end
  return heaps
end

return {
  name = "Nim",
  description = "take any number from one heap; whoever takes the last counter wins",
  players = 2,
  start = { heaps = read_heaps(tostring(first_heaps)), turn = 1 },

  turn = function(s) return s.turn end,
  moves = function(s, emit)
    for i, heap in ipairs(s.heaps) do
      local after = copy(s)
      after.turn = 3 - s.turn
      for taken = 1, heap do
        after.heaps[i] = heap - taken
        emit(i .. "-" .. taken, after)
      end
    end
  end,
  result = function(s)
    if math.max(table.unpack(s.heaps)) == 0 then return s.turn == 1 and -1 or 1 end
  end,
  canonical = function(s)
    table.sort(s.heaps)
    return s
  end,

  format = function(s) return table.concat(s.heaps, "/") .. " P" .. s.turn end,
  parse = function(text)
    local heaps, turn = text:match("^(.*)[Pp]([12])%s*$")
    return { heaps = read_heaps(heaps or text), turn = tonumber(turn or "1") }
  end,
}
