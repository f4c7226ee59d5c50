#!/usr/bin/env bash
# Every host has solved counter.lua as the command line does.
# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/hosts/common.sh"

"$FERRY" solve counter.lua --json | jq -r '.plan[]' >expected
expect_text expected ×3
for host in csharp godot javascript love python windows; do
    diff expected "$FERRY_BUILD/hosts/$host.moves" || fail "$host has another answer"
done
