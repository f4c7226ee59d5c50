-- A state is one integer, with a bit for each light, row by row. Moves are named like b3.
local params = ...
local size = math.tointeger(params("size", 3, "lights along a side, from 1 to 7"))
assert(size and size >= 1 and size <= 7, "size must be from 1 to 7")

local function bit(row, column)
  if row < 1 or row > size or column < 1 or column > size then return 0 end
  return 1 << (row - 1) * size + column - 1
end

local buttons = {}
for r = 1, size do
  for c = 1, size do
    buttons[#buttons + 1] = {
      name = ("abcdefg"):sub(c, c) .. r,
      flips = bit(r, c) | bit(r - 1, c) | bit(r + 1, c) | bit(r, c - 1) | bit(r, c + 1),
    }
  end
end

local function grid(lights, on)
  local rows = {}
  for r = 1, size do
    rows[r] = {}
    for c = 1, size do rows[r][c] = lights & bit(r, c) ~= 0 and on or "." end
  end
  return rows
end

return {
  name = "Lights Out",
  description = "turn every light off; a press flips one light and its neighbours",
  start = (1 << size * size) - 1,

  moves = function(lights, emit)
    for _, button in ipairs(buttons) do emit(button.name, lights ~ button.flips) end
  end,
  solved = function(lights) return lights == 0 end,

  board = function(lights) return grid(lights, { "O", shape = "block", colour = "yellow" }) end,
  format = function(lights)
    local rows = grid(lights, "O")
    for r, row in ipairs(rows) do rows[r] = table.concat(row) end
    return table.concat(rows, "/")
  end,
  parse = function(text)
    local cells, lights = text:upper():gsub("[%s/]", ""), 0
    assert(#cells == size * size and not cells:find("[^O.]"),
      "expected " .. size * size .. " lights, each O for on or . for off")
    for place in cells:gmatch("()O") do lights = lights | 1 << place - 1 end
    return lights
  end,
}
