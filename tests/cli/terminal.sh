#!/usr/bin/env bash
# Boards, colour, the progress line and Ctrl-C. `script` supplies the terminal.

# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/cli/common.sh"

export TERM=xterm SHELL=$BASH
unset NO_COLOR

on_terminal() {
    script --quiet --return --command "$(printf '%q ' "$@")" /dev/null </dev/null
}

board=("$FERRY" hint tiles --state '1 2 3 4 5 6 7 0 8')
expect_exit 0 "${board[@]}"
expect_text out '  [4] [5] [6]'
expect_no_escapes out err
expect_exit 0 on_terminal "${board[@]}"
expect_text out $'\e[38;5;'
for setting in NO_COLOR=1 TERM=dumb; do
    expect_exit 0 on_terminal env $setting "${board[@]}"
    expect_text out '  [4] [5] [6]'
    tr -d '\r' <out | sed $'s/\e\\[K//g' | expect_no_escapes
done
expect_exit 0 on_terminal "${board[@]}" --json
expect_json '.[0].move == "8"'

endless=('hanoi:discs=20,pegs=4' --store hashed)
expect_exit 3 on_terminal "$FERRY" count "${endless[@]}" --time 1s
expect_text out 'Searching: '
expect_text out 'the time ran out'
expect_exit 3 "$FERRY" count "${endless[@]}" --time 300ms
if grep -q Searching out err; then fail "a progress line without a terminal"; fi

# Slicing the work for the progress line keeps to a node budget.
expect_exit 3 on_terminal "$FERRY" count "${endless[@]}" --nodes 1000
expect_text out 'the node budget ran out'

# A background job ignores SIGINT until it handles it, so this repeats the signal until then.
interrupted() {
    "$@" &
    local job=$!
    while sleep 0.1 && kill -INT $job 2>/dev/null; do :; done
    wait $job
}
expect_exit 3 interrupted "$FERRY" count "${endless[@]}" --json
expect_json '.[0] | .stopped == "cancelled" and .complete == false'
printf 'AAAAAAAAAAAAAAAAAAAA\n%.0s' 1 2 >states
expect_exit 3 interrupted "$FERRY" solve "${endless[@]}" --solver bfs --batch states --json --threads 1
expect_json 'map([.status, .stopped]) == [["unknown", "cancelled"]]'
