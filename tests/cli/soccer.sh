#!/usr/bin/env bash
# Soccer through every command.
# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/cli/common.sh"

blue='@L2160,-300 R0,0 M-500,0 D-2000,0'
red='L-900,900 R-900,-900 M0,900 D0,-900'

test_a_move_is_described() {
    expect_answer 0 '.move == "shoot-left" and .side == "Blue" and .player == 1 and
        .action == "shoot" and .target == [3000, -300] and .outcome == "goal" and .ticks == 4 and
        .ball == [[2370, -300], [2580, -300], [2790, -300], [3000, -300]] and
        .players[0].at[0] == 2230 and .players[0].state == "running"' \
        hint soccer --state "$blue / $red" --solver greedy
}

test_every_command() {
    expect_answer 0 '.status == "win" and .move == "shoot-left"' \
        hint soccer --state "$blue / $red / 0-0 / 596"
    expect_answer 0 '.problems == []' check soccer:ticks=24
    expect_exit 0 "$FERRY" graph soccer:ticks=24 --depth 1 --format dot
    expect_text out "Blue 3, 0-0, tick 4"
    printf 'pass-1\n' | expect_exit 0 "$FERRY" play soccer --solver greedy
    expect_text out "B1@"
    printf '{"jsonrpc":"2.0","id":%d,"method":"%s","params":%s}\n' \
        1 open '{"model":"soccer","solver":"greedy"}' 2 act '{"session":1}' |
        expect_exit 0 "$FERRY" serve
    expect_json '.[1].result | .move == "dribble-0" and (.state | endswith("0-0 / 4"))'
}

test_weights_change_the_rules() {
    echo '{"speed": {"ball": 420}}' >weights.json
    expect_answer 0 '.ticks == 2' hint soccer --state "$blue / $red" --solver greedy \
        --weights weights.json
    echo '{"reach": 80.5}' >weights.json
    expect_refusal '"reach" must be a whole number' hint soccer --weights weights.json
}

test_a_bad_state_gets_its_cause() {
    expect_refusal "nobody has the ball" hint soccer --state "${blue#@} / $red"
    expect_refusal "two players have the ball" hint soccer --state "$blue / @$red"
    expect_refusal "Red has two players in the role R" hint soccer --state "$blue / R${red#L}"
    expect_refusal "x must be from -3000 to 3000" hint soccer --state "${blue/2160/3001} / $red"
    expect_refusal "must be standing or running" hint soccer --state "${blue/ R/~2 R} / $red"
    expect_refusal "tick must be from 0 to 600" hint soccer --state "$blue / $red / 0-0 / 601"
    expect_refusal "expected a role" hint soccer --state "$blue"
}

test_the_script_beats_random_and_search_beats_the_script() {
    expect_answer 0 '.score >= 0.85 and .distinct == 20 and .capped == 0' \
        match soccer --first greedy --second random --games 20
    expect_answer 0 '.score >= 0.65' match soccer --first minimax:nodes=100 --second greedy \
        --opening 4 --games 10
}

test_a_move_is_described
test_every_command
test_weights_change_the_rules
test_a_bad_state_gets_its_cause
test_the_script_beats_random_and_search_beats_the_script
