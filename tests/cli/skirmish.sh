#!/usr/bin/env bash
# Skirmish through every command, and its scenario files as people save them.
# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/cli/common.sh"

printf '%s\n' 'grid hex' 'rounds 9' '. & ^' '~ X .' 'blue mage a1 health 30 energy 20' \
    'red warrior c1' >clean.skirmish

test_a_scenario_is_read() {
    expect_answer 0 '.state == "@Ma1:30+20 / Wc1:80+10 / 1" and .grid == "hex" and
        .terrain == [".&^", "~X."]' hint clean.skirmish --solver greedy
    expect_answer 0 '.grid == "square"' hint clean.skirmish:grid=square --solver greedy
    expect_refusal "seed is for generated maps" hint clean.skirmish:seed=2
}

test_saved_forms_give_the_same_game() {
    sed 's/$/\r/' clean.skirmish >windows.skirmish
    tr '\n' '\r' <clean.skirmish >mac.skirmish
    { printf '\xEF\xBB\xBF# A title\n\n' && sed 's/$/  # a note\n/' clean.skirmish; } >notes.skirmish
    tr '[:lower:]' '[:upper:]' <clean.skirmish >UPPER.SKIRMISH
    sed 's/ /,/g; s/$/,,/' clean.skirmish >sheet.skirmish
    sed 's/ /\t/g; s/^/  /' clean.skirmish >tabs.skirmish
    iconv -t UTF-16 clean.skirmish >wide.skirmish
    printf 'Blue: Mage, A1, energy=20, health=30\nRed: Warrior, C1\n.&^\n~x.\nGrid: Hex\nRounds = 9' \
        >loose.skirmish
    "$FERRY" graph clean.skirmish --depth 2 --format json >expected
    local file
    for file in {windows,mac,notes,sheet,tabs,wide,loose}.skirmish UPPER.SKIRMISH; do
        expect_exit 0 "$FERRY" graph "$file" --depth 2 --format json
        cmp out expected || fail "$file is read differently"
    done
}

# refused EDIT MESSAGE
refused() {
    sed "$1" clean.skirmish >bad.skirmish
    expect_refusal "bad.skirmish$2" hint bad.skirmish
}

test_a_bad_scenario_gets_its_line() {
    refused 's/hex/round/' ', line 1: expected square or hex, but found "round"'
    refused 's/rounds 9/rounds 0/' ', line 2: rounds must be a number from 1 to 999'
    refused 's/rounds/turns/' ', line 2: expected grid, rounds, blue, red or a row'
    refused '2a rounds 5' ', line 3: rounds is given twice'
    refused 's/&/?/' ', line 3: expected terrain'
    refused '3s/$/ ......................./' ', line 3: a map has at most 24 columns'
    refused 's/~ X/~/' ', line 4: this row has 2 cells, but the first has 3'
    refused 's/~ X ./~ # ./' ', line 4: # is no terrain'
    refused 's/mage/dragon/' ', line 5: expected warrior, cavalry, general, archer or mage'
    refused 's/health 30/health 41/' ', line 5: health must be a number from 1 to 40'
    refused 's/c1/b2/' ', line 6: b2 is a wall'
    refused 's/c1/a1/' ', line 6: two units stand on a1'
    refused 's/c1/d1/' ', line 6: d1 is off the map, which runs from a1 to c2'
    refused '/^red/d' ' gives Red no units'
    refused '3,4d' ' has no map'
    expect_refusal "sides from 4 to 24" hint skirmish:size=25x8
}

test_weights_change_the_rules() {
    echo '{"mage.attack": 50, "mountain.cover": 50}' >weights.json
    expect_answer 0 '.next | contains("Wc1:55")' hint clean.skirmish --solver greedy \
        --weights weights.json
    echo '{"mage.attack": 50.5}' >weights.json
    expect_refusal '"mage.attack" must be a whole number' hint skirmish --weights weights.json
}

test_every_command() {
    expect_answer 0 '.status == "win" and .move == "bolt-c1"' hint clean.skirmish \
        --state 'Ma1:1+20 / Wc1:36'
    expect_answer 0 '.problems == []' check clean.skirmish:rounds=2
    printf 'attack-c1\n' | expect_exit 0 "$FERRY" play clean.skirmish --solver greedy
    expect_text out "1 @M30   &&&   w80^"
    expect_text out "2     ~~~   XXX    ."
    printf '{"jsonrpc":"2.0","id":%d,"method":"%s","params":%s}\n' \
        1 open '{"model":"clean.skirmish","solver":"greedy","script":"grudge"}' \
        2 act '{"session":1}' | expect_exit 0 "$FERRY" serve
    expect_json '.[1].result | .move == "bolt-c1" and .state == "Ma1:30+10 / @Wc1:44+10^1=36 / 1"'
}

test_scripts_beat_random_and_search_beats_scripts() {
    local script
    for script in scoring grudge tactics; do
        expect_answer 0 '.score >= 0.85 and .distinct == 20 and .capped == 0' match skirmish \
            --first "greedy:script=$script" --second random --games 20
    done
    expect_answer 0 '.score >= 0.65' match skirmish --first minimax:nodes=30 --second greedy \
        --opening 4 --games 10
}

test_a_scenario_is_read
test_saved_forms_give_the_same_game
test_a_bad_scenario_gets_its_line
test_weights_change_the_rules
test_every_command
test_scripts_beat_random_and_search_beats_scripts
