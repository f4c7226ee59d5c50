#!/usr/bin/env bash
# ferry serve takes no more memory after 100,000 requests and a huge line than after 1,000.

# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/cli/common.sh"

# A puzzle, two games, a game of chance in Lua, and a scripted opponent.
openings='[{"model":"river"}, {"model":"tictactoe","skill":"easy"}, {"model":"connect4"},
    {"model":"pig"}, {"model":"duel"}]'

# rounds FROM UPTO: ten requests for each of those sessions, two of which are refused.
rounds() {
    jq -nc "range($1; $2) as \$id | {session: \$id} as \$own | (\$own + {nodes: 50}) as \$brief |
        [\"open\", ${openings}[\$id % 5]], [\"hint\", \$brief + {all: true}], [\"open\", {model: \"?\"}],
        [\"undo\", \$own], [\"act\", \$brief], [\"moves\", \$own], [\"undo\", \$own],
        [\"act\", \$brief], [\"hint\", \$brief], [\"close\", \$own] |
        {jsonrpc: \"2.0\", id: 1, method: .[0], params: .[1]}"
}

# ASan would otherwise hold freed blocks back.
mkfifo requests replies
ASAN_OPTIONS=${ASAN_OPTIONS:-}:quarantine_size_mb=0 "$FERRY" serve <requests >replies &
server=$!
exec 3>requests 4<replies
peak_kb() { awk '/^VmHWM/ { print $2 }' "/proc/$server/status"; }

{ rounds 1 101 && printf '%2000000s\n' x; } >&3 &
head -n 1001 <&4 >out
early=$(peak_kb)
{ rounds 101 10001 && printf '%20000000s\n' x; } >&3 &
[[ $(head -n 99001 <&4 | grep -c '"result"') == 79200 ]] || fail "not 8 results in each 10 replies"
late=$(peak_kb)
((late - early < 1024)) || fail "memory grew from $early kB to $late kB"
exec 3>&-
wait "$server"
