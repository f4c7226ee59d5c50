# shellcheck shell=bash
# What every language is put through. A test defines `look_up`, which runs the table in the file
# hints.FORMAT: it reads states and writes their moves, or "none", each ending in a zero byte.

# shellcheck source=../project/common.sh
source "$FERRY_SOURCE/tests/project/common.sh"

# The table gives the file `moves` for the file `states`, and nothing for what it does not hold.
expect_lookups() {
    printf '%s\0' goal toString ' ' '~~~' >>states
    printf '%s\0' none none none none >>moves
    look_up <states >found
    cmp found moves || fail "wrong moves for $1"
}

# check_odd_texts FORMAT
check_odd_texts() {
    "$ODD_TABLE" "$1" >"hints.$1"
    if LC_ALL=C grep -q '[^ -~]' "hints.$1"; then fail "hints.$1 is not plain ASCII"; fi
    "$ODD_TABLE" keys >states
    "$ODD_TABLE" values >moves
    expect_lookups "the odd texts"
}

# check_model FORMAT MODEL: it agrees with the JSON table, which command.sh proves right.
check_model() {
    expect_exit 0 "$FERRY" table "$2" -o "hints.$1"
    expect_exit 0 "$FERRY" table "$2" -o expected.json
    jq -j 'keys_unsorted[] + "\u0000"' expected.json >states
    jq -j '.[] + "\u0000"' expected.json >moves
    expect_lookups "$2"
}

# check_small_tables FORMAT: odd texts, no entries at all, and several parts.
check_small_tables() {
    check_odd_texts "$1"
    check_model "$1" river:priests=4,devils=4
    check_model "$1" tictactoe
}
