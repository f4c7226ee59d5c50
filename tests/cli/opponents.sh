#!/usr/bin/env bash
# Scripted opponents through each command, on the rule file `matchsticks`.

# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/cli/common.sh"

# With five left the dealer scores 1, 2 and 3 matches at 25, 10 and 15.
five=(hint matchsticks:matches=6 --after take-1)
expect_answer 0 '.solver == "greedy" and .move == .decision.move and
    (.decision.candidates | length == 3 and all((.terms | map(.value) | add) - .score | fabs < 1e-9))' \
    "${five[@]}" --explain
expect_answer 0 '.decision.candidates[0] | .move == "take-1" and .chance == 1' \
    "${five[@]}" --explain --skill hard
expect_answer 0 '.decision.candidates | map([.move, .forced, .ruled_out]) ==
    [["take-2", "takes the last", null], ["take-1", null, "takes the last"]]' \
    hint matchsticks:matches=3 --after take-1 --explain
expect_answer 0 'has("decision") | not' hint river --explain
expect_answer 0 '.decision.script == "evaluate" and .decision.move == .move' \
    hint connect4 --solver greedy --explain

# A choice has no estimate, and neither has a move that no search reached.
for solver in greedy random; do
    expect_answer 0 '.move and ([., .options[] | has("estimate")] | any | not)' \
        hint connect4 --solver $solver --all
    expect_exit 0 "$FERRY" hint connect4 --solver $solver --all
    [[ $(<out) != *estimated* ]] || fail "$solver gives an estimate: $(<out)"
done
expect_answer 0 'has("estimate") and (.options | map(has("estimate")) | first and (last | not))' \
    hint connect4 --all --nodes 1500

# The grades show the win in one that a timid script passes up, but do not overrule it.
sed 's/force = "takes/forbid = "takes/' "$FERRY_SOURCE/apps/examples/matchsticks.lua" >timid.lua
expect_answer 0 '.move == "take-1" and (.options[0] | .move == "take-2" and .status == "win")' \
    hint timid.lua:matches=2 --solver greedy --all
expect_answer 0 '.move == "take-1"' hint timid.lua:matches=3 --after take-1 --all

# Eight is lost against best play. With no taste for fours, and no noise, the dealer takes three.
printf '\xEF\xBB\xBF{\r\n"Leaves a Four": 0,\r\n"normal": 0}\r\n' >careless.json
expect_answer 0 '.status == "loss" and (has("against") | not)' hint matchsticks:matches=8 --scripted none
expect_answer 0 '.value == 1 and .against == "score"' hint matchsticks:matches=8 --weights careless.json
expect_answer 0 '.value == -1' hint matchsticks:matches=4 --weights careless.json
expect_answer 0 '.weights[] | select(.name == "leaves a four") | .value == 0' \
    list matchsticks --weights careless.json

series=(match matchsticks:matches=8 --weights careless.json --games 10 --second greedy:script=score)
expect_answer 0 '.first == 10' "${series[@]}" --first auto --fixed-sides
expect_answer 0 '.first == 10' "${series[@]}" --first auto:against=script
expect_answer 0 '.first == 0' match matchsticks:matches=8 --first auto --second auto --fixed-sides

printf 'take-3\nquit\n' >in
expect_exit 0 "$FERRY" play matchsticks:matches=8 --weights careless.json <in
expect_text out "The computer plays take-3"
expect_exit 0 "$FERRY" play matchsticks:matches=8 --weights careless.json --solver minimax <in
expect_text out "The computer plays take-1"

expect_exit 0 "$FERRY" table matchsticks -o plain.ferry
expect_refusal "plain.ferry" hint matchsticks --table plain.ferry --weights careless.json
expect_refusal "against a script" hint matchsticks --table plain.ferry --scripted second

refuse_weights() {
    printf '%b' "$2" >bad.json
    expect_refusal "$1" hint matchsticks --weights bad.json
}
refuse_weights 'no weight "gred"; the nearest: greed' '{"gred": 1}'
refuse_weights 'no weight "noise.easy"' '{"noise": {"easy": 1}}'
refuse_weights 'bad.json:3:' '{\n"greed": 1\n"easy": 2}'
refuse_weights 'bad.json: the weight "greed" must be a number' '{"greed": "1"}'
refuse_weights 'given twice' '{"greed": 1, "GREED": 2}'
refuse_weights 'one JSON object' '[1]'
expect_refusal 'it has none at all' hint river --weights careless.json
expect_refusal 'use one of: score' hint matchsticks --script sly
expect_refusal 'needs a game with a script' hint river --scripted second
expect_refusal 'this model has none' graph river --machine phases

# The server plays what the command line foretells for that seed and skill.
call() { printf '{"jsonrpc":"2.0","id":1,"method":"%s","params":{%s}}\n' "$1" "$2"; }
for seed in 1 2 3 4 5 6; do
    {
        call open '"model":"matchsticks:matches=6","skill":"easy","weights":{"greed":4},"seed":'$seed
        call move '"session":1,"move":"take-1"'
        call hint '"session":1'
        call act '"session":1,"explain":true'
    } >in
    echo '{"greed": 4}' >four.json
    move=$("$FERRY" "${five[@]}" --weights four.json --skill easy --seed $seed --json | jq .move)
    expect_exit 0 "$FERRY" serve <in
    expect_json "map(.result) | [.[2].move, .[3].move, .[3].decision.move] == [$move, $move, $move]
        and (.[3].timestamp / 1000 - now | fabs < 600)"
done

# Mistakes in a rule file's script.
refuse_script() {
    sed "$2" "$FERRY_SOURCE/apps/examples/matchsticks.lua" >wrong.lua
    expect_refusal "$1" hint wrong.lua
}
refuse_script 'did you mean "greed"' 's/greed = n/gread = n/'
refuse_script '"grab-1" is proposed, but' 's/propose("take-"/propose("grab-"/'
expect_answer 1 '.problems[0].message | test("is proposed, but")' check wrong.lua
refuse_script 'proposed twice' 's/propose("take-" .. n/propose("take-1"/'
refuse_script 'needs a weight of that name' 's/reward = "leaves/reward = "left/'
refuse_script 'must return nothing, or only' 's/{ noise =/{ nose =/'
