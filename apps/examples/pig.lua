-- The pot is what the player has rolled this turn. Holding banks it, and rolling a 1 loses it.
local params = ...
local target = math.tointeger(params("target", 20, "the score that wins"))
assert(target and target >= 1, "target must be 1 or more")

local function pass(s, banked)
  local scores = copy(s.scores)
  scores[s.player] = scores[s.player] + banked
  return { scores = scores, player = 3 - s.player, pot = 0, rolling = false }
end

local function go_on(s, points, rolling)
  return { scores = s.scores, player = s.player, pot = s.pot + points, rolling = rolling }
end

return {
  name = "Pig",
  description = "roll a die as often as you dare; the first to reach the target wins",
  players = 2,
  start = { scores = { 0, 0 }, player = 1, pot = 0, rolling = false },

  turn = function(s) return s.rolling and "chance" or s.player end,
  moves = function(s, emit)
    if s.rolling then
      emit("1", pass(s, 0), 1)
      for face = 2, 6 do emit(tostring(face), go_on(s, face, false), 1) end
    else
      emit("roll", go_on(s, 0, true))
      if s.pot > 0 then emit("hold", pass(s, s.pot)) end
    end
  end,
  result = function(s)
    if s.scores[s.player] + s.pot >= target then return s.player == 1 and 1 or -1 end
  end,

  -- The lead, with the pot counted as banked, as a share of the target.
  evaluate = function(s)
    local pot = s.player == 1 and s.pot or -s.pot
    return (s.scores[1] - s.scores[2] + pot) / target
  end,

  format = function(s)
    local die = s.rolling and " rolling" or ""
    return ("%d/%d P%d+%d%s"):format(s.scores[1], s.scores[2], s.player, s.pot, die)
  end,
  parse = function(text)
    local first, second, player, pot, die =
      text:lower():gsub("%s", ""):match("^(%d+)/(%d+)p([12])%+(%d+)(%a*)$")
    assert(die == "" or die == "rolling", "expected the scores, then P1 or P2, + and the pot")
    local scores = { tonumber(first), tonumber(second) }
    assert(math.max(scores[1], scores[2]) < target, "banked scores must be below the target")
    return { scores = scores, player = tonumber(player), pot = tonumber(pot), rolling = die ~= "" }
  end,
}
