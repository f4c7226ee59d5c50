#!/usr/bin/env bash
# A PuzzleScript game under each command, as people save it, and with mistakes in it.
# shellcheck source=../cli/common.sh
source "$FERRY_SOURCE/tests/cli/common.sh"

games=$FERRY_SOURCE/tests/puzzlescript/games
cp "$FERRY_SOURCE/apps/examples/rafts.txt" .
for name in random endless; do
    sed -e "/^(common)/{r $games/common.part" -e 'd}' "$games/$name.txt" >$name.txt
done

# The first level is P*.~F: push the crate twice, into the water, and walk over it.
test_commands() {
    expect_answer 0 '.plan == ["right", "right", "right", "right"] and .optimal' hint rafts.txt
    expect_answer 0 '.moves_left == 4' hint rafts.txt --after up,left,action
    expect_answer 0 '.state == "#..~#/..P+F/#..~#" and .moves_left == 2' \
        hint rafts.txt --state '#..~#/..(background player)(Background Raft)F/#..~#'
    expect_exit 0 "$FERRY" analyze rafts.txt:level=all --json --time none
    expect_json 'length > 1 and .[0].moves_left == 4'
    expect_exit 0 "$FERRY" graph rafts.txt --strip -o steps.svg
    grep -qi '#24407A' steps.svg || fail "the picture lacks the player's colours"
    expect_exit 0 "$FERRY" table rafts.txt -o rafts.ferry
    expect_answer 0 '.solver == "table"' hint rafts.txt --table rafts.ferry
    expect_exit 0 "$FERRY" play rafts.txt <<<$'right\nright\nright\nright'
    expect_text out Solved
}

test_files_as_saved() {
    sed 's/$/\r/' rafts.txt >windows.txt
    tr '[:lower:]' '[:upper:]' <rafts.txt >upper.txt
    sed 's/^RULES/( a ( nested ) comment )\n&/' rafts.txt >nested.txt
    for game in windows upper nested; do expect_answer 0 '.moves_left == 4' hint $game.txt; done
    printf '#####\n#@$.#\n#####\n' >sokoban.txt
    expect_answer 0 '.moves_left == 1 and .lurd == "R"' hint sokoban.txt
}

test_mistakes() {
    local line
    line=$(grep -n '^late' rafts.txt | cut -d : -f 1)
    sed 's/^late \[ Crate/late [ Crat/' rafts.txt >bad.txt
    expect_refusal "bad.txt:$line: " hint bad.txt
    sed 's/^late .*/&\n[ Rock Raft ] -> [ Raft ]/' rafts.txt >idle.txt
    expect_answer 0 "(.unfired_rules | length) == 1 and (.unfired_rules[0] | contains(\"$((line + 1))\"))" \
        check idle.txt
    expect_refusal level hint rafts.txt:level=99

    expect_refusal "draws a random number" count random.txt
    expect_answer 3 '.error | contains("endless.txt:")' count endless.txt
    { cat rafts.txt && printf '\nP%020000d\n' 0 | tr 0 .; } >wide.txt
    expect_answer 3 '.error | contains("16384")' hint wide.txt:level=4
}

test_commands
test_files_as_saved
test_mistakes
