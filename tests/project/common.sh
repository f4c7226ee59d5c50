# shellcheck shell=bash
# What these tests share. Each runs in a scratch folder, and stops at its first failure.
set -euo pipefail

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
    printf 'FAILED: %s\n' "$*" >&2
    exit 1
}

# expect_exit CODE COMMAND...: leaves the command's output in the files `out` and `err`.
expect_exit() {
    local code=0
    "${@:2}" >out 2>err || code=$?
    [[ $code == "$1" ]] || fail "exit $code, not $1, from: ${*:2}"$'\n'"$(cat out err)"
}

# expect_text FILE TEXT
expect_text() {
    grep -qF -- "$2" "$1" || fail "no '$2' in $1:"$'\n'"$(cat "$1")"
}

expect_empty() {
    [[ ! -s $1 ]] || fail "$1 is not empty:"$'\n'"$(cat "$1")"
}

# 5 × ups − 3 × downs = 11 takes at least 4 ups and 3 downs, and 0 5 10 7 4 9 6 11 does it.
expect_lift_hint() {
    expect_exit 0 "$@"
    [[ $(<out) == "Go up: 7 moves left" ]] || fail "$* printed: $(<out)"
}

# expect_working_ferry PROGRAM: it draws, finds its rule files and gives hints.
expect_working_ferry() {
    expect_exit 0 "$1" graph river -o river.png
    expect_empty err
    [[ $(head -c 4 river.png) == $'\x89PNG' ]] || fail "river.png is not a PNG"
    expect_exit 0 "$1" graph river --format svg
    expect_text out "11 to go"
    expect_exit 0 "$1" solve wolf-goat-cabbage --json
    jq -e '.moves_left == 7' out || fail "wrong solution: $(<out)"
    expect_exit 0 "$1" hint river --state 2P2D --json
    jq -e '.move == "P" and .moves_left == 10 and .optimal' out || fail "wrong hint: $(<out)"
}

# The shared libraries that a program or a library names, one a line.
needed_by() {
    readelf --dynamic "$1" | sed -n 's/.*(NEEDED).*\[\(.*\)\]/\1/p'
}

# configure_consumer FOLDER CMAKE_OPTION...: the project in consumer/, copied out of the checkout.
configure_consumer() {
    cp -R "$FERRY_SOURCE/tests/project/consumer" .
    cp "$FERRY_SOURCE/apps/examples/own_puzzle.c" consumer
    cmake -G Ninja -S consumer -B "$@"
}
