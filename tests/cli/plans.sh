#!/usr/bin/env bash
# Hints from separate runs reach the goal, because each run is given the plan so far.

# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/cli/common.sh"

# follow STATE OPTION...: takes a hint from a new process until the puzzle is solved. Only the
# first run has more than a few nodes.
follow() {
    local state=$1 plan='' left=1000 before nodes=300000
    while ((left > 1)); do
        expect_exit 0 "$FERRY" hint tiles --state "$state" --plan "$plan" --nodes $nodes --json "${@:2}"
        before=$left
        IFS=$'\t' read -r left state plan < <(
            jq -r '[.moves_left, .next, (.plan[1:] | join(","))] | @tsv' out
        )
        ((left < before)) || fail "$before moves left, and then $left"
        nodes=200
    done
    expect_answer 0 '.status == "solved"' hint tiles --state "$state"
}
follow "0 $(seq -s ' ' 15 -1 1)" --solver anytime

# A typed-in table of best estimates circles from this board.
state="2 1 3 4 5 6 0 8 7"
for ((moves = 0; ; moves++)); do
    ((moves <= 31)) || fail "the hints circle"
    "$FERRY" hint tiles --state "$state" --nodes 200 --json >out || [[ $? == 3 ]]
    [[ $(jq -r .status out) == solvable ]] || break
    state=$(jq -r .next out)
done
expect_json '.[0].status | IN("solved", "unknown")'

# The board turned half round is solvable, and far too hard to prove.
expect_answer 0 '.status == "solvable" and .optimal == false' hint tiles --nodes 600000 \
    --time none --state "0 $(seq -s ' ' 24 -1 1)"

long_way=A-B,B-C
expect_answer 0 '.plan == ["A-C"] and .optimal' hint hanoi:discs=1 --plan $long_way
river_plan=D,D,DD,D,DD,D,PP,PD,PP,D,DD,D,DD
expect_answer 0 '.moves_left == 13 and .optimal == false' hint river --plan $river_plan --nodes 1
expect_refusal "--plan, move 2" hint river --plan DD,PP
expect_refusal "does not end at a goal" hint river --plan DD,D
expect_refusal "only a puzzle" hint tictactoe --plan 5
expect_refusal "--batch" hint river --plan DD --batch -
expect_refusal "--threads" hint river --threads 0
