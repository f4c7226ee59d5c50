#!/usr/bin/env bash
# No command writes over what it reads, generated files name no folder, and values stay text.

# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/cli/common.sh"

mkdir private
cp "$FERRY_SOURCE/apps/examples/wolf-goat-cabbage.lua" private/rules.lua
echo 'digraph { a -> b; b [goal=true] }' >private/graph.dot
printf '#####\n#@$.#\n#####\n' >private/level.xsb
printf 'type octile\nheight 1\nwidth 3\nmap\n...\n' >private/yard.map
printf 'version 1\n0\tyard.map\t3\t1\t0\t0\t2\t0\t2\n' >private/yard.map.scen
echo '{"greed": 1}' >private/weights.json
echo 2P2D >private/batch.txt
echo '{"3P3DB": "DD"}' >private/hints.json
"$FERRY" table river -o private/river.ferry 2>err
cp -R private kept

# spared FILE ARGUMENT...: -o is refused under every name that the file has.
spared() {
    local name
    ln -sf "private/$1" symbolic
    ln -f "private/$1" hard
    ln -sfn private folder
    for name in "private/$1" "$PWD/private/../private/$1" symbolic hard "folder/$1"; do
        expect_exit 2 "$FERRY" "${@:2}" --format json -o "$name"
        expect_text err 'is both an input and the output'
    done
}

for command in table graph; do
    for file in rules.lua graph.dot level.xsb; do spared $file $command private/$file; done
    spared yard.map $command private/yard.map.scen:level=1
    spared weights.json $command matchsticks --weights private/weights.json
done
spared rules.lua table folder/rules.lua

# The shell has opened standard output already, but Ferry adds nothing to it.
appending() { "$FERRY" "${@:2}" >>"private/$1"; }
expect_exit 2 appending batch.txt hint river --batch private/batch.txt
expect_exit 2 appending batch.txt hint river --batch - <private/batch.txt
expect_exit 2 appending rules.lua solve private/rules.lua
expect_exit 2 appending river.ferry hint river --table private/river.ferry
expect_exit 2 appending hints.json check river --hints private/hints.json
expect_exit 2 appending batch.txt hint river --batch private/batch.txt --json
expect_exit 2 appending rules.lua hint private/rules.lua --json
diff -r kept private || fail "an input was changed"

for file in rules.lua graph.dot level.xsb yard.map.scen:level=1; do
    for format in h cs mjs lua json ferry; do
        expect_exit 0 "$FERRY" table "$PWD/private/$file" -o "$PWD/kept/hints.$format"
        ! grep -aE 'private|kept' "kept/hints.$format" | grep / || fail "a folder in $file's table"
    done
done

for title in 'Go!#:+ now' '--json' '-h' '%s\n' 010; do
    expect_exit 0 "$FERRY" graph river --format json --title "$title"
    jq -e --arg title "$title" '.graph.name == $title' out >/dev/null || fail "not titled $title"
done
expect_exit 2 "$FERRY" hint river --state --json
expect_empty out
POSIXLY_CORRECT=1 expect_answer 0 '.moves_left == 10' hint river --state 2P2D
