#!/usr/bin/env bash
# Every example in the help works.

# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/cli/common.sh"

for command in help $("$FERRY" --help | awk '/^  [a-z]+  / { print $1 }'); do
    "$FERRY" "$command" --help
done >manual
expect_text manual "  ferry check river"

ferry() { "$FERRY" "$@" </dev/null; }
echo '1 2 3 4 5 6 7 0 8' >boards.txt
ferry table river -o river.ferry 2>/dev/null
ferry table river -o hints.json 2>/dev/null
while read -r example; do
    expect_exit 0 eval "$example"
done < <(grep '^  ferry ' manual | sort -u)
