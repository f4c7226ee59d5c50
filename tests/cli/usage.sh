#!/usr/bin/env bash
# Help, the version and list. The docs must have every option in the help.

# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/cli/common.sh"

expect_exit 0 "$FERRY" --version
[[ $(<out) =~ ^ferry\ [0-9]+\.[0-9]+\.[0-9]+$ ]] || fail "version: $(<out)"
expect_exit 2 "$FERRY"
expect_empty out
expect_text err Usage
expect_refusal '"hnit" is not a command' hnit river

"$FERRY" --help >manual
mapfile -t commands < <(sed -n 's/^  \([a-z]*\)   *[a-z].*/\1/p' manual)
((${#commands[@]} >= 4)) || fail "commands in the help: ${commands[*]}"
for command in "${commands[@]}"; do
    expect_exit 0 "$FERRY" "$command" --help
    expect_text out "Usage: ferry $command"
    expect_text out "  ferry $command"
    "$FERRY" help "$command" | cmp - out
    cat out >>manual
done

grep -oE -e '--[a-z-]+' manual | sort -u | while read -r option; do
    grep -qE -e "$option([^a-z-]|$)" "$FERRY_SOURCE"/docs/*.md || fail "no page has $option"
done

expect_exit 0 "$FERRY" list --json
expect_json '["river", "jugs", "hanoi", "tiles", "tictactoe"] - map(.name) == []'
for model in $(jq -r .name out); do
    expect_exit 0 "$FERRY" list
    expect_text out "  $model "
    expect_answer 0 '.summary and .state_notation and .move_notation and .start' list "$model"
done
expect_answer 0 '.kind == "puzzle" and .start == "4P3DB" and
    (.params[] | select(.name == "boat") | .default) == "2"' list river:priests=4
expect_answer 0 '.kind == "game" and .params[0].name == "first"' list tictactoe
expect_exit 0 "$FERRY" list river
expect_text out boat=2
expect_text out 3P3DB
