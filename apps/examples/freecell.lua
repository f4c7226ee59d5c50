-- Microsoft's deals, with one card to a move: 3-5 is from column to column, 3-a to a free cell, and
-- 3-h home. A pile is a string with a character for each card, from the bottom up.
local params = ...
local deal = math.tointeger(params("deal", 1, "the number of the deal, from 1"))
assert(deal and deal >= 1 and deal < 1 << 31, "deal must be a whole number from 1 to 2147483647")

local RANKS, SUITS = "A23456789TJQK", "CDHS"
local deck, rank, suit, red, name_of, card_named = {}, {}, {}, {}, {}, {}
for i = 0, 51 do
  local card, r, u = string.char(48 + i), i // 4 + 1, i % 4 + 1
  local name = RANKS:sub(r, r) .. SUITS:sub(u, u)
  deck[i + 1], rank[card], suit[card], red[card] = card, r, u, u == 2 or u == 3
  name_of[card], card_named[name] = name, card
end

local function dealt()
  local columns, left, seed = { "", "", "", "", "", "", "", "" }, copy(deck), deal
  for i = 0, 51 do
    seed = (seed * 214013 + 2531011) & 0x7fffffff
    local pick = (seed >> 16) % #left + 1
    columns[i % 8 + 1] = columns[i % 8 + 1] .. left[pick]
    left[pick] = left[#left]
    left[#left] = nil
  end
  return columns
end

local cell_names = { "a", "b", "c", "d" }

-- Emits each move of a card that has been lifted from the column or cell `from`.
local function put_down(s, emit, card, from)
  if s.home[suit[card]] == rank[card] - 1 then
    s.home[suit[card]] = rank[card]
    emit(from .. "-h", s)
    s.home[suit[card]] = rank[card] - 1
  end
  for i, column in ipairs(s.columns) do
    local top = column:sub(-1)
    if i ~= from and (top == "" or rank[top] == rank[card] + 1 and red[top] ~= red[card]) then
      s.columns[i] = column .. card
      emit(from .. "-" .. i, s)
      s.columns[i] = column
    end
  end
  for i, cell in ipairs(s.cells) do
    if cell == "" and type(from) == "number" then
      s.cells[i] = card
      emit(from .. "-" .. cell_names[i], s)
      s.cells[i] = ""
    end
  end
end

local function lift_each(s, emit, piles, names)
  for i, pile in ipairs(piles) do
    if pile ~= "" then
      piles[i] = pile:sub(1, -2)
      put_down(s, emit, pile:sub(-1), names and names[i] or i)
      piles[i] = pile
    end
  end
end

local function cards_left(s) return 52 - s.home[1] - s.home[2] - s.home[3] - s.home[4] end

-- The top card of a suit's home pile, or "".
local function home_card(s, u) return deck[4 * (s.home[u] - 1) + u] or "" end

local function spell(piles)
  local texts = {}
  for i, pile in ipairs(piles) do texts[i] = pile == "" and "." or pile:gsub(".", name_of) end
  return table.concat(texts, "/")
end

local function read_piles(text, count, seen)
  local piles = {}
  for names in (text .. "/"):gmatch("(.-)/") do
    piles[#piles + 1] = names:gsub("%.", ""):gsub("..?", function(name)
      local card = assert(card_named[name], name .. " is no card")
      assert(not seen[card], name .. " comes twice")
      seen[card] = true
      return card
    end)
  end
  assert(#piles == count, "expected " .. count .. " piles in " .. text)
  return piles
end

local function picture(card)
  if card == "" then return { "·", colour = "grey" } end
  local face = name_of[card]:sub(1, 1):gsub("T", "10") .. ({ "♣", "♦", "♥", "♠" })[suit[card]]
  return { face, colour = red[card] and "red" or "ink" }
end

return {
  name = "FreeCell, deal " .. deal,
  description = "build each suit up from its ace, with four free cells to park cards in",
  legend = "The free cells, then the eight columns from the bottom up. The other cards are home.",
  start = { columns = dealt(), cells = { "", "", "", "" }, home = { 0, 0, 0, 0 } },
  unit_cost = true,

  moves = function(s, emit)
    lift_each(s, emit, s.columns)
    lift_each(s, emit, s.cells, cell_names)
  end,
  solved = function(s) return cards_left(s) == 0 end,
  -- The order of the columns does not matter, nor that of the cells.
  canonical = function(s)
    table.sort(s.columns)
    table.sort(s.cells)
    return s
  end,
  -- A guide, not a bound: each card must go home, and one that lies on a lower card is in the way.
  estimate = function(s)
    local in_the_way = 0
    for _, column in ipairs(s.columns) do
      local lowest = 13
      for i = 1, #column do
        local r = rank[column:sub(i, i)]
        if r > lowest then in_the_way = in_the_way + 1 else lowest = r end
      end
    end
    return 3 * cards_left(s) + 5 * in_the_way
  end,

  format = function(s) return spell(s.cells) .. " | " .. spell(s.columns) end,
  parse = function(text)
    local cells, columns = text:upper():gsub("%s", ""):gsub("10", "T"):match("^(.*)|(.*)$")
    assert(cells, "expected the four cells, then |, then the eight columns")
    local seen = {}
    local s = { cells = read_piles(cells, 4, seen), columns = read_piles(columns, 8, seen) }
    for _, cell in ipairs(s.cells) do assert(#cell <= 1, "a free cell holds one card") end
    s.home = { 0, 0, 0, 0 }
    for _, card in ipairs(deck) do
      if not seen[card] then
        assert(s.home[suit[card]] == rank[card] - 1, name_of[card] .. " is missing")
        s.home[suit[card]] = rank[card]
      end
    end
    return s
  end,
  board = function(s)
    local rows = { {}, {}, lines = true }
    for i = 1, 4 do rows[1][i], rows[1][4 + i] = picture(s.cells[i]), picture(home_card(s, i)) end
    for i, column in ipairs(s.columns) do
      for depth = 1, #column do
        rows[2 + depth] = rows[2 + depth] or {}
        rows[2 + depth][i] = picture(column:sub(depth, depth))
      end
    end
    return rows
  end,
}
