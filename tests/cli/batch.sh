#!/usr/bin/env bash
# --batch: one answer a line, whatever saved the file and whatever is wrong with a line.

# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/cli/common.sh"

expect_three_answers() {
    expect_exit 0 "$FERRY" hint river --json --batch "$1"
    expect_json 'map([.state, .status, .moves_left]) ==
        [["3P3DB", "solvable", 11], ["2P3D", "lost", null], ["2P2D", "solvable", 10]]'
    expect_empty err
}

for form in '3P3DB\n2P3D\n2P2D\n' '3P3DB\r\n2P3D\r\n2P2D\r\n' '3P3DB\r2P3D\r2P2D' \
    '\xEF\xBB\xBF3P3DB\n2P3D\n2P2D' '\xEF\xBB\xBF\n\n3p3db \n \t\n 2P3D\n2P2D\n\n' \
    '3P3DB\t11\tstart\n2P3D\t\n2P2D\t10\n'; do
    printf '%b' "$form" >states
    expect_three_answers states
    expect_three_answers - <states
done

expect_exit 0 "$FERRY" hint river --batch states
[[ $(cut -f 1,2 out | tail -n 2) == $'2P3D\t-\n2P2D\tP' ]] || fail "printed: $(<out)"
expect_exit 0 "$FERRY" solve hanoi:discs=2 --batch - <<<AA
expect_text out $'AA\tA-B, A-C, B-C\t'
expect_exit 0 "$FERRY" count river --batch states --json
expect_json 'map(.states)[:2] == [25, 1] and length == 3'
expect_exit 0 "$FERRY" hint river --batch - --after D --json <<<$'3P3DB\n3P1D'
expect_json 'map(.state) == ["3P2D", "3P2DB"]'
expect_exit 0 "$FERRY" hint river --batch /dev/null
expect_empty out

# A bad line keeps its place, and outranks an unanswered one.
printf '3P3DB\r\n\r\nnonsense\r\n2P2D\r\n' >states
expect_exit 2 "$FERRY" hint river --batch states --json
expect_json 'map(.moves_left) == [11, null, 10] and .[1].line == 3 and (.[1].error | test("nonsense"))'
expect_text err 'states, line 3'
expect_exit 2 "$FERRY" hint river --batch states
[[ $(sed -n 2p out) == error:* && $(wc -l <out) == 3 ]] || fail "printed: $(<out)"
short=(hanoi:discs=6 --solver bfs --nodes 10 --batch - --json)
expect_exit 3 "$FERRY" hint "${short[@]}" <<<$'AAAAAA\nACCCCC'
expect_json 'map(.status) == ["unknown", "solvable"]'
expect_exit 2 "$FERRY" hint "${short[@]}" <<<$'AAAAAA\nZ'

{ head -c 1100000 /dev/zero | tr '\0' P && printf '\n2P2D\n'; } >long
expect_exit 2 "$FERRY" hint river --batch long --json
expect_json '(.[0].error | test("at most")) and .[1].move == "P"'
expect_refusal 'cannot read absent' hint river --batch absent
expect_refusal 'cannot read .' hint river --batch .
printf '\xFF\xFE2\0P\0' >wide
expect_refusal UTF-16 hint river --batch wide
expect_refusal monks hint river:monks=1 --batch states

# Boards of several sizes, each answered as it would be alone.
printf '%s\n' '4 1 3 7 2 6 0 5 8' '1 2 0 3' '1 2 3/4 0 5' '1 2 3 4 5 6 7 0 8' '4 1 3 7 2 6 0 5 8' >boards
while read -r board; do "$FERRY" solve tiles --state "$board" --json; done <boards |
    jq -c 'del(.stats)' >alone
expect_exit 0 "$FERRY" solve tiles --batch boards --json
expect_json 'map(.moves_left) == [6, 1, 1, 1, 6]'
jq -c 'del(.stats)' out | diff - alone

# An answer arrives before the next line is sent.
mkfifo questions answers
"$FERRY" hint river --batch - --json <questions >answers &
exec 3>questions 4<answers
printf '2P2D\r\n' >&3
read -r -t 60 line <&4 || fail "no answer while the input was open"
[[ $line == *'"move":"P"'* ]] || fail "answered: $line"
exec 3>&-
wait $!
