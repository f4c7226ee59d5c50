#!/usr/bin/env bash
# Every score in Pascal Pons's Connect Four test sets, if $FERRY_DATA has them. A score is 22 less
# the discs that the winner has played at the end, and negative if the player to move loses.
# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/cli/common.sh"

# shellcheck disable=SC2016 # jq's variables
score='(.state | gsub("[./]"; "") | length) as $played | select(.optimal) |
    if .status == "draw" then 0 else .value * (22 - (($played + .moves_left) / 2 | ceil)) end'

for name in L3_R1 L2_R1 L2_R2 L1_R1 L1_R2; do
    table=${FERRY_DATA:-missing}/connect4/$name.tsv
    [[ -f $table ]] || exit 77
    expect_exit 0 "$FERRY" hint connect4 --batch "$table" --time 10m --json
    jq "$score" out >found
    [[ -s found ]] || fail "no answers for $table"
    cut -f 2 "$table" | diff - found || fail "the scores of $table"
done
