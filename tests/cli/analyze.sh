#!/usr/bin/env bash
# The fields of analyze, its page and its table.

# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/cli/common.sh"

expect_answer 0 '.status == "solvable" and .optimal and .moves_left == 11 and .cost == 11 and
    .solutions == 4 and .dead == 0 and .solvable == 14 and .states == 25 and .moves == 48 and
    .lost == 10 and .complete and .wins == null and .solutions_capped == null' analyze river
expect_answer 1 '.status == "dead" and .states == 23 and .dead + .lost == 23 and .solutions == 0 and
    .moves_left == null and .difficulty == null and .hardest == null' analyze river:priests=4,devils=4
expect_answer 1 '.status == "lost" and .dead == 0' analyze river --state 1P3DB
expect_answer 0 '.status == "solved" and .solutions == 1 and .difficulty == 0' analyze river --state 0P0D
expect_answer 0 '.states == 181440 and .hardest.moves_left == 31 and .hardest.count == 2 and
    (.hardest.state | gsub("[^0-9]"; "") | IN("867254301", "647850321"))' analyze tiles --past-goal
expect_answer 0 '.status == "draw" and .wins == 2836 and .draws == 1052 and .losses == 632 and
    .over == 958 and .solutions == null and .moves_left == null' analyze tictactoe
expect_answer 0 '.status == "loss" and .moves_left == 4' analyze tictactoe --state XO./.X./...
expect_answer 0 '.status == "over" and .payoff == 1' analyze tictactoe --after 1,4,2,5,3

# A part of a space proves no totals.
for limit in --nodes=5 --depth=3; do
    expect_answer 3 '.status == "unknown" and .complete == false and .states > 0 and
        .dead == null and .solutions == null and .hardest == null' analyze river $limit
    expect_exit 3 "$FERRY" analyze river $limit
    expect_text out 'nothing is proven'
done

expect_exit 0 "$FERRY" analyze tictactoe
expect_text out '2,836 states for the player to move'

printf '%s\n' $'3P3DB\tThe classic' 1P3DB nonsense 0P3DB >levels.txt
expect_exit 2 "$FERRY" analyze river --batch levels.txt
expect_text err 'Difficulty'
[[ $(awk '{ printf "%s %s,", $1, $2 }' out) == 'solvable 11,lost -,error: levels.txt,,solvable 3,' ]] ||
    fail "the rows are: $(cat out)"
expect_exit 2 "$FERRY" analyze river --batch levels.txt --json
expect_json 'map(.status) == ["solvable", "lost", null, "solvable"]'
