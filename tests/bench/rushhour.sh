#!/usr/bin/env bash
# The Rush Hour benchmark checks both sides' lengths, and says what it skips.
# shellcheck source=../project/common.sh
source "$FERRY_SOURCE/tests/project/common.sh"

bench() {
    expect_exit "$1" "$FERRY_BUILD/bin/ferry-bench" rushhour --quick --runs 1 "${@:2}"
}

# A peer that gives this length for any board with a B, and 0 for the solved one.
write_peer() {
    printf '#!/bin/sh\ncase "$*" in *B*) echo "[] %s 0" ;; *) echo "[] 0 0" ;; esac\n' "$1" >peer
    chmod +x peer
}

bench 0
expect_text out "skipped: it needs --data"
bench 1 --data .
expect_text err rushhour-hardest.tsv

board=ooooooooooBoAAooBooooooooooooooooooo # B moves aside, and A leaves
printf '%s\t2\n' $board >rushhour-hardest.tsv
bench 0 --data .
expect_text out "the ratio was skipped"
write_peer 2
bench 0 --data . --peer rush=./peer
expect_text out "speed-up"
write_peer 3
bench 1 --data . --peer rush=./peer
expect_text err "peer is wrong"

printf '%s\t3\n' $board >rushhour-hardest.tsv
bench 1 --data .
expect_text err "ferry is wrong"
