#!/usr/bin/env bash
# The options of graph that choose what is shown.

# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/cli/common.sh"

# The number of routes from the start to a goal, in a diagram whose links all go down.
# shellcheck disable=SC2016
routes='(reduce .links[] as $link ([1]; .[$link.target] += .[$link.source])) as $ways |
    [.nodes[] | select(.status == "solved") | $ways[.id]] | add'

# The hardest 8-puzzle has 40 best solutions of 31 moves, among 181,440 states.
expect_answer 0 "($routes) == 40 and all(.links[]; .best) and .nodes[0].moves_left == 31 and
    .graph.complete == false and all(.nodes[]; .cut | not)" \
    graph tiles --state "8 6 7/2 5 4/3 0 1" --best
# A space too large to finish is solved as far as its goal: here, once round a square and a half.
fifteen=(tiles --state "1 2 3 4/5 6 7 8/9 10 0 15/13 14 12 11")
expect_answer 0 "($routes) == 2 and .nodes[0].moves_left == 6" graph "${fifteen[@]}" --best
# O has one answer to an opening in the corner.
expect_answer 0 '[.links[].move] == ["5"] and .nodes[1].cut' \
    graph tictactoe --state X../.../... --best --depth 1

expect_answer 0 '(.nodes | length) == 15 and all(.nodes[]; .status != "lost") and
    .nodes[0].hidden == 2' graph river --lost hide
expect_exit 0 "$FERRY" graph river --best --style plain -o best.dot
expect_answer 0 '.states == 14 and .solutions == 4 and .moves_left == 11' analyze best.dot

expect_exit 0 "$FERRY" graph jugs:sizes=2/4,target=3 --dead hide --depth 1 --style plain
expect_text out 'start=true, cut=true, style=dashed, hidden=2'

expect_answer 0 '[.links[] | select(.played) | [.move, .played]] == [["5", [1]], ["9", [2]],
    ["3", [3]]] and (.nodes[] | select(.player) | .state == "..X/.X./..O")' \
    graph tictactoe --symmetry --depth 1 --after 5,9,3

expect_answer 0 '[.nodes[].moves_left] == [6, 5, 4, 3, 2, 1, 0] and .nodes[6].status == "solved"
    and all(.links[]; .cost == 1)' graph "${fifteen[@]}" --strip
expect_answer 0 '[.nodes[].status] == ["win", "loss", "win", "loss", "win", "over"] and
    .nodes[5].payoff == 1' graph tictactoe --after 5,2 --strip
expect_answer 0 '.nodes[0].cost == 17 and .nodes[-1].cost == 0 and ([.links[].cost] | add) == 17' \
    graph "$FERRY_SOURCE/apps/examples/bridge-and-torch.lua" --strip
expect_answer 0 '[.nodes[].status] == ["lost"]' graph river --after P --strip

expect_exit 0 "$FERRY" graph jugs --title 'A <b> & "c"' --size 800x600 --format svg
expect_text out 'A &lt;b&gt; &amp; &quot;c&quot;'
expect_text out '<svg width="600pt" height="450pt"'

expect_refusal '--best does not apply' graph river --strip --best
expect_refusal '--symmetry does not apply' graph tictactoe --strip --symmetry
expect_refusal '--engine does not apply' graph river --strip --engine stress
expect_refusal 'none to show' graph river --best --lost show
expect_refusal '--dead is for puzzles' graph connect4 --dead hide
expect_refusal --lost graph river --lost maybe
expect_refusal 'image size' graph river --size 800
for size in '' x 63 8193x100 800x600x2 -800 800px; do
    expect_refusal 'is not a size' graph river --format svg --size "$size"
done

while IFS='|' read -r words cause; do
    read -ra arguments <<<"$words"
    expect_exit 3 "$FERRY" graph "${arguments[@]}"
    expect_empty out
    expect_text err "$cause"
done <<'END'
connect4 --best --nodes 1000|--strip
connect4 --strip --nodes 1000|no proven line
hanoi:discs=9 --strip|511 moves is too long
END
