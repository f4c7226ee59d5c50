#!/usr/bin/env bash
# The fields and exit codes of hint and solve, for each status.

# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/cli/common.sh"

for command in hint solve; do
    expect_answer 0 '.state == "2P2D" and .status == "solvable" and .optimal and .move == "P" and
        .next == "3P2DB" and .moves_left == 10 and .cost == 10 and (.plan | length) == 10 and
        .plan[0] == "P" and .stats.nodes > 0 and .stats.seconds >= 0 and keys == ["assumes", "cost", "move",
        "moves_left", "next", "optimal", "plan", "solver", "state", "stats", "status"]' \
        $command river --state 2P2D
    expect_text out '"cost":10,'
    expect_empty err
    expect_answer 0 '.status == "solved" and .moves_left == 0 and .plan == [] and .move == null' \
        $command river --state 0P0D
    expect_answer 1 'keys == ["solver", "state", "stats", "status"] and .status == "lost"' \
        $command river --state 2P3D
    expect_answer 1 '.status == "lost" and .undo == 1' $command river --after P
    expect_answer 1 '.status == "dead" and .undo == null' $command river:priests=4,devils=4 --after DD
    expect_answer 3 '.status == "unknown" and .stopped == "nodes" and .move == null and
        .estimate == null and .optimal == null' $command hanoi:discs=9 --solver bfs --nodes 10
    expect_answer 0 '.status == "loss" and .optimal and .move == "9" and .next == "XO./.X./..O" and
        .moves_left == 4 and .value == -1 and .cost == null and .estimate == null' \
        $command tictactoe --state XO./.X./...
done

# A plan, played back, solves the puzzle.
while read -r moves model; do
    expect_answer 0 ".moves_left == $moves and .optimal" solve "$model"
    expect_answer 0 '.status == "solved"' hint "$model" --after "$(jq -r '.plan | join(",")' out)"
done <<'END'
11 river
9 river:priests=4,devils=4,boat=3
31 river:clicks=true
6 jugs
31 hanoi:discs=5
END

# Each solver and each store that is asked for.
for solver in bfs astar; do
    expect_answer 0 ".moves_left == 31 and .solver == \"$solver\"" \
        solve tiles --state '8 6 7 2 5 4 3 0 1' --solver $solver --time none
done
expect_answer 0 '.moves_left == 7' solve hanoi --store hashed
expect_answer 0 '.moves_left == 7' solve hanoi --store ranked

# Notation, as people type it.
expect_answer 0 '.state == "2P2D"' hint RIVER --state ' 2p 2d '
expect_answer 0 '.moves_left == 33' hint river:clicks=true --state 1P3DB+PP
for moves in DD,D 'dd d' ' DD , D, ' $'DD\r\nD\r\n'; do
    expect_answer 0 '.state == "3P2DB" and .moves_left == 9' hint river --after "$moves"
done
expect_answer 0 '.state == "3P2DB"' hint river --state 2P2D --after P
expect_answer 0 '.state == "CAA"' hint hanoi --after 'a - c'
expect_answer 0 '.state == "3/2"' hint jugs --after 'fill-2 pour-2-1'
for state in '1 2 3 4 5 6 7 0 8' 1,2,3/4,5,6/7,0,8 $'1 2 3\n4 5 6\n7 0 8'; do
    expect_answer 0 '.plan == ["8"]' hint tiles --state "$state"
done
# The text gives the size, and "1 2" is two moves even where 12 is a legal one.
expect_answer 0 '.plan == ["15"]' hint tiles --state '1 2 3 4 5 6 7 8 9 10 11 12 13 14 0 15'
expect_exit 0 "$FERRY" count tiles --state '0 1 2 3 12 4 5 6 7 8 9 10 11 13 14 15' --after '1 2' \
    --depth 0 --json
expect_json '.[0].state | test("^1 2 0 3")'
expect_answer 1 '.status == "dead" and (.reason | test("parity"))' \
    hint tiles --state '2 1 3 4 5 6 7 8 9 10 11 12 13 14 15 0'

# Games.
expect_answer 0 '.status == "draw" and .value == 0 and .move != null and .moves_left == null and
    .plan == null' hint tictactoe
expect_answer 0 '.status == "win" and .value == 1 and .moves_left == 1 and .move == "3"' \
    hint tictactoe --after 1,4,2,5
expect_answer 0 '.status == "over" and .payoff == 1 and .value == null and .move == null' \
    hint tictactoe --after 1,4,2,5,3
expect_answer 0 '.payoff == -1' hint tictactoe --after 1,4,2,5,9,6
expect_answer 0 '(.plan | length) == 4' solve tictactoe --state XO./.X./...
expect_answer 0 '.payoff == 1' \
    hint tictactoe --state XO./.X./... --after "$(jq -r '.plan | join(" ")' out)"
expect_answer 0 '.status == "unknown" and .stopped == "nodes" and .move != null and
    (.estimate | type) == "number" and .value == null' hint tictactoe --solver minimax --nodes 200

# Grades count the move itself, and are seen by the player who makes it.
expect_answer 0 '[.options[] | [.move, .next, .status, .moves_left]] == [["P", "3P2DB", "solvable",
    10], ["PD", "3P3DB", "solvable", 12], ["D", "2P3DB", "lost", null]]' hint river --state 2P2D --all
expect_answer 0 '.options[0] | .status == "solvable" and .moves_left == 1' \
    hint river --state 0P2DB --all
expect_answer 0 '[.options[] | [.move, .status]][:2] == [["3", "win"], ["6", "draw"]] and
    [.options[2:][] | [.status, .moves_left]] == [["loss", 2], ["loss", 2], ["loss", 2]]' \
    hint tictactoe --after 1,4,2,5 --all

# Budgets.
huge=('hanoi:discs=16,pegs=4' --solver bfs --store hashed)
expect_answer 3 '.status == "unknown" and .stopped == "time"' hint "${huge[@]}" --time 20ms
expect_answer 3 '.status == "unknown" and .stopped == "memory" and .stats.memory <= 1048576' \
    solve "${huge[@]}" --memory 1M

# For people.
expect_exit 0 "$FERRY" hint river --state 2P2D --all
expect_text out 'Play P, which leads to 3P2DB'
expect_text out 'Solvable in 10 moves, proven shortest.'
expect_text out 'PD  3P3DB  solvable in 12 moves'
expect_exit 0 "$FERRY" solve hanoi:discs=2
expect_text out '3. B-C  CC'
expect_exit 1 "$FERRY" hint river --after P
expect_text out 'Take back 1 move'
expect_exit 0 "$FERRY" hint tictactoe --state XO./.X./...
expect_text out 'A loss for O in 4 moves'
expect_exit 3 "$FERRY" hint "${huge[@]}" --nodes 5
expect_text out 'nothing is proven'
expect_text out 'more --nodes'
