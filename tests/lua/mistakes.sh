#!/usr/bin/env bash
# Rule files that are wrong, or past a limit.
# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/lua/common.sh"

# expect_fault CODE TEXT BODY: the message has the text, the place and the state.
expect_fault() {
    puzzle "$3"
    expect_exit "$1" "$FERRY" solve p.lua
    expect_text err "$2"
    expect_text err 'p.lua:3: '
    expect_text err '{"n":1}'
}

expect_bad_field() {
    puzzle 'emit("go", { n = 4 })' "$2"
    expect_refusal "$1" solve p.lua
}

expect_fault 2 'next_state.n[2] is the float 0.5' 'emit("a", { n = { 1, 1 / 2 } })'
expect_fault 2 'is the float -0.0' 'emit("a", { n = -0.0 })'
expect_fault 2 'has a float as a key' 'emit("a", { [1.5] = 1 })'
expect_fault 2 'next_state.f is a function' 'emit("a", { f = print })'
expect_fault 2 'cycle' 's.me = { s } emit("a", s)'
expect_fault 2 'next_state is nil' 'emit("a")'
expect_fault 2 'is negative' 'emit("a", s, -1)'
expect_fault 2 'not a number' 'emit("a", s, 0 / 0)'
expect_fault 2 'as the name' 'emit(s)'
expect_fault 2 'a table for its message' 'error({})'
expect_fault 2 'rule files do not have it' 'io.write("a")'
expect_fault 2 '__gc' 'setmetatable({}, { __gc = print })'
expect_fault 3 'limit of 100' 'for _ = 1, 100 do s = { s } end emit("a", s)'
expect_fault 3 'limit of 32768 bytes' 'emit("a", { ("x"):rep(40000) })'
expect_fault 3 'limit of 65535' 'while true do emit("a", s) end'
expect_fault 3 'memory' 'local t = {} while true do t[#t + 1] = { 1, 2, 3, 4, 5, 6, 7, 8 } end'
expect_fault 3 'memory' 'pcall(string.rep, "x", 1 << 40)'
expect_fault 3 'memory' 'table.move({}, 1, 1 << 50, 2)'
expect_fault 3 'memory' 'table.concat(setmetatable({}, { __index = table.concat }), "", 1, 1 << 50)'

puzzle 'local x = "x" while true do pcall(function() x = x .. x .. x .. x .. x end) end'
expect_answer 3 '.error | contains("128 MiB")' solve p.lua
puzzle 'emit(("").rep("", 1 << 50) .. "go", { n = 4 })'
expect_answer 0 '.move == "go"' solve p.lua

expect_bad_field "did you mean \`estimate\`" 'estmate = print'
expect_bad_field "did you mean \`solved\`" 'goal = print'
expect_bad_field "\`moves\` is missing" 'moves = nil'
expect_bad_field "\`lost\` must be a function" 'lost = true'
expect_bad_field "\`parse\` is missing" 'format = tostring'
expect_bad_field 'players = 2' 'turn = print'
expect_bad_field 'start.x is the float' 'start = { x = 1.0 }'
expect_bad_field "\`goal\` is missing" 'reversible = true'
expect_bad_field 'p.lua:4: ' '= 1'
expect_bad_field 'no-break space' $'name =\xC2\xA0"pasted"'

: >p.lua
expect_refusal "returning its rules" solve p.lua
head -c 5000000 /dev/zero | tr '\0' ' ' >p.lua
expect_answer 3 '.error | contains("4 MiB")' solve p.lua
