#!/usr/bin/env bash
# The bundled rule files read what they write, forgive case and spaces, and name what is wrong.

# shellcheck source=../cli/common.sh
source "$FERRY_SOURCE/tests/cli/common.sh"

while read -r model parameter; do
    "$FERRY" graph "$model" --depth 3 --format json | jq -r '.nodes[].state' >states
    tr '[:upper:]' '[:lower:]' <states | sed 's|[/~]| & |g' >typed
    expect_exit 0 "$FERRY" count "$model" --depth 0 --batch typed --json
    jq -r .state out | diff states - || fail "$model reads its states differently"
    expect_refusal nonsense count "$model" --state nonsense
    [[ -z $parameter ]] || expect_refusal "${parameter%=*} must be" count "$model:$parameter"
done <<'END'
wolf-goat-cabbage
jealous-husbands couples=0
bridge-and-torch times=1/two
water-sort height=0
lights-out size=8
nim heaps=3/-1
three-mens-morris
dots-and-boxes size=2
pig target=none
matchsticks matches=0
END

expect_answer 0 '.state == "8/5 P2+6 rolling"' count pig --state '8 / 5 p2 + 6' --after roll
expect_answer 0 '.state == "8/5 P1+0"' count pig --state '8/5 P2+6 Rolling' --after 1

for tubes in 1212/2121/./. '[[1,12,1,12],[12,1,12,1],[],[]]' '[[1,2,1,2],[2,1,2,1],[0,0,0,0],[0,0,0,0]]' \
    '[["black","blue","black","blue"], ["blue","black","blue","black"], [], []]' 0101/1010//; do
    expect_answer 0 '.moves_left == 7' hint water-sort --state "$tubes"
done
