#!/usr/bin/env bash
# The command line, built with MinGW and without Graphviz, runs under Wine as it does here.
# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/hosts/common.sh"

tools=x86_64-w64-mingw32
use_sources
build_in windows all --toolchain "$root/lib/cmake/mingw-w64.cmake" "${sources[@]}"

export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
export LC_ALL=C.UTF-8
unset DISPLAY
mkdir "$WINEPREFIX"
trap 'wineserver --kill; wineserver --wait; rm -rf "$scratch"' EXIT
wineserver --persistent
wine wineboot --init >boot 2>&1 || fail "Wine does not start: $(<boot)"

cp "$built/bin/ferry.exe" . # away from any DLL
printf '#!/bin/sh\nexec wine "%s/ferry.exe" "$@"\n' "$PWD" >ferry
chmod +x ferry
native=$FERRY
export FERRY=$PWD/ferry

# same ARGUMENT...: the same bytes as here, but for the time and memory that they took.
same() {
    local unmeasured='s/,"seconds":[^}]*//g; s/[0-9.]* s)$//'
    "$native" "$@" | LC_ALL=C sed "$unmeasured" >expected
    expect_exit 0 "$FERRY" "$@"
    LC_ALL=C sed "$unmeasured" out | cmp - expected || fail "not the same: $*"
}

test_every_command() {
    same list
    same solve tiles --state '8 6 7/2 5 4/3 0 1' --solver astar --threads 1
    same hint freecell:deal=2 --nodes 20000 --time none --threads 1 --json
    same hint connect4 --after 4,4 --nodes 5000 --time none --threads 1 --json
    same count hanoi:discs=9 --threads 4 --json
    same analyze "$root/apps/examples/rafts.txt:level=2" --threads 1 --json
    same check river --json
    same trace river --solver bfs --json
    same match tictactoe --games 2 --nodes 500 --threads 1 --json
    same table river --format ferry
    same graph river --format json
    same graph river --style plain --format dot
    expect_exit 0 "$FERRY" play tictactoe <<<$'5\r\nhint\r'
    expect_text out "A draw"
    bash "$root/tests/request/play.sh"
}

test_without_graphviz() {
    expect_exit 0 "$FERRY" graph river -o river.svg
    expect_text river.svg "11 to go"
    expect_refusal "no Graphviz, which draws PNG and PDF" graph river -o river.png
    [[ ! -e river.png ]] || fail "an empty picture was left"
    expect_refusal "no Graphviz, which reads DOT" solve "$root/apps/examples/romania.dot"
}

test_paths() {
    mkdir "规则 é"
    cp counter.lua "规则 é/数.lua"
    local rules="Z:${PWD//\//\\}\\规则 é\\数.lua"
    for _ in created replaced; do expect_exit 0 "$FERRY" table "$rules" -o '规则 é\表.h'; done
    expect_text "规则 é/表.h" "ferry table \$'\\346\\225\\260.lua' -o" # its name alone, in octal
    ln "规则 é/数.lua" hard.lua
    for name in '规则 é/数.LUA' hard.lua; do
        expect_refusal "both an input and the output" table "$rules" -o "$name"
    done
    cmp counter.lua hard.lua
    expect_refusal "cannot write" table river -o absent/river.json
    expect_refusal "cannot write" table river --format json -o "规则 é"
    expect_exit 0 "$FERRY" table river --format json -o NUL
    [[ $(find "规则 é" -type f | wc -l) == 2 ]] || fail "left behind: $(ls -A "规则 é")"

    "$native" table counter.lua -o 表.ferry 2>err
    expect_answer 0 '.solver == "table"' hint counter.lua --table 表.ferry
}

test_the_cache() {
    expect_answer 0 '.status == "solvable"' hint tiles --nodes 60000 --time none \
        --state '11 10 9 8/7 6 5 4/3 1 2 0'
    expect_empty err
    grep -q . <(find "$WINEPREFIX" -path '*Local/ferry/*.patterns') || fail "nothing was cached"
}

# A DLL that links the static library still exports its own functions, and a plug-in works.
test_libraries() {
    echo 'const char *ferry_version(void); int mine(void) { return *ferry_version(); }' >mine.c
    "$tools-gcc" -shared mine.c "$built/lib/libferry.a" -o mine.dll
    grep -qw mine <("$tools-objdump" -p mine.dll) || fail "automatic exports are switched off"
    expect_answer 0 '.moves_left == 15' solve "$built/lib/frogs.dll"
    "$tools-gcc" "-I$root/lib/include" "$root/apps/examples/own_puzzle.c" "$built/bin/libferry.dll" \
        -o lift.exe
    cp "$built/bin/libferry.dll" .
    expect_exit 0 wine lift.exe
    expect_text out "Go up: 7 moves left"
}

test_every_command
test_without_graphviz
test_paths
test_the_cache
test_libraries
"$FERRY" hint counter.lua --json | jq -r '.plan[]' | report windows
