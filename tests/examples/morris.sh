#!/usr/bin/env bash
# Each state of three men's morris, against the plain program in morris.c.

# shellcheck source=../cli/common.sh
source "$FERRY_SOURCE/tests/cli/common.sh"

"$FERRY_BUILD/bin/morris_reference" | sort >truth
[[ $(cut -f2 truth | sort | uniq -c | xargs) == "1208 draw 769 loss 2997 win" ]] ||
    fail "the reference has the wrong totals"

# expect_truth FILE FILTER: the objects that FILTER takes from `out` say what FILE does.
expect_truth() {
    jq -r "$2 | [.state, .status, .moves_left] | @tsv" out | sort | diff "$1" - >differences ||
        fail "Ferry and the reference differ: $(head differences)"
}

expect_exit 0 "$FERRY" graph three-mens-morris --format json
expect_truth truth '.nodes[] | select(.status != "over")'

# A fresh search from each state would take most of an hour, so that is done for a sample.
awk "NR % ${MORRIS_STRIDE:-1000} == 0" truth >sample
expect_exit 0 "$FERRY" solve three-mens-morris --batch sample --json
expect_truth sample .
