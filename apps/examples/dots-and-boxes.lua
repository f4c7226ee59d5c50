-- Dots are named like b2, and a line by its two dots. A state has a character for each line, and the
-- first player's lead in boxes, which is the payoff at the end.
local params = ...
local size = params("size", "2x2", "boxes across and down, each from 1 to 8")
local width, height = tostring(size):lower():match("^([1-8])x([1-8])$")
assert(width, "size must be from 1x1 to 8x8 boxes")
width, height = tonumber(width), tonumber(height)

-- On a grid twice as fine, dots lie at even x and y, boxes at odd ones, and lines between them.
local lines, line_at = {}, {}
local function dot(x, y) return string.char(("a"):byte() + x // 2) .. y // 2 + 1 end
for y = 0, 2 * height do
  line_at[y] = {}
  for x = 1 - y % 2, 2 * width, 2 do
    local name = dot(x, y) .. dot(x + 1, y + 1)
    lines[#lines + 1] = { x = x, y = y, name = name, mark = y % 2 == 0 and "-" or "|" }
    line_at[y][x] = #lines
  end
end

local function mark_at(drawn, x, y)
  local i = line_at[y] and line_at[y][x]
  return i and drawn:sub(i, i) or "."
end

local function boxes_at(drawn, x, y)
  local sides = mark_at(drawn, x - 1, y) .. mark_at(drawn, x + 1, y)
    .. mark_at(drawn, x, y - 1) .. mark_at(drawn, x, y + 1)
  return sides == "||--" and 1 or 0
end

return {
  name = "Dots and boxes",
  description = "draw lines in turn; whoever closes a box scores it and moves again",
  players = 2,
  start = { drawn = ("."):rep(#lines), lead = 0, turn = 1 },

  turn = function(s) return s.turn end,
  moves = function(s, emit)
    for i in s.drawn:gmatch("()%.") do
      local x, y = lines[i].x, lines[i].y
      local drawn = s.drawn:sub(1, i - 1) .. lines[i].mark .. s.drawn:sub(i + 1)
      local dx, dy = y % 2, x % 2
      local closed = boxes_at(drawn, x - dx, y - dy) + boxes_at(drawn, x + dx, y + dy)
      emit(lines[i].name, {
        drawn = drawn,
        lead = s.lead + (s.turn == 1 and closed or -closed),
        turn = closed > 0 and s.turn or 3 - s.turn,
      })
    end
  end,
  result = function(s)
    if not s.drawn:find("%.") then return s.lead end
  end,
  evaluate = function(s) return s.lead end,

  format = function(s) return ("%s %+d P%d"):format(s.drawn, s.lead, s.turn) end,
  parse = function(text)
    local marks, lead, turn = text:upper():match("^%s*([-|.]+)%s*([-+]?%d%d?)%s*P([12])%s*$")
    assert(marks and #marks == #lines,
      "expected " .. #lines .. " lines of -, | or ., the first player's lead, and P1 or P2")
    local drawn = marks:gsub("()[-|]", function(i) return lines[i].mark end)
    return { drawn = drawn, lead = tonumber(lead), turn = tonumber(turn) }
  end,
  board = function(s)
    local rows = {}
    for y = 0, 2 * height do
      local row = ""
      for x = 0, 2 * width do
        row = row .. (x % 2 + y % 2 == 0 and "+" or mark_at(s.drawn, x, y))
      end
      rows[y + 1] = row:gsub("%.", " ")
    end
    return rows
  end,
}
