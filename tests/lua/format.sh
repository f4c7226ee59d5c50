#!/usr/bin/env bash
# Rule files that are right.
# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/lua/common.sh"

test_decimal_costs() {
    puzzle 'if s.n < 4 then emit("step", { n = s.n + 1 }, 0.1) emit("jump", { n = 4 }, 0.31) end'
    expect_answer 0 '.cost == 0.3 and .plan == ["step", "step", "step"]' solve p.lua
    expect_answer 0 '.state == "{\"n\":3}" and .moves_left == 1' solve p.lua --state '{ "n": 3 }'
    expect_refusal "not JSON" solve p.lua --state n=3
}

test_estimate_in_thirds_stays_admissible() {
    puzzle 'emit("step", { n = s.n + 1 }, 1 / 3)' 'admissible = true,
        estimate = function(s) return (4 - s.n) / 3 end'
    expect_answer 0 '.problems == []' check p.lua
}

test_own_notation() {
    puzzle 'emit("加", { n = s.n + 1 })' 'format = function(s) return "#" .. s.n end,
        parse = function(t) local n = t:match "^#(%d+)$" return n and { n = tonumber(n) }, "no #" end'
    expect_answer 0 '.next == "#3" and .move == "加"' hint p.lua --state '#2'
    expect_refusal "no #" hint p.lua --state 2
}

test_listed_parameters() {
    cat >listed.lua <<'LUA'
local params = ...
local far, wrap = params("far", 3, "how far"), params("wrap", true)
return { start = { far, wrap, params.plain }, moves = function() end, solved = next }
LUA
    expect_answer 0 '.name == "listed.lua" and .start == "[3,true]" and .params == [
        {name: "far", default: "3", help: "how far"}, {name: "wrap", default: "true"},
        {name: "plain"}]' list listed.lua
    expect_answer 0 '.start == "[5,false]" and .params[0].default == "3"' \
        list listed.lua:FAR=5,wrap=false
    expect_exit 0 "$FERRY" list listed.lua
    expect_text out 'far=3'
    echo '(...)("size", {})' >bad.lua
    expect_refusal 'bad.lua:1: a parameter is declared as in' list bad.lua
}

test_parameters() {
    echo 'local p = ... return { start = { p.n, p.on, p.word, math.type(p.x) },
        solved = function() return p.late end, moves = function() end }' >p.lua
    expect_answer 0 '.state == "[10,false,\"ab\",\"float\"]"' hint p.lua:N=010,on=false,word=ab,x=1.5,late=1
    expect_refusal 'parameter "wrod"; did you mean "word"' hint p.lua:wrod=a,x=1
}

test_chance() {
    echo 'return { players = 2, start = 0, turn = function() return "chance" end,
        result = function(s) if s > 0 then return s - 2 end end,
        moves = function(s, emit) for i = 1, 6 do emit(i, i, 1 / 6) end end }' >p.lua
    expect_answer 0 '.states == 7 and .over == 6' count p.lua
}

test_runs_agree() {
    puzzle 'if s.n > 1 then return end
        for k in pairs { d = 1, c = 1, [2] = 1, b = 1, a = 1 } do emit(k, { n = math.random(9, 999) }) end
        for k in next, { z = 1, y = 1, x = 1 } do emit(k, { n = 2, k }) end'
    sed -i '1i print("loaded")' p.lua
    expect_answer 0 '[.links[].move] | add == "2abcdxyz"' graph p.lua --format json
    expect_exit 0 "$FERRY" graph p.lua
    [[ $(grep -c loaded err) == 1 ]] || fail "the top level printed: $(<err)"
    "$FERRY" graph p.lua 2>/dev/null | cmp - out
}

# The functions that the sandbox replaces still do what Lua's manual says.
test_library() {
    puzzle 'local t = {} for i = 1, 300 do t[i] = { i * 7 % 10, i } end
        table.sort(t, function(a, b) return a[1] < b[1] end)
        for i = 2, 300 do assert(t[i - 1][1] * 1000 + t[i - 1][2] < t[i][1] * 1000 + t[i][2]) end
        assert(select(3, pcall(math.modf, 1.5)) == 0.5 and select(2, xpcall(error, string.upper, "a")) == "A")
        local long = ("key = (a(b)c) "):rep(2000)
        assert(select(2, long:gsub("%f[%w](%w+)%s*=%s-(%b())", "")) == 2000)
        assert(long:match("^(.-) .*%1 = [^%s]+ ?$") == "key" and not pcall(string.find, long, ".*[a"))
        assert(not (io or os or load or require or dofile or debug))
        emit("done", { n = 4 })'
    expect_answer 0 '.move == "done"' hint p.lua
}

test_check_sees_twin_names() {
    puzzle 'if s.n == 1 then emit("go", { n = 2 }) emit("go", { n = 4 }) end'
    expect_answer 1 '.problems | length == 1' check p.lua
}

test_decimal_costs
test_estimate_in_thirds_stays_admissible
test_own_notation
test_parameters
test_listed_parameters
test_chance
test_runs_agree
test_library
test_check_sees_twin_names
