#!/usr/bin/env bash
# The C# session as a game uses and misuses it.
# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/csharp/common.sh"

"$FERRY" table river -o river.ferry >/dev/null
for suite in Hints Failures Lifetimes; do
    compile_test "$suite" "$here/Examples.cs"
    mono --debug "$suite.exe"
done

# Hints.exe saved this one.
expect_exit 0 "$FERRY" hint klotski --table klotski.ferry --json
[[ $(jq -r '"\(.solver) \(.moves_left)"' out) == "table 116" ]] || fail "from C#'s table: $(<out)"
