-- A state is a string with a letter for each cell's colour, row by row. A move is named by the
-- colour that it gives to the region at the top left.
local params = ...
local size = math.tointeger(params("size", 14, "cells along a side, from 2 to 30"))
local count = math.tointeger(params("colours", 6, "how many, from 2 to 6"))
local seed = math.tointeger(params("seed", 1, "picks the board"))
assert(size and size >= 2 and size <= 30, "size must be from 2 to 30")
assert(count and count >= 2 and count <= 6, "colours must be from 2 to 6")
assert(seed, "seed must be a whole number")

local colours = { "red", "green", "blue", "yellow", "purple", "orange" }
local letters = ("RGBYPO"):sub(1, count)

local cells = {}
for i = 1, size * size do
  seed = (seed * 214013 + 2531011) & 0x7fffffff
  cells[i] = letters:byte((seed >> 16) % count + 1)
end

local neighbours = {}
for i = 1, size * size do
  local list = {}
  if i > size then list[#list + 1] = i - size end
  if i <= size * size - size then list[#list + 1] = i + size end
  if i % size ~= 1 then list[#list + 1] = i - 1 end
  if i % size ~= 0 then list[#list + 1] = i + 1 end
  neighbours[i] = list
end

local function flooded(board)
  local region, seen = { 1 }, { true }
  for _, from in ipairs(region) do
    local list = neighbours[from]
    for k = 1, #list do
      local to = list[k]
      if not seen[to] and board[to] == board[1] then seen[to], region[#region + 1] = true, to end
    end
  end
  return region
end

local function rows(s)
  local list = {}
  for row in s:gmatch(("."):rep(size)) do list[#list + 1] = row end
  return list
end

return {
  name = "Flood-It",
  description = "recolour the region at the top left until the board is of one colour",
  start = string.char(table.unpack(cells)),
  unit_cost = true,

  moves = function(s, emit)
    local board = { s:byte(1, -1) }
    local region, own = flooded(board), board[1]
    for c = 1, count do
      local letter = letters:byte(c)
      if letter ~= own then
        for k = 1, #region do board[region[k]] = letter end
        emit(colours[c], string.char(table.unpack(board)))
      end
    end
  end,
  solved = function(s) return s == s:sub(1, 1):rep(#s) end,

  format = function(s) return table.concat(rows(s), "/") end,
  parse = function(text)
    local s = text:upper():gsub("[%s/]", "")
    assert(#s == size * size and not s:find("[^" .. letters .. "]"),
      "expected " .. size * size .. " cells, each one of " .. letters)
    return s
  end,
  board = function(s)
    local picture = rows(s)
    for r, row in ipairs(picture) do
      picture[r] = {}
      for c = 1, size do
        local letter = row:sub(c, c)
        picture[r][c] = { letter, shape = "block", colour = colours[letters:find(letter)] }
      end
    end
    return picture
  end,
}
