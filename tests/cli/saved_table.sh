#!/usr/bin/env bash
# .ferry tables: written, answered from, and refused when wrong.

# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/cli/common.sh"

expect_exit 0 "$FERRY" table river -o river.ferry
"$FERRY" table river --format ferry | cmp - river.ferry
saved=(--table river.ferry)

expect_answer 0 '.solver == "table" and .optimal and (.plan | length) == 11' solve river "${saved[@]}"
expect_answer 0 '[.options[].moves_left] == [11, 11, 13, null, null]' hint river --all "${saved[@]}"
expect_answer 1 '.status == "lost" and .undo == 1' hint river --after DD,D,PD "${saved[@]}"
printf '3P3DB\n0P2DB\n' >states
expect_exit 0 "$FERRY" hint river --batch states --json "${saved[@]}"
expect_json 'map([.solver, .moves_left]) == [["table", 11], ["table", 1]]'

# The same position in two orientations, and one that a table from a later position lacks.
expect_exit 0 "$FERRY" table tictactoe --after 1,4 -o later.FERRY
expect_answer 0 '.solver == "table" and .move == "3"' hint tictactoe --after 1,4,2,5 --table later.FERRY
expect_answer 0 '.solver == "table" and .move == "7"' hint tictactoe --after 9,6,8,5 --table later.FERRY
expect_answer 0 '.solver != "table" and .status == "draw"' hint tictactoe --table later.FERRY

# Large enough to be read in several pieces, and through a pipe. 31 moves is the 8-puzzle's worst.
expect_exit 0 "$FERRY" table tiles -o tiles.ferry
expect_answer 0 '.solver == "table" and .moves_left == 31' \
    solve tiles --state '8 6 7/2 5 4/3 0 1' --table <(cat tiles.ferry)

head -c 150 river.ferry >short.ferry
cat tiles.ferry states >long.ferry
LC_ALL=C sed 's/priests/Priests/' river.ferry >altered.ferry
LC_ALL=C sed 's/\r$//' river.ferry >text.ferry
expect_refusal 'short.ferry is truncated' hint river --table short.ferry
expect_refusal 'long.ferry is damaged' hint tiles --table long.ferry
expect_refusal 'altered.ferry is damaged' solve river --table altered.ferry
expect_refusal 'copied as text' hint river --table text.ferry
expect_refusal 'states is not a .ferry table' hint river --table states
expect_refusal 'cannot read absent.ferry' hint river --table absent.ferry
expect_refusal 'cannot read .' hint river --table .
expect_refusal 'boat=2,clicks=false, not for river@1:priests=3,devils=3,boat=3' \
    hint river:boat=3 "${saved[@]}"
expect_exit 3 "$FERRY" hint tiles --table tiles.ferry --memory 256K
expect_exit 2 "$FERRY" table river -o named.ferry --name hints

# A write that fails half-way leaves the old file.
mkdir game
cp river.ferry game/hints.ferry
(ulimit -f 100 && expect_exit 4 "$FERRY" table tiles -o game/hints.ferry)
cmp river.ferry game/hints.ferry

# So does one that is killed as soon as it shows in the folder, unless it has just finished.
shopt -s dotglob
"$FERRY" table tiles -o game/hints.ferry 2>/dev/null &
writer=$!
files=(game/*)
touch started
while ((${#files[@]} == 1)) && [[ ! game/hints.ferry -nt started ]] && kill -0 $writer 2>/dev/null; do
    files=(game/*)
done
kill -KILL $writer 2>/dev/null || true
wait $writer 2>/dev/null || true
cmp -s river.ferry game/hints.ferry || cmp tiles.ferry game/hints.ferry
