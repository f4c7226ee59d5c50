-- A state is a list of tubes. A tube is a string with a letter for each unit, from the bottom up.
local params = ...
local tubes = params("tubes", "RGBR/GBRG/BRGB/./.", "the start, written as a state")
local height = math.tointeger(params("height", 4, "the layers that a tube holds"))
assert(height and height >= 1 and height <= 64, "height must be from 1 to 64")

local colours = { R = "red", G = "green", B = "blue", Y = "yellow", O = "orange", P = "purple" }

local function parse(text)
  local tubes = {}
  for tube in (text:upper():gsub("%s", "") .. "/"):gmatch("(.-)/") do
    assert(tube:find("^%a*%.*$") and #tube <= height,
      "expected tubes of up to " .. height .. " letters, with / between them")
    tubes[#tubes + 1] = tube:match("%a*")
  end
  return tubes
end

local function padded(tube) return tube .. ("."):rep(height - #tube) end

-- How many units of the top colour can run from one tube into the other.
local function flow(from, to)
  local colour = from:sub(-1)
  if from == "" or (to ~= "" and to:sub(-1) ~= colour) then return 0 end
  return math.min(#from:match(colour .. "+$"), height - #to)
end

return {
  name = "Water sort",
  description = "pour like on like until each colour fills a tube of its own",
  start = parse(tostring(tubes)),

  moves = function(s, emit)
    for i, from in ipairs(s) do
      for j, to in ipairs(s) do
        local units = i ~= j and flow(from, to) or 0
        if units > 0 then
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
