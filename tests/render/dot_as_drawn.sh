#!/usr/bin/env bash
# Graphs as people draw them for Graphviz: where they start, what their moves cost, and their goals.
# shellcheck source=../cli/common.sh
source "$FERRY_SOURCE/tests/cli/common.sh"

material=$FERRY_SOURCE/tests/render/material
released=$FERRY_SOURCE/tests/render/released

# solves FILTER GRAPH [PARAMETERS]
solves() {
    echo "$2" >g.dot
    expect_answer 0 "$1" solve "g.dot${3:+:$3}"
}

# refuses MESSAGE GRAPH [PARAMETERS]
refuses() {
    echo "$2" >g.dot
    expect_refusal "$1" solve "g.dot${3:+:$3}"
}

lock='shut -> ajar [label=key]; ajar -> open [label=push]'
for marker in shape=point 'shape=none, label=""' style=invis 'label="", width=0.1' \
    'shape=plaintext, label=Start' 'shape=point, start=true'; do
    solves '.plan == ["key", "push"] and .start_from == "the start arrow"' \
        "digraph { open [shape=doublecircle]; in [$marker]; in -> shut [label=on]; $lock }"
done
expect_answer 0 '.states == 3 and .moves == 2' count g.dot
solves '.moves_left == 2' "digraph { \"\" [shape=none]; \"\" -> shut; $lock; open [goal=true] }"
solves '.moves_left == 2 and .start_from == "the first edge"' \
    "digraph { open [peripheries=2]; $lock }"
solves '.moves_left == 2' "digraph { legend [shape=note]; $lock; open [shape=doubleoctagon] }"
solves '.moves_left == 3' "digraph { $lock; start -> shut; open [goal=true] }"
solves '.moves_left == 2 and .start_from == "the first node"' \
    "digraph { node [shape=point]; $lock; open [goal=true] }"
solves '.moves_left == 2' "digraph { shut [shape=plaintext]; $lock; open [goal=true] }"
two="digraph { in [shape=point]; in -> {shut ajar}; $lock; open [goal=true] }"
refuses 'two starts' "$two"
solves '.plan == ["push"] and .start_from == "the parameter start"' "$two" start=ajar
refuses 'start=moon: no node' "$two" start=moon
solves '.plan == ["b"]' 'digraph { in [shape=point]; a [turn=1]; b [payoff=1]; in -> a -> b }'

# roads KIND ATTRIBUTE [UNIT]: the direct road is 90 long, and that by the mill 50.
roads() {
    local line='->'
    [[ $1 == digraph ]] || line=--
    echo "$1 { inn $line port [$2=\"90${3-}\"]; inn $line mill [$2=\"20${3-}\"];" \
        "mill $line port [$2=\"30${3-}\"]; port [shape=doublecircle] }"
}
by_mill='.plan == ["mill", "port"] and .cost == 50 and .optimal'
solves "$by_mill"' and .costs_from == "weight"' "$(roads graph weight)"
solves "$by_mill" "$(roads digraph weight)"
solves "$by_mill"' and .costs_from == "label"' "$(roads graph label)"
solves "$by_mill" "$(roads graph label ' km')"
solves '.cost == 1 and .costs_from == "none"' "$(roads graph label)" cost=none
refuses 'not "90,5"' "$(roads graph label ,5)"
refuses ':cost=label, or :cost=none' "$(roads digraph label)"
refuses ':cost=len' "$(roads graph len)"
solves "$by_mill" "$(roads graph len)" cost=len
refuses 'no edge has a miles' "$(roads graph len)" cost=miles
refuses ':cost=weight' 'graph { a -- z [weight=9]; a -- b -- z; z [goal=true] }'
refuses ':cost=label, or :cost=weight' \
    'graph { edge [weight=2, label=1]; a -- z [label=9]; a -- b -- z; z [goal=true] }'
solves '.cost == 1 and .costs_from == "cost"' \
    'graph { a -- z [cost=1, weight=9]; a -- b -- z [weight=1]; z [goal=true] }'
solves '.plan == ["1", "0"] and .costs_from == "none"' \
    'digraph { a -> a [label=0]; a -> b [label=1]; b -> z [label=0]; z [goal=true] }'
equal='digraph { a -> b [label=4]; a -> c [label=4]; b -> d [label=9]; c -> d [label=2]; d [goal=true] }'
refuses ':cost=label' "$equal"
solves '.plan == ["c", "d"] and .cost == 6' "$equal" cost=label
solves '.plan == ["4 to b", "9"]' "$equal" cost=none
solves '.plan == ["z"] and .cost == 3' 'graph { a -- z [label=5]; a -- z [label=3]; z [goal=true] }'
expect_answer 0 '.moves == 2' count g.dot

solves '.moves_left == 3' 'digraph { a -> b -> c -> d; a -> d [style="dashed,invis"]; d [goal=true] }'
solves '.plan == ["ε → é", "b->z", "A&B;"]' 'digraph { a -> b [label="&epsilon; &rarr; &#xe9;"];
    b -> z [label="\E"]; z -> y [label="&#65;&B;"]; y [goal=true] }'

kettle='digraph { cold -> hot [label=boil]; hot -> cold [label=wait]; hot -> dry; hot [label=Ready] }'
refuses 'there is no goal' "$kettle"
expect_answer 0 '.states == 3' count g.dot
expect_exit 0 "$FERRY" graph g.dot -o kettle.svg
solves '.plan == ["boil"]' "$kettle" goal=ready
solves '.plan == ["wait"]' "$kettle" 'start=hot,goal=cold|cold'
solves '.plan == ["boil"]' "$kettle" 'goal=dry|hot'
refuses 'no goal or costs' "$(cat "$material/minimax.dot")" goal=b1

echo 'digraph { a [turn=chance]; w [payoff=4]; l [payoff=0]
    a -> w [label="25%"]; a -> l [label="3/4"] }' >odds.dot
expect_answer 0 '.value == 1' hint odds.dot
sed -i 's/25%/2/' odds.dot
expect_answer 0 '.value == 2' hint odds.dot

# An estimate that is too high would lead A* down the dear road.
solves '.cost == 2 and .optimal' \
    'digraph { a -> z [cost=5]; a -> b -> z; b [estimate=100]; z [goal=true] }'
expect_answer 0 '.cost == 418 and .optimal' solve "$material/romania.dot" --solver astar
sed -E 's/estimate=[0-9]+, h=[0-9]+, //' "$material/romania.dot" >blind.dot
guided=$(jq .stats.nodes out)
expect_answer 0 ".cost == 418 and .stats.nodes > $guided" solve blind.dot --solver astar

"$FERRY" graph "$material/romania.dot" --style plain -o back.dot
expect_answer 0 '.cost == 418 and .plan[0] == "Sibiu"' solve back.dot
dot -Tsvg back.dot >back.svg
expect_text back.svg '>140<'

# These tables were saved by Ferry 0.1.
from_table() {
    expect_answer 0 ".solver == \"table\" and $1" solve "$2" --table "$released/$3.ferry"
}
from_table '.cost == 418' "$material/romania.dot" romania
from_table '.value == 3' "$material/minimax.dot" minimax
from_table '.moves_left == 1' "$released/length-in-weight.dot:cost=none" length-in-weight
expect_answer 0 '.moves_left == 2' solve "$released/start-arrow.dot" --table "$released/start-arrow.ferry"
