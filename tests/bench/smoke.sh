#!/usr/bin/env bash
# Every benchmark runs at a small size and gives the right answers. Times are not looked at.
# shellcheck source=../project/common.sh
source "$FERRY_SOURCE/tests/project/common.sh"

bench=$FERRY_BUILD/bin/ferry-bench

test_every_benchmark() {
    expect_exit 0 "$bench" --quick --runs 1
    expect_empty err
    expect_text out "hashed, speed-up"
    expect_text out "two threads against one"
    expect_text out "memory, for ten times the states"
    expect_text out "minimax on"
    expect_text out "against OpenSpiel"
    expect_text out "6x6, the slowest board"
    expect_text out "a hint, against the yardstick"
    expect_text out "against the C model"
    expect_text out "moves in the median plan"
    expect_text out "a pack, two threads against one"
    expect_text out "perfect against hard"
    expect_text out "tactics, 99% of decisions"
    expect_text out "speed-up over sfdp"
    expect_text out "against the empty program"
}

# with_yardstick SCRIPT: the hanoi benchmark fails when its yardstick does that.
with_yardstick() {
    cp "$bench" .
    printf '#!/bin/sh\n%s\n' "$1" >yardstick-hanoi_uthash
    chmod +x yardstick-hanoi_uthash
    expect_exit 1 ./ferry-bench hanoi --quick --runs 1
}

test_a_bad_side_fails() {
    with_yardstick "echo 165536" # eight discs have 4^8 = 65536 states
    expect_text err "is wrong"
    with_yardstick "echo 65536; exit 3"
    expect_text err "exited with 3"
}

test_korf_checks_lengths() {
    local board="1 2 0 3 4 5 6 7 8 9 10 11 12 13 14 15"
    printf '%s\t2\n' "$board" >korf100.tsv
    expect_exit 0 "$bench" korf --data . --runs 1
    expect_text out "speed-up, cached"
    printf '%s\t4\n' "$board" >korf100.tsv
    expect_exit 1 "$bench" korf --data . --runs 1
    expect_text err "takes 4 moves"
}

test_connect4_checks_scores() {
    mkdir connect4
    printf '4455\t18\n' | tee connect4/L2_R2.tsv >connect4/L1_R2.tsv
    printf '#!/bin/sh\necho 4455 17\n' >wrong
    chmod +x wrong
    expect_exit 0 "$bench" connect4 --data . --runs 1
    expect_exit 1 "$bench" connect4 --data . --runs 1 --peer pons=./wrong
    expect_text err "scores 18, not 17"
    printf '4455\t-18\n' >connect4/L1_R2.tsv
    expect_exit 1 "$bench" connect4 --data . --runs 1
    expect_text err "scores -18, not 18"
}

test_usage() {
    local mistake
    for mistake in nonsense --nonsense --runs=0 --sample=-1 --data=missing --peer=rush --peer=rush=missing; do
        expect_exit 2 "$bench" --quick "$mistake"
        expect_text err "${mistake%%=*}"
        expect_empty out
    done
}

test_every_benchmark
test_a_bad_side_fails
test_korf_checks_lengths
test_connect4_checks_scores
test_usage
