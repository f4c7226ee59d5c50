#!/usr/bin/env bash
# A model's facts and the fields of its moves reach the answers; Sokoban has both.
# shellcheck source=common.sh disable=SC2016
source "$FERRY_SOURCE/tests/cli/common.sh"

test_the_walk_and_the_metric() {
    local level='#######|#@ $ .#|#######'
    expect_answer 0 '.metric == "pushes" and .cost == 2 and .lurd == "rRR" and .level == null' \
        solve sokoban --state "$level"
    expect_answer 0 '.metric == "moves" and .cost == 3 and .lurd == "rRR"' \
        solve sokoban:metric=moves --state "$level"
    expect_answer 0 '.lurd == "R"' solve sokoban --state "$level" --after r2c4-right
    expect_exit 0 "$FERRY" solve sokoban --state "$level"
    expect_text out "lurd: rRR"
    expect_text out "fewest pushes"
}

test_answers_without_a_walk() {
    expect_answer 0 '.status == "solved" and .lurd == ""' solve sokoban --state '####|#@*#|####'
    expect_answer 1 '.status == "dead" and .metric == "pushes" and .lurd == null' \
        solve sokoban --state '#####|#.@$#|#####'
}

test_a_state_in_a_file() {
    printf '%s\n' '#####' '#@$.#' '#####' '' '  #####' '###   #' '#@ $ .#' '#######' >pack.xsb
    local state='  #####|###   #|#  @$.#|#######'
    expect_answer 0 '.level == 2 and .lurd == "R"' solve pack.xsb:level=2 --state "$state"
    expect_answer 0 '.cost == 1' hint pack.xsb:level=2 --batch - <<<"$state"
    expect_refusal "the level is 5 by 3" hint pack.xsb:level=1 --state "$state"
}

test_the_walk_and_the_metric
test_answers_without_a_walk
test_a_state_in_a_file
