#!/usr/bin/env bash
# Input just past each stated limit is refused by name. The limits of rule files, of serve and of
# pictures are tested with those features.

# shellcheck source=../cli/common.sh
source "$FERRY_SOURCE/tests/cli/common.sh"

# refused CODE TEXT ARGUMENT...
refused() {
    expect_exit "$1" "$FERRY" "${@:3}"
    expect_text err "$2"
}

while read -r limit spec; do refused 2 "$limit" hint "$spec"; done <<'END'
10000 river:priests=10001
10000 river:devils=99999999999999999999999
100 river:boat=101
1000000 jugs:sizes=1000001/3
1000000 jugs:target=1000001
32 hanoi:discs=33
21 hanoi:discs=22,pegs=5
8 hanoi:pegs=9
6 tiles:size=7x2
8 connect4:size=9x7
7 connect4:size=8x8
24 skirmish:size=25x10
8 skirmish:units=9
999 skirmish:rounds=1000
30000 soccer:ticks=30001
END
refused 2 64 hint "jugs:sizes=$(seq -s / 65)"
refused 2 256 hint "nim:$(seq -s , -f 'p%g=1' 257)"
refused 2 256 hint river --threads 257
refused 2 1000000 match tictactoe --first random --second random --games 1000001
refused 2 8192 graph river -o river.png --size 8193x100
refused 2 128 hint sokoban --state '129#|#@$.125-#|129#'
printf 'type octile\nheight 8193\nwidth 8193\nmap\n' >wide.map
refused 2 8192 hint wide.map
echo 'digraph { a -> b [cost="1000000000001"]; b [goal=true] }' >dear.dot
refused 2 cost hint dear.dot

# These files are holes, so to read one would be to find it is no text.
for file in huge.{xsb,map,dot,skirmish,lua}; do
    truncate -s $(((64 << 20) + 1)) "$file"
    refused 3 '64 MiB' hint "$file"
done
truncate -s $(((256 << 20) + 1)) hints.json
refused 3 '256 MiB' check river --hints hints.json
# A pipe has no size to go by.
refused 3 '256 MiB' check river --hints <(yes '' 2>/dev/null)

# Wherever a budget ends, a plan is the whole way or is left out.
for nodes in {30..70..4}; do
    "$FERRY" solve river --solver retrograde --nodes "$nodes" --json || true
done >out
expect_json 'all(.plan == null or (.plan | length) == 11) and any(.plan) and
    any(.status == "solvable" and .plan == null)'

# IDA* needs memory for its depth, not for its nodes. Korf's second board takes 55 moves.
expect_answer 0 '.optimal and .moves_left == 55 and .stats.nodes > 1000000' solve tiles:blank=first \
    --state '13 5 4 10 9 12 8 14 2 3 7 1 0 15 11 6' --solver idastar --memory 512K --threads 1
