#!/usr/bin/env bash
# Every length and state count in Michael Fogleman's Rush Hour tables, if $FERRY_DATA has them.
# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/cli/common.sh"

# expect_column TABLE COLUMN FILTER ARGUMENT...: FILTER gives that column from the batch's answers.
expect_column() {
    expect_exit 0 "$FERRY" "${@:4}" --batch "$1" --json
    jq -r "[.state, ($3)] | @tsv" out >found
    [[ -s found ]] || fail "no answers for $1"
    cut -f "1,$2" "$1" | diff - found || fail "column $2 of $1"
}

for name in hardest sample; do
    table=${FERRY_DATA:-missing}/rushhour-$name.tsv
    [[ -f $table ]] || exit 77
    expect_column "$table" 2 'select(.optimal) | .plan | length' solve rushhour
    expect_column "$table" 3 .states count rushhour --past-goal
done
