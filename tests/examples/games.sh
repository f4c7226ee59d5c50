#!/usr/bin/env bash
# The bundled rule files for games, against figures from separate programs.

# shellcheck source=../cli/common.sh
source "$FERRY_SOURCE/tests/cli/common.sh"

expect_answer 0 '.states == 5390 and .over == 416 and .wins == 2997 and .draws == 1208 and
    .losses == 769 and .status == "win" and .moves_left == 9' analyze three-mens-morris
expect_answer 0 '.states == 232 and .status == "win" and .moves_left == 11' analyze nim
expect_answer 0 '.states == 752 and .status == "loss" and .moves_left == 16' analyze nim:heaps=1/3/5/7
expect_answer 0 '.status == "win" and .moves_left == 11 and .move == "1-2"' solve nim
expect_answer 0 '.states == 5349 and .value == 2' analyze dots-and-boxes
expect_answer 0 '.states == 2304' count pig:target=10
expect_answer 0 '.states == 17404' count pig
