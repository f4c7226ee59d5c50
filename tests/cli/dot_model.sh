#!/usr/bin/env bash
# Files as models: how they are found and read, and what a DOT graph means.
# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/cli/common.sh"

cat >trip.dot <<'END'
// By boat it costs 0.1 + 0.2, which ties with the bridge only if decimals are exact.
graph {
  Kraków [shape=doublecircle]
  home [Start=True]
  home -- 港 [cost=0.1]
  港 -- Kraków [cost=0.2, label="sail\n&amp; row"]
  home -- Kraków [cost=0.3, label=<<b>bridge</b>>]
  home -- swamp
  swamp [lost=true]
}
END
expect_trip() {
    expect_answer 0 '.plan == ["bridge"] and .cost == 0.3 and .optimal' solve "$1"
    expect_answer 0 '.plan == ["sail & row"] and .next == "Kraków"' solve "$1" --state 港
}
expect_trip trip.dot
expect_answer 0 '.states == 4 and .moves == 5 and .lost == 1' count trip.dot
expect_answer 0 '.kind == "puzzle" and .start == "home" and .title == "trip.dot"' list trip.dot
expect_answer 1 '.status == "lost"' hint trip.dot --state ' SWAMP'
expect_refusal 'no node has that state' hint trip.dot --state moon

mkdir a:b river:x.dot
{ printf '\xEF\xBB\xBF' && sed 's/$/\r/' trip.dot; } >a:b/WINDOWS.GV
tr '\n' '\r' <trip.dot >river:x.dot/mac.dot
iconv -f UTF-8 -t UTF-16 trip.dot >river:wide.dot
for file in a:b/WINDOWS.GV river:x.dot/mac.dot river:wide.dot; do expect_trip "$file"; done

expect_refusal 'level' hint a:b/WINDOWS.GV:level=2
expect_refusal 'cannot read no:such.dot: No such file' hint no:such.dot:level=2
expect_refusal 'it is a folder' hint ./river:x.dot
mkfifo pipe.dot
expect_refusal 'not a regular file' hint pipe.dot
touch notes.doc
expect_refusal '.dot, .gv' hint notes.doc
truncate -s 65M huge.dot
expect_exit 3 "$FERRY" hint huge.dot
expect_text err '64 MiB'

echo 'digraph { a; a -> b [dir=both]; c -> b [dir=back]; a -> b; c [goal=yes] }' >arrows.dot
expect_answer 0 '.states == 3 and .moves == 3' count arrows.dot

# expect_fault MESSAGE LINE...: the graph's first line is line 2 of the file.
expect_fault() {
    printf '%s\n' 'digraph {' "${@:2}" '}' >bad.dot
    expect_refusal "$1" hint bad.dot
}
goal='z [goal=true]'
expect_fault 'bad.dot: syntax error in line 3' 'a -> z' 'a -> -> z'
expect_fault 'put quotes around' '3P -> z' "$goal"
expect_fault 'there is no goal' 'a -> z'
expect_fault 'no nodes'
expect_fault 'bad.dot:4: there are two starts: "b", and "a" on line 3' \
    'a -> b' 'a [start=true]' 'b [start=true]' "$goal"
expect_fault 'bad.dot:4: chance'\''s move "z" from "a" is also on line 2' \
    'a -> z' 'a [turn=chance]' 'a -> z' 'z [payoff=1]'
expect_fault 'bad.dot:3: two nodes have the state "s"' 'a [state=s]' 'b [state=s]' "$goal"
expect_fault 'bad.dot:3: the cost -2 is negative' 'a -> b' 'b -> z [cost=-2]' "$goal"
expect_fault 'bad.dot:2: cost is a number' 'a -> z [cost="2,5"]' "$goal"
expect_fault 'bad.dot:2: goal is true or false' 'z [goal=maybe]'
expect_fault 'both a goal and lost' 'z [goal=true, lost=true]'
expect_fault '"a" needs turn=1' 'a -> z' 'z [payoff=1]'
expect_fault 'bad.dot:3: this is not UTF-8' "$goal" $'caf\xE9 -> z'
expect_fault 'a second graph' "$goal" '} digraph {'
: >empty.dot
expect_refusal 'there is no graph' hint empty.dot
"$FERRY" graph river --depth 2 --style plain -o cut.dot
expect_refusal '--depth left out' hint cut.dot
"$FERRY" graph river -o styled.dot
expect_refusal '--style plain' hint styled.dot

# Plain DOT reads back as the same graph, with the same answer at every state. Models that are
# too large to draw whole at their defaults are taken in a small size.
whole() {
    "$FERRY" graph "$1" --format json | jq -S '{nodes, links}'
}
for model in river river:clicks=true river:priests=4,devils=4 jugs hanoi tiles:size=3x2 tictactoe; do
    "$FERRY" graph "$model" --style plain -o back.dot
    whole "$model" >expected
    whole back.dot | cmp - expected || fail "$model does not read back"
done
