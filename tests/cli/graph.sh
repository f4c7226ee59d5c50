#!/usr/bin/env bash
# The formats and options of graph, and its limits. output.sh has more on how files are written.

# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/cli/common.sh"

graph=("$FERRY" graph)

expect_start() {
    [[ $(head -c "${#2}" "$1") == "$2" ]] || fail "$1 starts with: $(head -c 20 "$1" | cat -v)"
}

expect_lines() {
    [[ $(grep -c -- "$1" out) == "$2" ]] || fail "not $2 lines with '$1':"$'\n'"$(cat out)"
}

# Each format, by extension and by name, in a file and on standard output.
while read -r format start; do
    expect_exit 0 "${graph[@]}" river -o "river.$format"
    expect_empty out
    expect_empty err
    expect_start "river.$format" "$(printf %b "$start")"
    expect_exit 0 "${graph[@]}" river --format "$format"
    expect_start out "$(printf %b "$start")"
    [[ $format == pdf ]] || cmp out "river.$format" # a PDF holds the time
done <<'END'
dot digraph
png \x89PNG
svg <?xml
pdf %PDF-
json {
END
expect_text river.svg '>Priests and devils'
for name in river.gv RIVER.DOT river; do
    expect_exit 0 "${graph[@]}" river -o $name
    cmp $name river.dot
done
expect_exit 0 "${graph[@]}" river --format dot -o named.png
cmp named.png river.dot
cmp river.dot "$FERRY_SOURCE/graphs/river.dot" || fail "build the target 'gallery' to update it"

# The same DOT each time, however the states are kept.
for model in river:clicks=true jugs hanoi; do
    "${graph[@]}" $model >first.dot
    "${graph[@]}" $model | cmp - first.dot
    "${graph[@]}" $model --store hashed | cmp - first.dot
done

expect_exit 0 "${graph[@]}" river --style plain
expect_lines ' state=' 25
expect_lines ' -> ' 48
expect_answer 0 '(.nodes | length) == 25 and (.links | length) == 48 and
    (.nodes[0] | .state == "3P3DB" and .status == "solvable" and .moves_left == 11)' graph river
expect_answer 0 '.nodes[0].state == "2P2D" and
    (.nodes[] | select(.player) | .state == "3P2DB" and .moves_left == 9)' \
    graph river --state 2P2D --after P
expect_answer 0 '(.links | length) == 78' graph hanoi --past-goal
expect_answer 0 '(.nodes | length) == 16 and .nodes[0].status == "draw" and
    .graph.complete == false' graph tictactoe --depth 2 --symmetry
expect_answer 0 '.nodes[0].status == "unknown"' graph hanoi:discs=12,pegs=4 --depth 1 --nodes 500
expect_text err 'only what this depth proves'

expect_exit 2 "${graph[@]}" river -o river.jpg
expect_text err '".jpg" is not a format'
expect_refusal --format graph river --format jpg
expect_refusal --style graph river --style fancy
expect_refusal --engine graph river --engine circo
expect_refusal locate graph river --engine model --format dot

# A rule file's own coordinates.
cat >stairs.lua <<'END'
local params = ...
return {
  start = 0,
  moves = function(s, emit) emit("up", s + 1) end,
  solved = function(s) return s == 2 end,
  locate = function(s) return s, not params.flat and -s or nil end,
}
END
expect_exit 0 "${graph[@]}" stairs.lua
sed -n 's/^  n[0-9] \[pos="\([^"]*\)".*/[\1]/p' out >places
jq -es 'length == 3 and (map(.[0] - .[1]) | max - min < 0.1) and . == sort' places >/dev/null ||
    fail "not a rising diagonal: $(<places)"
expect_refusal 'two finite numbers' graph stairs.lua:flat=true --format dot

# Past a limit there is a suggestion, and no file is made or changed.
mkdir kept
echo old >kept/old.png
while IFS='|' read -r words suggestion; do
    read -ra arguments <<<"$words"
    for file in old new; do
        expect_exit 3 "${graph[@]}" "${arguments[@]}" -o kept/$file.png
        expect_empty out
        expect_text err "$suggestion"
    done
done <<'END'
tictactoe --engine ranks|fits to depth 2. Leave out --engine, show less with --depth or --symmetry
connect4|fits to depth 7. Show less with --depth or --symmetry
hanoi:discs=16,pegs=4|--style plain
tiles --format dot|--depth
tiles --format json --memory 1M|--memory
tictactoe --format json --memory 2M|--memory
river --nodes 5|--nodes
END
expect_exit 0 "${graph[@]}" tictactoe --engine ranks --depth 2 -o suggested.png

# Nor when a write fails part of the way.
for file in old new; do
    (ulimit -f 8 && expect_exit 4 "${graph[@]}" river -o kept/$file.png)
    expect_text err "cannot write kept/$file.png"
done
[[ $(ls -A kept) == old.png && $(<kept/old.png) == old ]] || fail "left: $(ls -lA kept)"
