#!/usr/bin/env bash
# Every command and format against a full disk, a closed pipe and Ctrl-C. tests/cli has links and
# permissions (output.sh), a kill during a write (saved_table.sh) and the cache (patterns.sh).

# shellcheck source=../cli/common.sh
source "$FERRY_SOURCE/tests/cli/common.sh"

into_full_disk() { "$@" >/dev/full; }
# The pipe is opened for reading only so that it can be opened for writing.
mkfifo pipe
# shellcheck disable=SC2094
into_closed_pipe() { "$@" 3<>pipe >pipe 3<&-; }

runs=(--help list 'list river' 'hint river --all' 'solve river' 'count river' 'analyze river'
    'check river' 'play river' 'match tictactoe --first random --second random --games 2'
    'graph river --format '{dot,json,svg,png,pdf} 'table river --format '{ferry,json,h,cs,mjs,lua})
for words in "${runs[@]}"; do
    read -ra arguments <<<"$words"
    expect_exit 4 into_full_disk "$FERRY" "${arguments[@]}" </dev/null
    expect_text err 'No space left'
    expect_exit 4 into_closed_pipe "$FERRY" "${arguments[@]}" </dev/null
    expect_empty err
done

# A dialogue ends when its output does, though its input is endless. A client may leave that way.
request='{"jsonrpc":"2.0","id":1,"method":"open","params":{"model":"river"}}'
expect_exit 4 into_full_disk "$FERRY" serve < <(yes "$request" 2>/dev/null)
expect_exit 0 into_closed_pipe "$FERRY" serve < <(yes "$request" 2>/dev/null)
expect_exit 4 into_closed_pipe "$FERRY" play river < <(yes D 2>/dev/null)

expect_only_old() {
    [[ $(ls -A kept) == "$1" && $(<"kept/$1") == old ]] || fail "left: $(ls -lA kept)"
    rm "kept/$1"
}

mkdir kept
for file in graph.{dot,json,svg,png,pdf} table.{ferry,json,h,cs,mjs,lua}; do
    write=("$FERRY" "${file%.*}" hanoi:discs=5)
    [[ $file == graph.* ]] && write=("$FERRY" graph river)
    [[ $file == *.ferry ]] && write=("$FERRY" table tictactoe)
    echo old >"kept/$file"
    (ulimit -f 1 && expect_exit 4 "${write[@]}" -o "kept/$file")
    expect_text err "cannot write kept/$file"
    expect_only_old "$file"
done

# A background job ignores SIGINT until it handles it, so this repeats the signal until then.
interrupted() {
    "$@" &
    local job=$!
    while sleep 0.05 && kill -INT $job 2>/dev/null; do :; done
    wait $job
}
endless=(connect4 --threads 1)
for file in graph.json table.ferry table.h; do
    echo old >"kept/$file"
    expect_exit 3 interrupted "$FERRY" "${file%.*}" "${endless[@]}" -o "kept/$file"
    expect_text err interrupted
    expect_only_old "$file"
done
expect_exit 3 interrupted "$FERRY" analyze "${endless[@]}"
expect_text err interrupted
expect_exit 3 interrupted "$FERRY" check connect4 --time none

# A cache on a full disk costs a warning, and leaves no part of a file.
export XDG_CACHE_HOME=$PWD/cache
(ulimit -f 4 && expect_answer 0 .optimal solve tiles --state "0 9 11 10/7 8 6 5/4 3 2 1" --nodes 500000000)
expect_text err "not cached"
[[ -z $(ls -A cache/ferry) ]] || fail "left: $(ls -lA cache/ferry)"
