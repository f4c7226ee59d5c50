#!/usr/bin/env bash
# The methods that open a model and follow a player, with each of their parameters.

# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/request/common.sh"

# list and describe say what the command line does.
{ call list '' && call open '"model":"nim:heaps=1/2"' && ask describe; } >in
expect_results ".[0].models == $("$FERRY" list --json | jq -s .) and
    (.[0].solvers | index(\"astar\")) and \"ferry \\(.[0].version)\" == \"$("$FERRY" --version)\" and
    (.[2] | .kind == \"game\" and .start == \"1/2 P1\" and .params[0].name == \"heaps\")"

# A fork: `far` costs 10 and ends at once, while three times `near` costs 3.
cat >fork.lua <<'END'
return {
  start = 0, admissible = true,
  moves = function(s, emit) emit("far", 3, 10) emit("near", s + 1, 1) end,
  solved = function(s) return s == 3 end,
  estimate = function(s) return s == 3 and 0 or 1 end,
}
END
{
    with_source fork.lua fork.lua && ask hint && ask moves '"details":true'
    with_source fork.lua fork.lua '"state":"1","after":"near"' && call undo '"session":2'
    with_source fork.lua fork.lua '"after":"near,back"'
    with_source fork.rules fork.lua
    call open '"model":"bad.lua","source":"return {"'
} >in
expect_results '(.[1] | .cost == 3 and .optimal and (.assumes | index("admissible"))) and
    .[2].details == [{move: "far", cost: 10, next: "3"}, {move: "near", cost: 1, next: "1"}] and
    .[3].state == "2" and .[4].state == "1" and (.[5].message | test("after.*back")) and
    (.[6].message | test("ends in one of .*lua")) and (.[7].message | test("bad.lua:1"))'

# `any` and `within` stop early, for one request; `plan` is kept unless it is beaten. The board is
# one of the two hardest of the 8-puzzle, at 31 moves.
hardest='"model":"tiles","state":"8 6 7/2 5 4/3 0 1"'
{ call open "$hardest" && ask hint '"any":true' && ask hint '"within":35' && ask hint; } >in
expect_results '(.[1] | .cost >= 31 and (.optimal | not) and (has("stopped") | not)) and
    .[2].cost <= 35 and (.[3] | .cost == 31 and .optimal)'
{ call open "$hardest" && ask hint && ask act; } >in
expect_results '(.[1] | .cost <= 99 and (.optimal | not)) and .[2].move == .[1].move' --within 99
expect_results '.[1].optimal == false' --any
{
    with_source fork.lua fork.lua '"solver":"astar"' && ask hint '"plan":"near,far","within":11'
    ask hint '"plan":"near"' && ask hint '"within":0' && ask act '"within":3' && ask act '"any":true'
    call open '"model":"tictactoe"' && call hint '"session":2,"within":3'
} >in
expect_results '.[1].plan == ["near", "far"] and (.[2].message | test("goal")) and
    .[3].code == -32602 and .[4].move == "near" and .[5].move == "near" and .[7].code == -32602'

# Only `solve` finds a game's line. Perfect tic-tac-toe fills the board.
{ call open '"model":"tictactoe"' && ask hint && ask solve '"time":"none"'; } >in
expect_results '(.[1] | has("plan") | not) and (.[2].plan | length) == 9'

# A game too long to see the end of gives no reason for a move, and a puzzle with no plan no move.
cat >wide.lua <<'END'
return {
  players = 2, start = { 0, 0 },
  turn = function(s) return s[1] % 2 + 1 end,
  moves = function(s, emit) for i = 1, 9 do emit("m" .. i, { s[1] + 1, (s[2] * 9 + i) % 1000000007 }) end end,
  result = function(s) return s[1] == 60 and 0 or nil end,
}
END
cat >far.lua <<'END'
return {
  start = { 0, 0 },
  moves = function(s, emit) emit("x", { s[1] + 1, s[2] }) emit("y", { s[1], s[2] + 1 }) end,
  solved = function(s) return s[1] == 900 and s[2] == 900 end,
}
END
{
    with_source wide.lua wide.lua && ask hint '"nodes":300' && ask act '"nodes":300'
    with_source far.lua far.lua && call hint '"session":2,"nodes":300'
} >in
expect_results '(.[1] | .arbitrary and (.advice | index("evaluate"))) and .[2].arbitrary and
    (.[4] | .status == "unknown" and (has("move") | not) and (.advice | index("estimate")))'
expect_exit 0 "$FERRY" hint wide.lua --nodes 300
expect_text out 'The move is arbitrary'
expect_exit 3 "$FERRY" hint far.lua --nodes 300
expect_text out "It would help most to give the model \`estimate\`"
expect_exit 0 "$FERRY" hint fork.lua --within 2
expect_text out 'No plan within 2 exists'
expect_text out "The proof relies on the model's \`admissible\`"
expect_answer 0 '.optimal == false' solve tiles --state '8 6 7/2 5 4/3 0 1' --any
expect_answer 0 '.cost <= 35' solve tiles --state '8 6 7/2 5 4/3 0 1' --within 35
expect_refusal 'not a cost above zero' hint river --within 0

# Boards, and going back to the start or to another state with no history.
{
    call open '"model":"tictactoe","after":"5"' && ask board && ask board '"state":"XO./.../..."'
    ask reset && ask undo && ask reset '"state":"X../.../..."' && ask undo
    ask cancel && ask hint
} >in
expect_results '(.[1].board | .columns == 3 and
        (.pieces | map(select(.text == "X") | [.column, .row])) == [[1, 1]]) and
    .[2].state == "XO./.../..." and .[3].state == ".../.../..." and .[4].code == 4 and
    .[5].turn == "second" and .[6].code == 4 and .[7] == {} and .[8].status == "draw"'

# The settings of a session.
{
    call open '"model":"river","solver":"idastar","store":"hashed","threads":2' && ask hint
    call open '"model":"river","solver":"minimax"'
    call open '"model":"river","store":"shelf"'
    call open '"model":"hanoi:discs=14","memory":"256K"' && call count '"session":2'
} >in
expect_results '.[1].solver == "idastar" and .[2].code == -32602 and .[3].code == -32602 and
    .[5].stopped == "memory"'

# Scripts: with no care for what it leaves, the script loses a game that it would win.
{
    call open '"model":"matchsticks","scripted":"none"' && ask hint
    call open '"model":"matchsticks","script":"score","weights":{"leaves a four":0,"normal":0}'
    call hint '"session":2,"explain":true' && call act '"session":2,"explain":true'
    call open '"model":"matchsticks","script":"other"'
} >in
expect_results '.[1].status == "loss" and (.[3] | .value == 1 and .against == "score" and
    .decision.script == "score") and (.[4] | has("decision")) and .[5].code == -32602'
