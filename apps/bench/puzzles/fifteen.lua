-- The 15-puzzle as rows, shuffled by legal moves, with no estimate.
local params = ...
local x = params("seed", 1)
local steps = { { "up", -1, 0 }, { "down", 1, 0 }, { "left", 0, -1 }, { "right", 0, 1 } }
local start = { rows = { { 1, 2, 3, 4 }, { 5, 6, 7, 8 }, { 9, 10, 11, 12 }, { 13, 14, 15, 0 } }, r = 4, c = 4 }
local function slide(s, step)
  local r, c = s.r + step[2], s.c + step[3]
  if r < 1 or r > 4 or c < 1 or c > 4 then return false end
  s.rows[s.r][s.c], s.rows[r][c], s.r, s.c = s.rows[r][c], 0, r, c
  return true
end
for _ = 1, 2000 do
  x = (x * 1103515245 + 12345) & 0x7fffffff
  slide(start, steps[(x >> 12) % 4 + 1])
end
return {
  start = start,
  goal = { rows = { { 1, 2, 3, 4 }, { 5, 6, 7, 8 }, { 9, 10, 11, 12 }, { 13, 14, 15, 0 } }, r = 4, c = 4 },
  moves = function(s, emit)
    for _, step in ipairs(steps) do
      local t = copy(s)
      if slide(t, step) then emit(step[1], t) end
    end
  end,
  solved = function(s)
    for i = 1, 15 do if s.rows[(i + 3) // 4][(i - 1) % 4 + 1] ~= i then return false end end
    return true
  end,
}
