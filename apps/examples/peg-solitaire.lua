-- The English board. A state is one integer, with a bit for each place of a 7 by 7 grid, row by
-- row. The move d2-d4 jumps the peg on d2 over d3.
local function is_hole(row, column)
  local inside = row >= 0 and row < 7 and column >= 0 and column < 7
  return inside and (row >= 2 and row <= 4 or column >= 2 and column <= 4)
end
local function bit(row, column) return 1 << row * 7 + column end
local function name(row, column) return ("abcdefg"):sub(column + 1, column + 1) .. row + 1 end

local holes, full, jumps = {}, 0, {}
for r = 0, 6 do
  for c = 0, 6 do
    if is_hole(r, c) then
      holes[#holes + 1], full = bit(r, c), full | bit(r, c)
      for _, step in ipairs { { 0, 1 }, { 1, 0 }, { 0, -1 }, { -1, 0 } } do
        local to_r, to_c = r + 2 * step[1], c + 2 * step[2]
        if is_hole(to_r, to_c) then
          local pegs = bit(r, c) | bit(r + step[1], c + step[2])
          jumps[#jumps + 1] =
            { name = name(r, c) .. "-" .. name(to_r, to_c), pegs = pegs, line = pegs | bit(to_r, to_c) }
        end
      end
    end
  end
end
local centre = bit(3, 3)

local function grid(pegs, peg, empty)
  local rows = {}
  for r = 0, 6 do
    local row = {}
    for c = 0, 6 do row[c + 1] = not is_hole(r, c) and "" or pegs & bit(r, c) ~= 0 and peg or empty end
    rows[r + 1] = row
  end
  return rows
end

return {
  name = "Peg solitaire",
  description = "jump pegs over each other to remove them, until one is left in the centre",
  legend = "The rows of holes, with o for a peg.",
  start = full ~ centre,
  unit_cost = true,
  acyclic = true,

  moves = function(pegs, emit)
    for i = 1, #jumps do
      local jump = jumps[i]
      if pegs & jump.line == jump.pegs then emit(jump.name, pegs ~ jump.line) end
    end
  end,
  solved = function(pegs) return pegs == centre end,
  -- Each jump removes one peg, so every plan from a state is as long as any other.
  admissible = true,
  estimate = function(pegs)
    local count = 0
    while pegs ~= 0 do pegs, count = pegs & pegs - 1, count + 1 end
    return math.max(count - 1, 0)
  end,

  board = function(pegs) return grid(pegs, { shape = "disc", colour = "blue" }, "·") end,
  format = function(pegs)
    local rows = grid(pegs, "o", ".")
    for r, row in ipairs(rows) do rows[r] = table.concat(row) end
    return table.concat(rows, "/")
  end,
  parse = function(text)
    local cells, pegs = text:lower():gsub("[%s/]", ""), 0
    assert(#cells == #holes and not cells:find("[^o.]"), "expected 33 holes, each o for a peg or .")
    for place in cells:gmatch("()o") do pegs = pegs | holes[place] end
    return pegs
  end,
}
