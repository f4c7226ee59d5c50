#!/usr/bin/env bash
# ferry check: whole spaces, samples, and files of hints.

# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/cli/common.sh"

expect_answer 0 '.problems == [] and .complete and .states == 5478' check tictactoe
expect_answer 0 '.problems == [] and .complete' check connect4:size=4x4
expect_answer 0 '.complete == false and .states == 2000 and .walked > 0' check tiles:size=4x4 --nodes 2000
expect_answer 0 '.complete == false and .stats.memory <= 4194304' check tiles:size=4x4 --memory 4M
expect_exit 0 "$FERRY" check tiles:size=4x4 --time 20ms
expect_text out "a sample of"

for model in tictactoe hanoi river; do
    expect_exit 0 "$FERRY" table "$model" -o "$model.json"
    expect_answer 0 '.problems == [] and .hints > 0' check "$model" --hints "$model.json"
done

# expect_problem MODEL EDIT KIND STATE: the model's own table, edited by jq, has that problem.
expect_problem() {
    jq "$2" "$1.json" >edited.json
    expect_answer 1 "any(.problems[]; .kind == \"$3\" and .state == \"$4\")" \
        check "$1" --hints edited.json
}
expect_problem river 'del(."3P1D")' hint_missing 3P1D
expect_problem river '."3P3DB" = "PPP"' hint_illegal 3P3DB
expect_problem river '."3P3DB" = "P"' hint_loses 3P3DB
expect_problem river '."3P3DB" = "D"' hint_circles 3P3DB
expect_problem hanoi '.AAA = "A-B" | .BAA = "B-C"' hint_longer AAA
expect_problem tictactoe '."X../.../..." = 2' hint_loses X../.../...

{
    printf '\xEF\xBB\xBF'
    jq 'with_entries(.key |= " " + ascii_downcase | .value |= ascii_downcase)' river.json |
        sed 's/$/\r/'
} >typed.json
expect_answer 0 '.problems == []' check river --hints typed.json

echo '{"3P3DB": "DD", "3P3DB": "PD"}' >bad.json
expect_refusal '"3P3DB" is listed twice' check river --hints bad.json
echo '{"3P3DB": "DD", "3p3db": "PD"}' >bad.json
expect_refusal 'as "3P3DB" and as "3p3db"' check river --hints bad.json
echo '{"nonsense": "DD"}' >bad.json
expect_refusal 'nonsense' check river --hints bad.json
echo '[]' >bad.json
expect_refusal 'expected an object' check river --hints bad.json
expect_refusal 'absent.json' check river --hints absent.json
