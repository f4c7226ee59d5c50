# shellcheck shell=bash
# What the command line's tests share.

# shellcheck source=../project/common.sh
source "$FERRY_SOURCE/tests/project/common.sh"

# expect_json FILTER: holds for the array of all the objects in `out`, which has one a line.
expect_json() {
    jq -e -n -R "[inputs | fromjson] | $1" out >/dev/null || fail "not $1:"$'\n'"$(cat out)"
}

# expect_answer CODE FILTER ARGUMENT...: with --json, ferry prints one object that passes FILTER.
expect_answer() {
    expect_exit "$1" "$FERRY" "${@:3}" --json
    expect_json "length == 1 and (.[0] | $2)"
}

# expect_refusal TEXT ARGUMENT...: exit 2 and a message that holds TEXT, with and without --json.
expect_refusal() {
    expect_exit 2 "$FERRY" "${@:2}"
    expect_empty out
    expect_text err "$1"
    expect_answer 2 'keys == ["error"]' "${@:2}"
}

expect_no_escapes() {
    if grep -q $'\e' "$@"; then fail "an escape character in: $(cat -v "$@")"; fi
}
