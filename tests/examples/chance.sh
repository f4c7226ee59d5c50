#!/usr/bin/env bash
# Games of chance, through every command that solves them.

# shellcheck source=../cli/common.sh
source "$FERRY_SOURCE/tests/cli/common.sh"

# A payoff of 1 or -1, from how often the player wins.
wins() { echo "(.status == \"expected\" and .optimal and ((.value + 1) / 2 - $1 | fabs) < 1e-6)"; }

pig=pig:target=10
expect_answer 0 "$(wins 0.709424) and .plan == [\"roll\"]" solve $pig
expect_answer 0 "$(wins 0.615559)" hint pig --solver retrograde --time 10m
expect_answer 0 "$(wins 0.709424) and .ahead + .even + .behind == 684 and .wins == null" analyze $pig
expect_answer 0 "$(wins 0.709424) and .move == null and (.options | length) == 6 and
    (([.options[].value] | add / 6) - .value | fabs) < 1e-9" hint $pig --after roll --all

# Where both need one more throw, the mover wins 5/6 + 1/6 * 1/6 * (5/6 + ...) = 6/7 of the time.
expect_answer 0 "$(wins 6/7)" hint $pig --state '8/8 P2+0'
expect_answer 0 '.status == "unknown" and .move == "roll" and .solver == "expectimax" and
    (.estimate - 5/7 | fabs) < 1e-9' hint $pig --state '8/8 P2+0' --solver minimax

# Too large to solve: a large pot is still banked, and a small one is not.
for limit in --nodes=20000 --memory=1M; do
    expect_answer 0 '.status == "unknown" and .move == "hold"' hint pig:target=200 "$limit" \
        --state '0/0 P1+50'
    expect_answer 0 '.status == "unknown" and .move == "roll"' hint pig:target=200 "$limit" \
        --state '0/0 P1+4'
done
expect_answer 3 '.status == "unknown"' analyze $pig --depth 3

expect_exit 0 "$FERRY" graph $pig --format json
expect_json ".[0] | (.nodes[0] | .optimal = true | $(wins 0.709424)) and
    ([.links[] | select(.source == 1).probability] | length == 6 and (add - 1 | fabs) < 1e-9)"

expect_exit 0 "$FERRY" table $pig -o pig.ferry
expect_answer 0 "$(wins 0.709424) and .solver == \"table\" and .plan == [\"roll\"]" \
    solve $pig --table pig.ferry
expect_answer 0 "$(wins 0.709424) and .solver == \"table\"" hint $pig --table pig.ferry --after roll

expect_exit 0 "$FERRY" table $pig -o pig.json
expect_answer 0 '.problems == [] and .hints == 684' check $pig --hints pig.json
jq '."0/9 P1+2" = "hold"' pig.json >timid.json
expect_answer 1 '[.problems[] | [.kind, .state]] == [["hint_loses", "0/9 P1+2"]]' \
    check $pig --hints timid.json

printf '{"jsonrpc":"2.0","id":1,"method":"%s","params":{%s}}\n' \
    open "\"model\":\"$pig\"" hint '"session":1' >requests
expect_exit 0 "$FERRY" serve <requests
expect_json ".[1].result | $(wins 0.709424)"

# Waiting keeps the value, and is listed first. The bet wins at once or loses a move later, so any
# search with a horizon overrates a player who can wait for that horizon.
cat >stall.dot <<'END'
digraph {
    a [turn=1]; b [turn=1]; bet [turn=chance]; doomed [turn=2]; won [payoff=1]; lost [payoff=-1]
    a -> b; b -> a; a -> bet; b -> bet; bet -> won [probability=3]; bet -> doomed; doomed -> lost
}
END
for state in a b; do
    expect_answer 0 '.value == 0.5 and .move == "bet" and [.options[].value] == [0.5, 0.5]' \
        hint stall.dot --state $state --all
done
sed 's/probability=3/probability=0.5/' stall.dot >poor.dot
expect_answer 0 '.status == "expected" and .value == 0 and .move == "b"' hint poor.dot
