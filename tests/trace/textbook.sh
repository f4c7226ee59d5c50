#!/usr/bin/env bash
# ferry trace, against the worked examples of Russell and Norvig's Artificial Intelligence: A Modern
# Approach, and against traces of the same graphs that were worked out without Ferry.

# shellcheck source=../cli/common.sh
source "$FERRY_SOURCE/tests/cli/common.sh"

cp "$FERRY_SOURCE"/apps/examples/{romania,minimax}.dot .

# expect_road SOLVER INITIALS COST [OPTION...]
expect_road() {
    expect_answer 0 "(.order | map(.[:1]) | add) == \"$2\" and .cost == $3" \
        trace romania.dot --solver "$1" "${@:4}"
}
expect_road astar ASRFPB 418
expect_json '.[0] | .plan == ["Sibiu", "Rimnicu", "Pitesti", "Bucharest"] and .proven and
    [.steps[].f] == [366, 393, 413, 415, 417, 418] and .steps[2].g == 220 and .steps[2].h == 193 and
    .visited == 6 and .expanded == 5 and .generated == 16 and .largest_frontier == 6 and
    [.nodes[.steps[3].frontier[]].f] == [417, 447, 449, 450, 526, 671] and
    [.nodes[] | select(.fate == "repeated").f] == [646, 553, 591, 615, 607] and
    [.nodes[] | select(.fate == "replaced") | .f, .step] == [450, 5] and
    [.nodes[] | select(.on_plan).cost] == [null, 140, 80, 97, 101]'
expect_road gbfs ASFB 450
expect_road ucs AZTSORLFMPCDB 418
expect_road bfs AZSTOFRLB 450
expect_road bfs AZSTOFB 450 --early-goal
expect_road dfs AZOSFB 607
expect_road dfs AZOSSOZFB 450 --depth 3
expect_road iddfs AAZSTAZOSOFRTLAZOSSOZFB 450
expect_road idastar AASASRASFRASFRPASFRPB 418
expect_json '[.[0].steps[].limit] | unique == [366, 393, 413, 415, 417, 418]'
expect_road astar SRFPB 278 --state Sibiu
expect_road astar SRFPB 278 --after Sibiu
expect_answer 0 '.solver == "astar"' trace romania.dot
expect_answer 0 '.limited and (.proven | not) and .plan == null' trace romania.dot --depth 2

expect_exit 0 "$FERRY" trace romania.dot
grep -Eq '^ +2 +Sibiu +140 +253 +393 +Rimnicu \(413\), Fagaras \(415\), Timisoara' out ||
    fail "no row for Sibiu: $(cat out)"

# The comparison, where a plan may be optimal by luck.
expect_answer 0 '[.solvers[] | [.solver, .expanded, .cost, .optimal]] ==
    [["bfs", 8, 450, false], ["gbfs", 3, 450, false], ["astar", 5, 418, true]]' \
    trace romania.dot --solver bfs,gbfs --solver ASTAR
expect_answer 0 '[.solvers[] | .optimal, .proven] == [true, false, true, false]' \
    trace romania.dot --solver bfs,gbfs --state Pitesti
expect_answer 0 '[.solvers[].stopped] == ["nodes", null]' trace romania.dot --solver ucs,astar --nodes 8
expect_exit 0 "$FERRY" trace romania.dot --solver all
grep -Eq '^astar +5 +16 +6 +418 +yes$' out || fail "no row for A*: $(cat out)"

# The two-ply game.
expect_answer 0 '.value == 3 and .plan[0] == "a1" and
    .order == ["A", "B", "b1", "b2", "b3", "C", "c1", "D", "d1", "d2", "d3"] and
    [.nodes[] | select(.fate == "cut").state] == ["c2", "c3"] and
    [.nodes[:2][].player] == ["max", "min"] and
    .steps[6].updates[1] == {node: 2, value: 2, relation: "at_most", alpha: 3, beta: 2, finished: true}' \
    trace minimax.dot --solver alphabeta
expect_answer 0 '.value == 3 and (.order | length) == 13' trace minimax.dot --solver minimax
expect_exit 0 "$FERRY" trace minimax.dot
expect_text out 'C <= 2, cut c2, c3; A >= 3'

# The sizes of noughts and crosses' trees are well known.
expect_answer 0 '[.solvers[] | .generated, .value] == [549946, 0, 18297, 0]' trace tictactoe --solver all
expect_answer 0 '.visited == 16' trace tictactoe --solver minimax --depth 2 --symmetry

# `evaluate` at the depth limit, and expectiminimax.
cat >dice.dot <<'END'
digraph { A [turn=1]; B [turn=chance, estimate=1]; C [turn=chance, estimate=7]
  w [payoff=2]; x [payoff=3]; y [payoff=1]; z [payoff=4]
  A -> {B C}; B -> w [probability=0.9]; B -> x [probability=0.1]
  C -> y [probability=0.9]; C -> z [probability=0.1] }
END
expect_answer 0 '(.value - 2.1 | fabs) < 1e-9 and .plan == ["B"] and .nodes[3].probability == 0.9' \
    trace dice.dot
expect_answer 0 '.value == 7 and .limited and .plan == ["C"]' trace dice.dot --depth 1

# Refusals.
expect_answer 1 '.plan == null and .proven' trace river:priests=4,devils=4
expect_refusal 'minimax, alphabeta' trace tictactoe --solver astar
expect_refusal '"a*" is not a solver' trace river --solver 'bfs,a*'
expect_exit 3 "$FERRY" trace tictactoe --solver minimax
expect_text err '--depth 3'
expect_exit 3 "$FERRY" trace romania.dot --nodes 2
expect_text err 'more --nodes'

# A request gives what the command does.
"$FERRY" trace river --solver bfs --early-goal --json >expected
expect_exit 0 "$FERRY" serve --solver astar <<'END'
{"jsonrpc":"2.0","id":1,"method":"open","params":{"model":"river"}}
{"jsonrpc":"2.0","id":2,"method":"trace","params":{"session":1,"solver":"bfs","early_goal":true}}
{"jsonrpc":"2.0","id":3,"method":"trace","params":{"session":1,"solver":"all"}}
{"jsonrpc":"2.0","id":4,"method":"open","params":{"model":"tictactoe","solver":"auto"}}
{"jsonrpc":"2.0","id":5,"method":"trace","params":{"session":2,"depth":1,"symmetry":true,"boards":true}}
END
expect_json ".[1].result == $(cat expected) and (.[2].result.solvers | length) == 7 and
    [.[4].result.nodes[].board.columns] == [3, 3, 3, 3]"
