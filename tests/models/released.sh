#!/usr/bin/env bash
# Tables that the first release made from bundled models still open, and give the answers that it
# gave. They depend on each model's identity, its states' bytes and the order of its moves.

# shellcheck source=../cli/common.sh
source "$FERRY_SOURCE/tests/cli/common.sh"
folder=$FERRY_SOURCE/tests/models/released

while IFS=$'\t' read -r name model state answer; do
    expect_answer 0 "[.status, .move, .moves_left] == $answer" \
        hint "$model" --state "$state" --table "$folder/$name.ferry"
done <"$folder/cases.tsv"

# A newer parameter that only spells out the same puzzle keeps its identity.
expect_exit 0 "$FERRY" hint 'tiles:goal=0 1 2/3 4 5' --state '1 2 5/3 4 0' --table "$folder/tiles.ferry"
expect_exit 0 "$FERRY" hint tictactoe:first=x --state XO./.X./... --table "$folder/tictactoe.ferry"
expect_exit 0 "$FERRY" hint klotski:target=A --state BAAC/BAAC/.D../.... --table "$folder/klotski.ferry"
expect_exit 0 "$FERRY" hint rushhour:target=a --state ...B../..xB../AA.B../....../CC..../...... \
    --table "$folder/rushhour.ferry"
