#!/usr/bin/env bash
# What a level designer runs: analyze within a budget, ranges, packs, and generate.
# shellcheck source=../cli/common.sh
source "$FERRY_SOURCE/tests/cli/common.sh"

test_figures_by_hand() {
    # From the hall, one door of two leads on. The other leads to three rooms in a row, and no more.
    echo 'digraph { start -> hall -> way -> end; hall -> a -> b -> c; end [goal=true] }' >trap.dot
    expect_answer 0 '.finish_chance == 0.5 and .first_fatal == 2 and .doomed_moves == 2 and
        .forced == ["hall", "way"] and .figures.dead_positions.value == 3 and
        ([.figures[].certainty] | unique) == ["exact"]' analyze trap.dot
}

test_a_level_too_large_to_exhaust() {
    expect_answer 0 '.moves_left == 3 and .optimal and .solutions == 1 and .complete == false and
        .stopped == "nodes" and .figures.positions.certainty == "bounded"' \
        analyze tiles --state '1 2 3 4/5 6 7 8/9 10 11 12/0 13 14 15' --nodes 20000
}

test_ranges() {
    for command in hint solve analyze; do
        expect_exit 0 "$FERRY" $command hanoi:discs=1..7 --json --threads 3
        expect_json 'map(.moves_left) == [1, 3, 7, 15, 31, 63, 127] and .[2].params == "discs=3"'
    done
    expect_exit 0 "$FERRY" count hanoi:discs=1..2,pegs=3..4 --past-goal --json
    expect_json 'map(.states) | sort == [3, 4, 9, 16]'
    expect_exit 2 "$FERRY" count hanoi:discs=0..2 --json
    expect_json 'map(.states) == [null, 3, 9]'
    expect_exit 3 "$FERRY" count hanoi:discs=3..2
    expect_refusal "give one value" graph hanoi:discs=1..2
}

test_packs() {
    printf '%s\n' AAAA nonsense ABAC CCBA >levels.txt
    expect_exit 2 "$FERRY" analyze hanoi:discs=4 --batch levels.txt --sort par --json
    expect_json 'map(.moves_left) == [5, 11, 15, null]'
    expect_refusal finish_chance analyze hanoi:discs=1..3 --sort luck
    expect_exit 0 "$FERRY" analyze hanoi:discs=1..3 --curve par --title 'a<b' --size 800 -o pack.svg
    for text in 'a&lt;b' 'discs=3' 'par 7' 'width="600pt'; do expect_text pack.svg "$text"; done
    expect_exit 0 "$FERRY" analyze hanoi:discs=1..3 --lang zh --format svg -o pack
    expect_text pack 难度
}

# generate MODEL LEAST MOST OPTION...: three different levels, which solve agrees with.
generate() {
    expect_exit 0 "$FERRY" generate "$1" --count 3 --par "$2..$3" --seed 5 --time none --json "${@:4}"
    expect_json "(map(.state) | unique | length) == 3 and all(.moves_left >= $2 and .moves_left <= $3)"
    cp out levels.json
    "$FERRY" generate "$1" --count 3 --par "$2..$3" --seed 5 --time none --json "${@:4}" | cmp - out
    jq -r .state levels.json >levels.txt
    expect_exit 0 "$FERRY" analyze "$1" --batch levels.txt --nodes 20000 --json
    expect_json "map(.moves_left) == $(jq -sc 'map(.moves_left)' levels.json)"
}

test_generating() {
    generate rushhour 6 9
    generate tiles 10 12 --unique
    expect_json 'all(.solutions == 1)'
    generate water-sort 4 6 --state RGRG/GRGR/./.
    generate river:priests=5,devils=5,boat=3 3 5

    expect_exit 0 "$FERRY" generate sokoban:room=7x6,boxes=2 --count 2 --par 5.. --time none -o made.xsb
    expect_exit 0 "$FERRY" solve made.xsb:level=all --json
    expect_json 'length == 2 and all(.moves_left >= 5)'
    expect_answer 0 '.params == "discs=3"' generate hanoi:discs=1..5 --par 7

    # From a, b and c the simple player finishes once in 8, 4 and 2 tries.
    echo 'digraph { a -> b -> c -> end; a -> pit; b -> pit; c -> pit; end [goal=true] }' >pits.dot
    expect_answer 0 '.state == "b" and .finish_chance == 0.25' generate pits.dot --finish-chance 0.2..0.3
}

test_targets_that_cannot_be_met() {
    expect_exit 3 "$FERRY" generate hanoi --par 9..3
    expect_text err "the range is empty"
    expect_exit 3 "$FERRY" generate hanoi --par 8.. --json
    expect_json '.[0].nearest.moves_left == 7'
    expect_exit 3 "$FERRY" generate hanoi --count 99 --par 1 -o few.txt
    [[ $(wc -l <few.txt) == [12] ]] || fail "what was found is lost: $(<few.txt)"
    expect_refusal "only a puzzle" generate tictactoe
}

test_requests() {
    printf '{"jsonrpc":"2.0","id":1,"method":"%s","params":%s}\n' open '{"model":"tiles"}' \
        generate '{"session":1,"count":2,"par":"8..9","unique":true,"seed":3}' \
        generate '{"session":1,"par":"8..9","unique":true,"seed":3}' \
        open '{"model":"hanoi"}' generate '{"session":2,"params":"discs=1..4","par":15,"finish_chance":1}' \
        analyze '{"session":2,"exhaust":true}' | "$FERRY" serve >out
    expect_json '([.[1, 2].result.levels[].state] | unique | length) == 3 and
        .[4].result.levels[0].params == "discs=4" and .[5].result.finish_chance == 1'
}

test_figures_by_hand
test_a_level_too_large_to_exhaust
test_ranges
test_packs
test_generating
test_targets_that_cannot_be_met
test_requests
