#!/usr/bin/env bash
# The methods that work on whole spaces, with each of their parameters.

# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/request/common.sh"

# Tic-tac-toe has 5,478 positions, 765 up to symmetry, and 1 + 9 + 72 within two moves. The same
# request goes on where its budget stopped it.
{
    call open '"model":"tictactoe"' && ask count && ask count '"symmetry":true'
    ask count '"depth":2' && for _ in 1 2; do ask count '"nodes":4000'; done
} >in
expect_results '(.[1:4] | map(.states)) == [5478, 765, 82] and .[1].complete and
    (.[3].complete | not) and .[4].stopped == "nodes" and .[5].states == 5478 and .[5].complete'

# Three discs have 27 states and 78 moves, of which the goal's two come only past it. The river
# has four shortest solutions.
{
    call open '"model":"hanoi:discs=3"' && ask count && ask count '"past_goal":true'
    call open '"model":"river"' && call analyze '"session":2' && call analyze '"session":2,"depth":2'
} >in
expect_results '.[1].moves == 76 and (.[2] | .states == 27 and .moves == 78) and
    (.[4] | .moves_left == 11 and .solutions == 4) and .[5].status == "unknown"'

{
    call open '"model":"hanoi:discs=3"' && ask graph '"past_goal":true'
    ask graph '"depth":1,"boards":true' && ask graph '"nodes":1'
    call open '"model":"hanoi:discs=14"' && call graph '"session":2'
} >in
expect_results '(.[1] | (.nodes | length) == 27 and (.links | length) == 78 and
        .nodes[0].moves_left == 7 and (.links | map(select(.source == 0 and .best)) | length) == 1) and
    (.[2].nodes | length == 3 and all(has("board"))) and .[3].stopped == "nodes" and
    (.[5] | .code == 5 and (.message | test("depth")))'

# A drawing to some depth has the values of the whole space, if that is small.
{
    call open '"model":"river"' && ask draw '"title":"A <b> & c","width":640,"height":480'
    ask draw '"format":"json","depth":1' && ask draw '"format":"json","best":true'
    ask draw '"format":"dot","plain":true' && ask draw '"format":"png"' && ask draw '"format":"gif"'
    call open '"model":"hanoi:discs=14"' && call draw '"session":2,"format":"json","depth":1'
} >in
expect_results "(.[1].text | test(\"<svg\") and test(\"A &lt;b&gt; &amp; c\")) and
    (.[2].text | fromjson.nodes | length == 6 and .[0].moves_left == 11) and
    (.[3].text | fromjson.nodes | all(.status != \"lost\")) and
    .[4].text == $("$FERRY" graph river --style plain --format dot | jq -Rs .) and
    (.[5].message | test(\"file\")) and (.[6].message | test(\"svg\")) and
    (.[8].text | fromjson.nodes | length) == 3"

# Tables and pattern databases stay in the server under their names.
hardest='"model":"tiles","state":"8 6 7/2 5 4/3 0 1","patterns":false'
{
    call open '"model":"hanoi:discs=3"' && ask table '"file":"t","past_goal":true' && ask table
    call open '"model":"hanoi:discs=3","table":"t"' && call hint '"session":2'
    call open '"model":"river","table":"t"'
    call open "$hardest" && call patterns '"session":3,"file":"p","nodes":1'
    call patterns '"session":3,"file":"p"' && call hint '"session":3'
    call open "$hardest" && call patterns '"session":4,"file":"p","nodes":1' && ask patterns
} >in
expect_results '.[1].moves == 78 and .[2].code == -32602 and
    (.[4] | .solver == "table" and .moves_left == 7) and .[5].code == -32602 and
    .[7].stopped == "nodes" and .[8].finished == .[8].tables and .[9].moves_left == 31 and
    .[11] == .[8]'
[[ ! -e t && ! -e p ]] || fail "a request wrote a real file"

# A lone priest who crosses first leaves the other two outnumbered.
{
    call open '"model":"river"' && ask check && ask check '"hints":{"3P3DB":"P"}'
    call open '"model":"connect4"' && call check '"session":2,"sample_states":50,"sample_time":0.1'
} >in
expect_results '(.[1] | .problems == [] and .complete) and .[2].problems[0].kind == "hint_loses" and
    (.[4] | .problems == [] and .states < 500 and (.complete | not))'
