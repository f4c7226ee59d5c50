-- A state is a list of tubes. A tube is a string with a letter for each unit, from the bottom up.
local params = ...
local tubes = params("tubes", "RGBR/GBRG/BRGB/./.", "the start, written as a state")
local height = math.tointeger(params("height", 4, "the layers that a tube holds"))
assert(height and height >= 1 and height <= 64, "height must be from 1 to 64")

local colours = { R = "red", G = "green", B = "blue", Y = "yellow", O = "orange", P = "purple" }

-- Gives each name in a list, such as red or 12, a sign of its own: its initial, if that is free.
local function sign_giver(text)
  local signs, taken = {}, {}
  for sign in text:gmatch("%f[%w]%w%f[%W]") do signs[sign], taken[sign] = sign, true end
  return function(name)
    if not signs[name] then
      for sign in (name .. "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"):gmatch("%w") do
        if not signs[name] and not taken[sign] then signs[name], taken[sign] = sign, true end
      end
    end
    return assert(signs[name], "there are more than 36 colours")
  end
end

-- Reads RGB./GG../. and 1212/2121/./., and lists such as [[red, blue], [blue, red], []].
local function parse(text)
  local tubes = {}
  text = text:upper()
  local is_list = text:find("[][,]")
  if is_list then
    local sign_of = sign_giver(text)
    text = text:gsub("^%s*%[%s*(%[.*%])%s*%]%s*$", "%1"):gsub("%]%s*,?%s*%[", "/")
      :gsub("%w+", sign_of):gsub("[][,\"']", "")
  end
  for tube in (text:gsub("%s", "") .. "/"):gmatch("(.-)/") do
    assert(tube:find("^%w*%.*$") and #tube <= height,
      "expected tubes of up to " .. height .. " letters or digits, with / between them")
    tubes[#tubes + 1] = tube:match("%w*")
  end
  -- Where every tube would be full, 0 is an empty place and no colour.
  if #table.concat(tubes) == #tubes * height then
    for i, tube in ipairs(tubes) do tubes[i] = tube:gsub("0", "") end
  end
  return tubes
end

-- Swaps the units of two places at random, so many times. Full tubes come first.
local function stirred(s, swaps)
  local units = { table.concat(s):byte(1, -1) }
  for _ = 1, #units > 0 and swaps or 0 do
    local i, j = math.random(#units), math.random(#units)
    units[i], units[j] = units[j], units[i]
  end
  local all = string.char(table.unpack(units))
  for i = 1, #s do s[i] = all:sub((i - 1) * height + 1, i * height) end
  return s
end

local function padded(tube) return tube .. ("."):rep(height - #tube) end

-- How many units of the top colour can run into a tube that is empty or has it on top too.
local function flow(from, to)
  return math.min(#from:match(from:sub(-1) .. "+$"), height - #to)
end

return {
  name = "Water sort",
  description = "pour like on like until each colour fills a tube of its own",
  start = parse(tostring(tubes)),

  moves = function(s, emit)
    local tops, with_room = {}, {}
    for i = 1, #s do
      tops[i] = s[i]:byte(-1) or false
      if #s[i] < height then with_room[#with_room + 1] = i end
    end
    for i = 1, #s do
      for k = 1, tops[i] and #with_room or 0 do
        local j = with_room[k]
        if i ~= j and (tops[j] == tops[i] or not tops[j]) then
          local from, to = s[i], s[j]
          local units = flow(from, to)
          s[i], s[j] = from:sub(1, -units - 1), to .. from:sub(-units)
          emit(i .. "-" .. j, s)
          s[i], s[j] = from, to
        end
      end
    end
  end,
  solved = function(s)
    for _, tube in ipairs(s) do
      if tube ~= tube:sub(1, 1):rep(height) then return false end
    end
    return true
  end,
  -- The order of the tubes does not matter.
  canonical = function(s)
    table.sort(s)
    return s
  end,

  deal = function(s) return stirred(s, 4 * height * #s) end,
  mutate = function(s) return stirred(s, 1) end,

  parse = parse,
  format = function(s)
    local texts = {}
    for i, tube in ipairs(s) do texts[i] = padded(tube) end
    return table.concat(texts, "/")
  end,
  board = function(s)
    local rows = {}
    for row = 1, height do
      rows[row] = {}
      for i, tube in ipairs(s) do
        local unit = padded(tube):sub(-row, -row)
        rows[row][i] = unit == "." and unit or { unit, shape = "block", colour = colours[unit] }
      end
    end
    return rows
  end,
}
-- same-rules 81e0754b1a10cac8 75ed1a8140912609
