-- Two players take one to three matches in turn, and whoever takes the last wins. The second
-- player is scripted, and its noise gives the first a chance even from a lost position.
local params = ...
local matches = math.tointeger(params("matches", 12, "how many there are at the start"))
if not matches or matches < 1 then error("matches must be a whole number from 1") end
local w = { greed = 5, ["leaves a four"] = 20, easy = 30, normal = 15, hard = 5 }

return {
  name = "Matchsticks",
  description = "Take the last match, against a scripted opponent",
  players = 2,
  player_names = { "the player", "the dealer" },
  acyclic = true,
  scripted = true,
  start = { left = matches, turn = 1 },
  turn = function(s) return s.turn end,
  result = function(s)
    if s.left == 0 then return s.turn == 1 and -1 or 1 end
  end,
  moves = function(s, emit)
    for n = 1, math.min(3, s.left) do
      emit("take-" .. n, { left = s.left - n, turn = 3 - s.turn })
    end
  end,

  weights = w,
  rules = { { force = "takes the last" }, { reward = "leaves a four" } },
  score = function(s, propose, skill)
    for n = 1, math.min(3, s.left) do
      propose("take-" .. n, {
        greed = n,
        ["takes the last"] = n == s.left,
        ["leaves a four"] = (s.left - n) % 4 == 0,
      })
    end
    return { noise = w[skill] or w.normal }
  end,
}
