# shellcheck shell=bash
# ferry table: the right entries, names, formats, budgets and refusals.

# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/source/common.sh"

# expect_best_moves MODEL COUNT: that many entries, each as good as the best that a search from
# that state finds. So the moves left fall with each entry followed.
expect_best_moves() {
    expect_exit 0 "$FERRY" table "$1" -o table.json
    [[ $(jq length table.json) == "$2" ]] || fail "$1 has $(jq length table.json) entries, not $2"
    jq -r 'keys[]' table.json | "$FERRY" hint "$1" --batch - --all --json >graded
    jq -e -s --slurpfile table table.json --argjson count "$2" '
        map($table[0][.state] as $move | [.status, .moves_left] as $best
            | .options[] | select(.move == $move) | [.status, .moves_left] == $best)
        | length == $count and all' graded >/dev/null || fail "a move of $1 is not a best one"
}

expect_best_moves river 14            # the 16 safe states, less the goal and the one behind it
expect_best_moves hanoi:discs=4 80    # 3^4, less the goal
expect_best_moves tiles:size=3x2 359  # 6!/2, less the goal
expect_best_moves tictactoe 4520      # 5,478 positions, less 958 finished

expect_exit 0 "$FERRY" table tictactoe --state XX./OO./... --format JSON
[[ $(jq -r '."XX./OO./..."' out) == 3 ]] || fail "X does not take the win"
expect_exit 0 "$FERRY" table river:priests=4,devils=4 -o none.json
expect_text err "no goal can be reached"

# expect_names C CSHARP FILE [OPTION...]
expect_names() {
    expect_exit 0 "$FERRY" table river -o "$3.H" "${@:4}"
    expect_text "$3.H" "*$1_lookup("
    expect_exit 0 "$FERRY" table river -o "$3.Cs" "${@:4}"
    grep -qx "public static class $2" "$3.Cs" || fail "no class $2 in $3.Cs"
}

mkdir my.game
expect_names river_hints RiverHints my.game/RiverHints
expect_names hints_8_puzzle_v2 Hints8PuzzleV2 '8 puzzle.v2'
expect_names hints Hints 河
expect_names lookup LookupHints lookup
expect_names my_boat MyBoat other --name '__my--boat*/'

# The command in the comment makes the same file.
expect_exit 0 "$FERRY" table tiles --state $'1 2\n0 3' --name "it's" -o 'my.game/a b.lua'
ferry() { "$FERRY" "$@"; }
eval "$(sed -n 's/^--   //p' 'my.game/a b.lua')"
cmp 'a b.lua' 'my.game/a b.lua'

# expect_failure CODE TEXT ARGUMENT...: and the old file is as it was.
expect_failure() {
    echo old >kept.h
    expect_exit "$1" "$FERRY" table "${@:3}"
    expect_text err "$2"
    [[ $(<kept.h) == old ]] || fail "kept.h changed"
}

expect_failure 2 "--format" river
expect_failure 2 "--format" river -o my.game/hints
expect_failure 2 "extension" river -o hints.txt
expect_failure 2 "--format" river -o kept.h --format rust
expect_failure 2 "missing/hints.h" river -o missing/hints.h
expect_failure 2 "--symmetry" tictactoe -o kept.h --symmetry
expect_failure 3 "node budget" tiles -o kept.h --nodes 100
expect_failure 3 "time ran out" tiles:size=4x4 -o kept.h --time 20ms
expect_failure 3 "memory budget" tiles:size=4x4 -o kept.h --memory 1M

# States may share a text only if they share the hint, and having none counts as a hint.
expect_exit 0 "$ODD_TABLE" alike twin a twin b
[[ $(tr -d ' \n' <out) == '{"a":"on","twin":"on"}' ]] || fail "twins were not merged: $(<out)"
expect_exit 2 "$ODD_TABLE" json twin a twin b
expect_text err 'two states have the text "twin" but different hints'
expect_empty out
expect_exit 2 "$ODD_TABLE" json twin a twin
expect_text err none
expect_exit 2 "$ODD_TABLE" json $'caf\xE9' goal
expect_text err "not UTF-8"
