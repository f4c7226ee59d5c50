-- Priests and devils. Change a number or a rule, and watch the graph.
local priests, devils, seats = 3, 3, 2

local function eaten(p, d) return p > 0 and d > p end

return {
  name = "Priests and devils",
  legend = "P is a priest, D a devil and ~ the river. B is the boat.",

  -- Those on the near bank, and whether the boat is there.
  start = { p = priests, d = devils, boat = true },

  moves = function(s, emit)
    local way = s.boat and -1 or 1
    local p_here = s.boat and s.p or priests - s.p
    local d_here = s.boat and s.d or devils - s.d
    for p = 0, math.min(p_here, seats) do
      for d = p == 0 and 1 or 0, math.min(d_here, seats - p) do
        emit(("P"):rep(p) .. ("D"):rep(d),
          { p = s.p + way * p, d = s.d + way * d, boat = not s.boat })
      end
    end
  end,

  solved = function(s) return s.p + s.d == 0 end,
  lost = function(s)
    return eaten(s.p, s.d) or eaten(priests - s.p, devils - s.d)
  end,

  label = function(s)
    local function bank(p, d) return ("P"):rep(p) .. ("D"):rep(d) end
    return bank(s.p, s.d) .. (s.boat and " B~ " or " ~B ")
      .. bank(priests - s.p, devils - s.d)
  end,
}
