#!/usr/bin/env bash
# The duel through the commands, and the server as the authority on the enemy's turn.

# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/cli/common.sh"

call() { printf '{"jsonrpc":"2.0","id":1,"method":"%s","params":{%s}}\n' "$1" "$2"; }
ask() { call "$1" "\"session\":1${2:+,$2}"; }

# A client plays a game on its own copy of the rules. Its hashes then go to the server, with a stale
# request and a malformed one before each turn, which must spend no dice.
open='"model":"duel","seed":11,"skill":"easy"'
{ call open "$open" && for _ in {1..6}; do ask move '"move":"strike"' && ask act; done; } >in
"$FERRY" serve <in >client
{
    call open "$open"
    for hash in $(jq -r 'select(.result.move == "strike").result.hash' client); do
        ask move '"move":"strike"'
        ask act '"hash":"0000000000000000"'
        ask act '"nodes":"many"'
        ask act "\"hash\":\"$hash\""
    done
} >in
expect_exit 0 "$FERRY" serve <in
predicted=$(jq -s 'map(.result | del(.timestamp))' client)
expect_json "map(.result | values | del(.timestamp)) == $predicted"
expect_json '[.[].error.code | values] == ([range(6) | 2, -32602])'
expect_json '[.[].result | select(.steps)] | length == 6 and all(.turn == "first" and
    .action.who == "enemy" and .timestamp > 1e12 and (.intents | length) == 1 and
    .steps[0].action.name == "strike")'

# The action, its effects and the next intent, where critical hits are off.
{
    call open '"model":"duel","weights":{"critical.chance":0},
        "state":"turn 9 act / enemy 20 desperate / intent inferno 30"' | tr -d '\n' && echo
    ask act
} >in
expect_exit 0 "$FERRY" serve <in
expect_json '.[1].result | .action == {type: "skill", who: "enemy", name: "inferno", value: 30} and
    .effects == [{type: "damage", who: "hero", name: "inferno", value: 30},
                 {type: "effect", who: "enemy", name: "exhausted", value: 1}] and
    .intents[0].kind == "idle" and (.state | startswith("turn 10 play / hero 40 "))'

# Only a guard both outlasts this blow and leaves the energy for a winning smash.
expect_answer 0 '.move == "guard" and .against == "character"' hint duel --nodes 5000 \
    --state 'turn 9 / hero 12 energy 3 / enemy 15 desperate / intent frenzy 18'

expect_exit 0 "$FERRY" play duel <<<strike
expect_text out 'Inferno Lord takes'
expect_text out 'intends'
expect_exit 0 "$FERRY" graph duel --depth 3
expect_text out enemy-idle
for enemy in aggressive defensive strategic berserker boss; do
    expect_answer 0 '.problems == []' check "duel:enemy=$enemy" --nodes 5000
done

echo '{"smash.cost": 2.5}' >weights.json
expect_refusal smash.cost hint duel --weights weights.json
expect_refusal 'only the boss' hint duel:enemy=berserker,enraged=heal
