#!/usr/bin/env bash
# The bundled rule files for puzzles, against figures from separate programs.

# shellcheck source=../cli/common.sh
source "$FERRY_SOURCE/tests/cli/common.sh"

expect_answer 0 '.states - .lost == 10 and .moves_left == 7 and .solutions == 2' \
    analyze wolf-goat-cabbage --past-goal
expect_answer 0 '.states - .lost == 40 and .moves_left == 11 and .solutions == 486' \
    analyze jealous-husbands --past-goal
expect_answer 1 '.status == "dead"' solve jealous-husbands:couples=4
expect_answer 0 '.moves_left == 9' solve jealous-husbands:couples=4,boat=3

expect_answer 0 '.states == 30 and .cost == 17 and .moves_left == 5 and .solutions == 2' \
    analyze bridge-and-torch --past-goal
expect_answer 0 '.states == 62 and .cost == 29' analyze bridge-and-torch:times=1/3/6/8/12 --past-goal
expect_answer 0 '.cost == 8.5' solve bridge-and-torch:times=0.5/1/2.5/5

expect_answer 0 '.states == 2721 and .moves_left == 10 and .solutions == 12' analyze water-sort
expect_answer 0 '.states == 310 and .moves_left == 10 and .solutions == 12' \
    analyze water-sort --symmetry

# The corners and the centre, in any of 5! orders.
expect_answer 0 '.states == 512 and .moves_left == 5 and .solutions == 120' \
    analyze lights-out --past-goal
expect_answer 0 '.states == 4096 and .moves_left == 4' analyze lights-out:size=4 --past-goal
