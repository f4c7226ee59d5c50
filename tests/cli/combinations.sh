#!/usr/bin/env bash
# Options that meet: each keeps its meaning, and the words fit what happened.

# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/cli/common.sh"

expect_no_text() {
    if grep -qF -- "$2" "$1"; then fail "'$2' in $1:"$'\n'"$(cat "$1")"; fi
}

test_json_beside_a_file() {
    expect_answer 0 '. == {file: "river.svg", format: "svg"}' graph river -o river.svg
    expect_text river.svg '<svg'
    expect_answer 0 '.format == "json"' graph river -o river
    [[ $(jq '.nodes | length' river) == 25 ]] || fail "the file is not the diagram"
    expect_answer 2 '.error | contains("-o diagram.dot")' graph river --format dot
    expect_answer 0 '. == {file: "river.ferry", format: "ferry", states: 25}' \
        table river -o river.ferry
    expect_answer 0 '.format == "h" and .hints == 14' table river -o river.h
    expect_answer 2 '.error | contains("-o FILE")' table river --format lua
}

test_table_past_the_goal() {
    echo 'digraph { start -> goal -> beyond -> goal; goal [goal=true] }' >line.dot
    expect_answer 0 '.hints == 1' table line.dot -o line.json
    expect_answer 0 '.hints == 2' table line.dot -o line.json --past-goal
    [[ $(jq -c . line.json) == '{"beyond":"goal","start":"goal"}' ]] || fail "$(<line.json)"
    expect_answer 0 '.states == 3' table line.dot -o line.ferry --past-goal
    expect_answer 0 '.solver == "table" and .moves_left == 1' \
        hint line.dot --table line.ferry --state beyond
}

test_what_a_stop_cut_short() {
    expect_exit 0 "$FERRY" hint connect4 --state 4455 --all --nodes 20000
    expect_text out 'A win for X in 3 moves'
    expect_text out 'Not every move is graded'
    expect_no_text out 'Stopped early'
    expect_exit 0 "$FERRY" hint connect4 --all --nodes 100
    expect_text out 'Stopped early'
    expect_exit 3 "$FERRY" count river --memory 1K
    expect_text err 'more --memory'
}

test_long_states_give_way_to_the_board() {
    local command
    for command in hint solve; do
        expect_exit 0 "$FERRY" "$command" connect4 --state 4455 --all --nodes 20000
        [[ $(grep -cF /...OO../ out) == 1 ]] || fail "states in: $(<out)"
    done
    printf 'digraph { %060d -> far [label=go]; far [goal=true] }' 0 >long.dot
    expect_exit 0 "$FERRY" hint long.dot
    expect_text out 'Play go, which leads to far'
}

test_a_level_is_named_in_its_error() {
    printf '#####\n#@$.#\n#####\n\n#####\n#.$@#\n#####\n' >two.xsb
    expect_exit 2 "$FERRY" hint two.xsb:level=all --after r2c3-right
    expect_text err 'level 2: --after, move 1'
}

test_one_is_singular() {
    expect_exit 0 "$FERRY" match tictactoe --first random --games 1 --max-moves 1
    expect_text out '(1 node and'
    expect_text out 'cap of 1 move.'
}

test_list_gives_examples_of_moves() {
    expect_exit 0 "$FERRY" list river
    grep -q 'first moves  *D, DD, P, PD, PP$' out || fail "no moves in: $(<out)"
}

test_models_keep_the_same_conventions() {
    expect_answer 0 '.metric == "pieces"' count klotski:metric=pieces --depth 1
    expect_answer 0 '.depths == [1, 7]' count connect4 --state '' --depth 1
    expect_answer 0 '.cost == 17' solve bridge-and-torch:times=1,2,5,10
}

test_names_with_commas() {
    echo 'digraph { a -> b [label="1,2"]; b -> c [label="(3, 4)"]; c [goal=true] }' >cells.dot
    local moves
    for moves in '1,2,(3, 4)' '1,2 (3,4)' $'1, 2\n(3, 4)'; do
        expect_answer 0 '.state == "c"' hint cells.dot --after "$moves"
    done
    expect_answer 0 '.cost == 2' hint cells.dot --plan '1,2,(3, 4)'
    expect_refusal 'the legal moves are 1,2' hint cells.dot --after 1,3
}

test_json_beside_a_file
test_table_past_the_goal
test_what_a_stop_cut_short
test_long_states_give_way_to_the_board
test_a_level_is_named_in_its_error
test_one_is_singular
test_list_gives_examples_of_moves
test_models_keep_the_same_conventions
test_names_with_commas
