#!/usr/bin/env bash
# ferry play through a pipe, --skill, and the grades of games.

# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/cli/common.sh"

# play 'LINE;LINE...' ARGUMENT...
play() {
    tr ';' '\n' <<<"$1" >in
    expect_exit 0 "$FERRY" play "${@:2}" <in
    expect_empty err
    expect_no_escapes out
}

expect_last_state() {
    [[ $(grep -E '^[A-Z][^>]*: ' out | grep -vE 'Moves: |over: ' | tail -1) == *": $1" ]] ||
        fail "not left at $1:"$'\n'"$(cat out)"
}

play 'dd d;hint' river
expect_text out "Solvable in 9 moves"
play 'DD,D,DD,D,PP,PD,PP,D,DD,D,DD' river
expect_text out "Solved in 11 moves"
play 'PP;hint;undo;DD,PPP' river
expect_text out "Take back 1 move"
expect_text out "nothing was played"
expect_last_state 3P3DB
play 'D;restart' river --after DD
expect_last_state 3P1D
play 'quit;DD' river
expect_last_state 3P3DB

# Only the centre answers a corner, and perfect play is a draw.
play '1' tictactoe
expect_last_state X../.O./...
play '1;5;undo;undo' tictactoe
expect_text out "not a legal move"
expect_text out "no move to take back"
expect_last_state .../.../...
play 'go;go;go;go;go;go' tictactoe
expect_text out "a draw"
play 'undo' tictactoe --side o
expect_text out "The computer plays"
expect_text out "no move to take back"
play '1;4;2;5;3;u' tictactoe --side both
expect_text out "X has won"
expect_last_state XX./OO./...
play 'side second' tictactoe --state XX./OO./...
expect_text out "The computer wins"
play 'hint all' tictactoe --skill easy
expect_text out "A draw, proven"

play 'roll;undo' pig
expect_text out "Chance gives"
expect_last_state "0/0 P1+0"
play 'go;go;go;go' pig --skill easy --seed 3
mv out before
play 'go;go;go;go' pig --skill easy --seed 3
cmp -s before out || fail "the same seed gave another game"

# Line endings, a byte-order mark, blank lines and spaces change nothing.
play '1;hint' tictactoe
grep -v '^(' out >clean
printf '\xEF\xBB\xBF 1 \r\n\r\nhint\r\n' | "$FERRY" play tictactoe | grep -v '^(' | cmp -s - clean ||
    fail "a file saved on Windows plays another game"

cat >words.dot <<'END'
digraph { a -> b [label=undo]; b -> c [label=quit]; c [goal=true] }
END
play 'undo;/undo;undo;quit' words.dot
expect_text out "Solved in 2 moves"

for model in $("$FERRY" list --json | jq -r 'select(.name != "sokoban" and .name != "grid").name'); do
    play 'help;moves;go;undo' "$model" --nodes 300
done

expect_exit 2 "$FERRY" play river --side second </dev/null
expect_text err "a puzzle has no sides"
expect_exit 2 "$FERRY" play tictactoe --side z </dev/null
expect_text err "not a side"

# A lower skill claims only what it has seen.
expect_answer 0 '.status == "unknown" and .solver == "skill" and has("estimate") and (has("stopped") | not)' \
    hint tictactoe --skill normal
expect_answer 0 '.move == "4"' hint connect4 --after 4,1,4,1,4 --skill normal
expect_answer 0 '.status == "win" and .moves_left == 1' hint connect4 --after 4,1,4,1,4,1 --skill easy
expect_answer 0 '.optimal and .moves_left == 11' hint river --skill easy
expect_refusal "--skill" hint tictactoe --skill master

# A grade has a value or an estimate, never both. Only columns 2 and 5 stop an open three.
expect_answer 0 '(.options | map(select(has("estimate")).move) | sort) == ["2", "5"] and
    all(.options[]; has("estimate") != has("value")) and
    all(.options[2:][]; .status == "loss" and .optimal and .moves_left == 4)' \
    hint connect4 --after 4,4,3 --all --nodes 50000
expect_exit 0 "$FERRY" hint dots-and-boxes --all
expect_text out "payoff 2"
