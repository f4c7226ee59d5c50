-- H1 is married to W1, and so on. A state says who has crossed, and whether the boat has.
local params = ...
local couples = math.tointeger(params("couples", 3, "how many, from 1 to 7"))
local seats = math.tointeger(params("boat", 2, "how many the boat holds"))
assert(couples and couples >= 1 and couples <= 7, "couples must be from 1 to 7")
assert(seats and seats >= 1, "boat must be 1 or more")

local people, start = {}, { boat = false }
for i = 1, couples do people[i], people[couples + i] = "H" .. i, "W" .. i end
for _, name in ipairs(people) do start[name] = false end

local function bank(s, crossed)
  local text = ""
  for _, name in ipairs(people) do
    if s[name] == crossed then text = text .. name end
  end
  return text
end

local function scandal(group)
  for couple in group:gmatch("W(%d)") do
    if group:find("H") and not group:find("H" .. couple) then return true end
  end
  return false
end

return {
  name = "Jealous husbands",
  description = "couples cross a river; no wife stays with another man without her own",
  start = start,

  moves = function(s, emit)
    local after = copy(s)
    after.boat = not s.boat
    local function fill_boat(aboard, free_seats, first)
      for i = first, #people do
        local name = people[i]
        if s[name] == s.boat then
          after[name] = after.boat
          emit(aboard .. name, after)
          if free_seats > 1 then fill_boat(aboard .. name, free_seats - 1, i + 1) end
          after[name] = s.boat
        end
      end
    end
    fill_boat("", seats, 1)
  end,
  solved = function(s) return bank(s, false) == "" end,
  lost = function(s) return scandal(bank(s, false)) or scandal(bank(s, true)) end,

  format = function(s) return bank(s, false) .. (s.boat and "~B" or "B~") .. bank(s, true) end,
  parse = function(text)
    local near, far = text:upper():gsub("[%s,]", ""):match("^(%w*)~(%w*)$")
    local fits = near and #near + #far == 2 * #people + 1 and (near .. far):find("B")
    assert(fits, "expected each person and the boat B once, with ~ for the river")
    local s = { boat = far:find("B") ~= nil }
    for _, name in ipairs(people) do
      assert((near .. far):find(name), name .. " is missing")
      s[name] = far:find(name) ~= nil
    end
    return s
  end,
}
-- same-rules 6f1e6aa2af80f1cb 71cc943bf9df62a7
