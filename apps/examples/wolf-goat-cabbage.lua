-- A state says, for each traveller, whether it has crossed.
local everyone = { "farmer", "wolf", "goat", "cabbage" }

local function initial(name) return name:sub(1, 1):upper() end

local function bank(s, crossed)
  local text = ""
  for _, name in ipairs(everyone) do
    if s[name] == crossed then text = text .. initial(name) end
  end
  return text
end

return {
  name = "Wolf, goat and cabbage",
  description = "ferry all three, one at a time, so that nothing is eaten",
  legend = "F is the farmer, W the wolf, G the goat and C the cabbage; ~ is the river.",
  start = { farmer = false, wolf = false, goat = false, cabbage = false },

  moves = function(s, emit)
    for _, name in ipairs(everyone) do
      if s[name] == s.farmer then
        local after = copy(s)
        after.farmer, after[name] = not s.farmer, not s.farmer
        emit(name == "farmer" and "alone" or name, after)
      end
    end
  end,
  solved = function(s) return bank(s, false) == "" end,
  lost = function(s) return s.goat ~= s.farmer and (s.goat == s.wolf or s.goat == s.cabbage) end,

  format = function(s) return bank(s, false) .. "~" .. bank(s, true) end,
  parse = function(text)
    local near, far = text:upper():gsub("%s", ""):match("^(%a*)~(%a*)$")
    local s = {}
    for _, name in ipairs(everyone) do
      assert(near and #near + #far == #everyone and (near .. far):find(initial(name)),
        "expected F, W, G and C once each, with ~ for the river")
      s[name] = far:find(initial(name)) ~= nil
    end
    return s
  end,
}
