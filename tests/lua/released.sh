#!/usr/bin/env bash
# Tables that the first release saved from bundled rule files still open, whole. They depend on the
# packing of states, and on each file's text or its same-rules line.
# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/lua/common.sh"

for table in "$FERRY_SOURCE"/tests/lua/released/*.ferry; do
    model=$(basename "$table" .ferry)
    "$FERRY" graph "$model" --format json >space.json
    jq -r '.nodes[] | select(.moves_left > 0) | .state' space.json >states
    expect_exit 0 "$FERRY" hint "$model" --table "$table" --batch states --json
    expect_json "length > 5 and all(.solver == \"table\") and
        map(.moves_left) == $(jq -c '[.nodes[].moves_left | select(. > 0)]' space.json)"
done

# A user's edit keeps its tables by the two hashes that the refusal shows.
table=$FERRY_SOURCE/tests/lua/released/nim.ferry
echo '-- An edit.' | cat "$FERRY_SOURCE/apps/examples/nim.lua" - >nim.lua
expect_refusal "was made for" hint nim.lua --table "$table"
"$FERRY" hint nim.lua --table "$table" 2>err || true
echo "-- same-rules $(grep -oE '[0-9a-f]{16}' err | xargs)" >>nim.lua
expect_answer 0 '.solver == "table"' hint nim.lua --table "$table"
sed -i '1i -- Another.' nim.lua
expect_refusal "was made for" hint nim.lua --table "$table"
