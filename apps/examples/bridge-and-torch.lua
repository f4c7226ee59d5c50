-- The walkers are A, B, C and so on. A state says who has crossed, and whether the torch has.
local params = ...
local walkers, minutes, start = {}, {}, { torch = false }
local times = params("times", "1/2/5/10", "the minutes that each walker takes")
for word in tostring(times):gmatch("[^/,%s]+") do
  local name = string.char(("A"):byte() + #walkers)
  walkers[#walkers + 1], minutes[name], start[name] = name, tonumber(word), false
  assert(#walkers <= 20 and minutes[name] and minutes[name] >= 0,
    "times must be up to 20 numbers, as in 1/2/5/10")
end

local function side(s, crossed)
  local text = ""
  for _, name in ipairs(walkers) do
    if s[name] == crossed then text = text .. name end
  end
  return text
end

return {
  name = "Bridge and torch",
  description = "cross by night with one torch, at most two at a time, at the slower one's pace",
  start = start,

  moves = function(s, emit)
    for i, a in ipairs(walkers) do
      for j = i, #walkers do
        local b = walkers[j]
        if s[a] == s.torch and s[b] == s.torch then
          local after = copy(s)
          after.torch, after[a], after[b] = not s.torch, not s.torch, not s.torch
          emit(a == b and a or a .. b, after, math.max(minutes[a], minutes[b]))
        end
      end
    end
  end,
  solved = function(s) return side(s, false) == "" end,

  format = function(s) return side(s, false) .. (s.torch and "~*" or "*~") .. side(s, true) end,
  parse = function(text)
    local near, far = text:upper():gsub("[%s,]", ""):match("^([%a*]*)~([%a*]*)$")
    local fits = near and #near + #far == #walkers + 1 and (near .. far):find("%*")
    assert(fits, "expected each walker and the torch * once, with ~ for the bridge")
    local s = { torch = far:find("%*") ~= nil }
    for _, name in ipairs(walkers) do
      assert((near .. far):find(name), name .. " is missing")
      s[name] = far:find(name) ~= nil
    end
    return s
  end,
}
