-- The 2x2x2 Rubik's cube in the half-turn metric, turning U, R and F. 3,674,160 states; diameter 11.
-- A state is 8 corners, each a letter for 3 * piece + twist. The parameter scramble=R/U2/F sets the start.
-- The default scramble needs 10 moves (found by a separate two-ended search over these rules).
local params = ...
local faces = {
  U = { { 4, 1, 2, 3, 5, 6, 7, 8 }, { 0, 0, 0, 0, 0, 0, 0, 0 } },
  R = { { 5, 2, 3, 1, 8, 6, 7, 4 }, { 2, 0, 0, 1, 1, 0, 0, 2 } },
  F = { { 2, 6, 3, 4, 1, 5, 7, 8 }, { 1, 2, 0, 0, 2, 1, 0, 0 } },
}
local SOLVED = "ADGJMPSV"
local function turn(s, face)
  local from, twist, out = face[1], face[2], {}
  for i = 1, 8 do
    local v = s:byte(from[i]) - 65
    out[i] = 65 + v - v % 3 + (v + twist[i]) % 3
  end
  return string.char(table.unpack(out))
end
local start = SOLVED
for f, how in params("scramble", "F/R2/U'/R/F2/U/R'/F/U2/R/F'/U/R2/F/U'/R/U/F2/R'/U"):gmatch("([URF])([2']?)") do
  for _ = 1, how == "" and 1 or how == "2" and 2 or 3 do start = turn(start, faces[f]) end
end
return {
  name = "Pocket cube",
  start = start,
  goal = SOLVED,
  reversible = true,
  moves = function(s, emit)
    for _, f in ipairs { "U", "R", "F" } do
      local t = s
      for _, suffix in ipairs { "", "2", "'" } do
        t = turn(t, faces[f])
        emit(f .. suffix, t)
      end
    end
  end,
  solved = function(s) return s == SOLVED end,
}
