#!/usr/bin/env bash
# The options of graph that suit a picture to its place, and what pictures of course material say.

# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/cli/common.sh"

cp "$FERRY_SOURCE"/tests/render/material/* .

# draw ARGUMENT...: leaves the SVG in `out`, and its lines of text in `words`.
draw() {
    expect_exit 0 "$FERRY" graph "$@" --format svg
    sed -n 's/^<text[^>]*>\(.*\)<.text>$/\1/p' out >words
}

# expect_count NUMBER PATTERN FILE
expect_count() {
    [[ $(grep -cE -- "$2" "$3") == "$1" ]] || fail "not $1 lines with '$2':"$'\n'"$(cat "$3")"
}

# places ARGUMENT...: each state's [x, y], with y growing upwards.
places() {
    "$FERRY" graph "$@" | sed -n 's/^  n[0-9]* \[pos="\([^"]*\)".*/[\1]/p' >out
}

while read -r direction order; do
    places hanoi:discs=2 --direction "$direction"
    expect_json "map($order) | .[0] < (.[1:] | min)"
done <<'END'
down -.[1]
up .[1]
right .[0]
left -.[0]
END
expect_exit 0 "$FERRY" graph river --direction left --format mermaid
expect_text out 'flowchart RL'
expect_refusal --direction graph river --direction sideways
expect_refusal 'only the ranks engine' graph river --direction up --engine stress --format svg

draw river --caption 'Figure 2 <a>'
expect_count 1 '^Figure 2 &lt;a&gt;$' words
expect_count 0 Blue words
draw river --caption '' --title ''
expect_count 0 'Blue|Priests' words

# Arad, Zerind and Sibiu lie as `pos` has them.
places romania.dot
# shellcheck disable=SC2016 # jq's variables
expect_json '.[0] as [$x, $y] | .[1][1] > $y and .[2][1] < $y and .[2][0] > .[1][0] and .[1][0] > $x'
draw romania.dot
expect_count 1 '^140$' words
expect_text words 'Not drawn: 7 states beyond a goal.'
draw romania.dot --style plain
expect_count 2 '^140$' words

draw romania.dot --question
expect_count 1 '^140$' words
expect_text words 'h = 366'
expect_count 0 '418|solution|solvable|best' out
draw minimax.dot --question
expect_count 9 '^payoff' words
expect_count 0 'wins|best|mistake' out
expect_refusal 'give a question away' graph river --question --best --format svg
expect_refusal '--question does not apply' graph river --question --strip
expect_refusal 'for pictures' graph river --question --format json

# Taking up to 3 of 12 matches, the multiples of 4 lose. In Chomp on 2 by 3, a bar loses if its top
# row is one longer than the other.
draw matchsticks --impartial
expect_count 4 '^(start · )?P$' words
expect_count 9 '^N$' words
draw chomp.lua --impartial
expect_count 3 '^P$' words
expect_count 6 '^(start · )?N$' words
expect_refusal 'only a game' graph river --impartial --format svg
expect_refusal 'same moves' graph tictactoe --impartial --format svg

# The thick line runs to the end of the game.
length=$("$FERRY" solve chomp.lua:rows=3,cols=4 --json | jq .moves_left)
draw chomp.lua:rows=3,cols=4
expect_count "$length" 'class="edge best solution"' out

draw vacuum.lua
expect_count 2 '^(R, S|L, S)$' words
draw grid
expect_count 7 '<polygon fill="#b9b9b9"' out # its walls

draw hanoi:discs=5 --past-goal
expect_count $((243 + 2)) 'class="node solv' out
expect_count $((243 + 2 + 363)) 'xlink:title' out

# Boxes give way to points where nothing in them could be read.
draw queens.lua:n=6 --size 800x600
expect_count 2 '^(goal|start.*)$' <(sed '$d' words | sed '$d')

expect_exit 3 "$FERRY" graph tictactoe --format mmd
expect_text err 'fits to depth 3'
expect_exit 3 "$FERRY" graph hanoi:discs=8 --format tikz
expect_text err 'too large for TikZ'

# In Chinese, no heading has a word of English left, whatever the model.
expect_refusal 'use one of: en, zh' graph river --lang fr
for model in $("$FERRY" list | sed -n 's/^  \([a-z][a-z0-9-]*\)  .*/\1/p'); do
    for labels in text boards; do
        draw "$model" --depth 0 --nodes 50 --labels $labels --lang zh
        sed -n '/class="caption"/,/<.g>/s/^<text[^>]*>\(.*\)<.text>$/\1/p' out >heading
        expect_text heading 状态
        expect_count 0 '[a-z]{2}' heading
    done
done
draw river --lang zh_CN.UTF-8 --after PD
expect_count 0 '[a-z]' words
draw soccer --machine player --lang zh
expect_count 0 '[a-z]' words
draw river --lang zh --title Priests
expect_count 1 '^Priests$' words

# Every table has each phrase that the code says.
render=$FERRY_SOURCE/lib/render
find "$render" -name '*.c' -exec cat {} + | tr '\n' ' ' | sed 's/"  *"//g' |
    grep -oE '\b(say|SAY)\([^,()"]+, *"([^"\\]|\\.)*"' | sed 's/^[^"]*//' | sort -u >phrases
(($(wc -l <phrases) > 80)) || fail "too few phrases: $(<phrases)"
for table in "$render"/language/*.c; do
    [[ $table != */language.c ]] || continue
    tr '\n' ' ' <"$table" | sed 's/"  *"//g' >rows
    while read -r phrase; do
        grep -qF "{$phrase," rows || fail "$table lacks $phrase"
    done <phrases
done
