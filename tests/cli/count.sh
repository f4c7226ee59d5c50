#!/usr/bin/env bash
# The fields of count, and its options.

# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/cli/common.sh"

expect_answer 0 '.states == 25 and .moves == 48 and .solved == 1 and .lost == 10 and .over == 0 and
    .complete and (.depths | add) == 25 and .depths[:2] == [1, 5] and .stopped == null' count river
expect_answer 0 '.states == 5478 and .moves == 16167 and .over == 958 and
    .depths == [1, 9, 72, 252, 756, 1260, 1520, 1140, 390, 78]' count tictactoe
expect_answer 0 '.states == 765' count tictactoe --symmetry
expect_answer 0 '.depths == [1, 9, 72] and .complete == false' count tictactoe --depth 2
expect_answer 0 '.depths == [1] and .complete == false' count tictactoe --depth 0
expect_answer 0 '.complete' count tictactoe --depth 9
expect_answer 0 '(.depths | length) == 11' count tiles --past-goal --depth 010
expect_answer 0 '.depths == [1, 7]' count tictactoe --state X../.../... --after 5 --depth 1
for store in auto hashed RANKED; do
    expect_answer 0 '.states == 27 and .moves == 78' count hanoi --past-goal --store $store
done

# A spent budget gives the figures so far, and a suggestion.
while read -r budget amount; do
    expect_answer 3 ".stopped == \"$budget\" and .complete == false and .states > 0 and .error" \
        count hanoi:discs=16,pegs=4 --store hashed "--$budget" "$amount"
    expect_text err "--$budget"
    expect_text err --depth
done <<'END'
nodes 1000
time 20ms
memory 2M
END

expect_exit 0 "$FERRY" count tictactoe
expect_text out '5,478 states and 16,167 moves: 958 over.'
expect_exit 3 "$FERRY" count tictactoe --nodes 10
expect_text out 'At least'
