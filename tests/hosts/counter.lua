-- From 1 to 1000 at the least cost. Its names, its states' texts and its arithmetic are those that
-- hosts tend to get wrong: quotation marks, a shell's signs, UTF-8, and 64-bit integers.
local BIG = 1 << 60
local steps = {
  { "×2", 2.5, function(n) return n * 2 end },
  { "×3", 3.25, function(n) return n * 3 end },
  { '"+1"', 1.125, function(n) return n + 1 end },
  { "$less`7", 1, function(n) return n - 7 end },
}

return {
  start = { n = BIG + 1 },
  moves = function(s, emit)
    for _, step in ipairs(steps) do
      local n = step[3](s.n - BIG)
      if n >= 1 and n <= 1100 then emit(step[1], { n = BIG + n }, step[2]) end
    end
  end,
  solved = function(s) return s.n == BIG + 1000 end,
  format = function(s) return ('"$%d" é'):format(s.n - BIG) end,
  parse = function(text) return { n = BIG + assert(tonumber(text:match('^"%$(%d+)" é$'))) } end,
}
