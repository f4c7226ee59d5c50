#!/usr/bin/env bash
# On the bundled models, C# gives the known figures and the very plans of the command line.
# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/csharp/common.sh"

compile_test Solve

# expect_answer "VERDICT MOVES_LEFT" MODEL [STATE]
expect_answer() {
    local ours theirs
    ours=$(mono Solve.exe "${@:2}")
    [[ $ours == "$1:"* ]] || fail "${*:2} gave $ours, not $1"
    "$FERRY" solve "$2" ${3+--state "$3"} --threads 1 --json >out || (($? == 1))
    theirs=$(jq -r '"\(.status) \(.moves_left // "-"):\(.plan // [] | join(" "))"' out)
    [[ $ours == "$theirs" ]] || fail "${*:2} gave $ours, but the command line $theirs"
}

expect_answer "solvable 11" river
expect_answer "solvable 9" river:priests=4,devils=4,boat=3
expect_answer "solvable 11" river:priests=5,devils=5,boat=3
expect_answer "solvable 15" river:priests=5,devils=4,boat=2
expect_answer "solvable 197" river:priests=100,devils=100,boat=4
expect_answer "dead -" river:priests=4,devils=4,boat=2
expect_answer "dead -" river:priests=6,devils=6,boat=3
expect_answer "solvable 31" river:clicks=true
expect_answer "solvable 33" river:clicks=true 1P3DB+PP
expect_answer "solvable 6" jugs
expect_answer "dead -" jugs:sizes=4/6,target=3
expect_answer "solvable 255" hanoi:discs=8
expect_answer "solvable 33" hanoi:discs=8,pegs=4
expect_answer "solvable 31" tiles "8 6 7 2 5 4 3 0 1"
expect_answer "solvable 31" tiles "6 4 7 8 5 0 3 2 1"
expect_answer "dead -" tiles "2 1 3 4 5 6 7 8 9 10 11 12 13 14 15 0"
expect_answer "solvable 60" rushhour IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM
expect_answer "solvable 116" klotski
expect_answer "solvable 81" klotski:metric=pieces
expect_answer "draw -" tictactoe
expect_answer "loss 4" tictactoe XO./.X./...
expect_answer "draw -" connect4:size=4x4
expect_answer "loss 24" connect4:size=6x4
