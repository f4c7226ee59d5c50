-- Points are 1 to 9, by rows. The move 5 places a man, and 5-9 slides one along a line.
local men = { "X", "O" }
local lines = {
  { 1, 2, 3 }, { 4, 5, 6 }, { 7, 8, 9 }, { 1, 4, 7 }, { 2, 5, 8 }, { 3, 6, 9 }, { 1, 5, 9 }, { 3, 5, 7 },
}
local neighbours = {
  { 2, 4, 5 }, { 1, 3, 5 }, { 2, 5, 6 },
  { 1, 5, 7 }, { 1, 2, 3, 4, 6, 7, 8, 9 }, { 3, 5, 9 },
  { 4, 5, 8 }, { 5, 7, 9 }, { 5, 6, 8 },
}

local function put(points, at, mark) return points:sub(1, at - 1) .. mark .. points:sub(at + 1) end
local function count(points, mark) return select(2, points:gsub(mark, "")) end
local function rows(s) return { s.points:match("(...)(...)(...)") } end

local function moves(s, emit)
  local man, turn = men[s.turn], 3 - s.turn
  for to in s.points:gmatch("()%.") do
    local placed = put(s.points, to, man)
    if count(s.points, man) < 3 then
      emit(tostring(to), { points = placed, turn = turn })
    else
      for _, from in ipairs(neighbours[to]) do
        if s.points:sub(from, from) == man then
          emit(from .. "-" .. to, { points = put(placed, from, "."), turn = turn })
        end
      end
    end
  end
end

local function has_mill(points, man)
  local function owns(at) return points:sub(at, at) == man end
  for _, line in ipairs(lines) do
    if owns(line[1]) and owns(line[2]) and owns(line[3]) then return true end
  end
  return false
end

local function is_blocked(s)
  local blocked = true
  moves(s, function() blocked = false end)
  return blocked
end

return {
  name = "Three men's morris",
  description = "place three men each, then slide them; three in a row wins, and blocked loses",
  players = 2,
  start = { points = ".........", turn = 1 },

  turn = function(s) return s.turn end,
  moves = moves,
  result = function(s)
    if has_mill(s.points, "X") then return 1 end
    if has_mill(s.points, "O") then return -1 end
    if is_blocked(s) then return s.turn == 1 and -1 or 1 end
  end,

  board = rows,
  format = function(s) return table.concat(rows(s), "/") .. " " .. men[s.turn] end,
  parse = function(text)
    local points, mover = text:upper():gsub("[%s/]", ""):match("^([XO.]+)([XO])$")
    assert(points and #points == 9, "expected nine points of X, O or ., and then who is to move")
    assert(count(points, "X") <= 3 and count(points, "O") <= 3, "each side has only three men")
    return { points = points, turn = mover == "X" and 1 or 2 }
  end,
}
