#!/usr/bin/env bash
# Bad input exits with 2, and its message gives the cause and the right form.

# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/cli/common.sh"

for command in list hint solve count; do
    expect_refusal rivre $command rivre
    expect_text err river
    expect_refusal monks $command river:monks=3
    expect_text err priests
    expect_refusal boat $command river:boat=0
    expect_refusal discs $command hanoi:discs=many
    expect_refusal '--bogus: unknown option' $command river --bogus
    expect_refusal 'unexpected argument "boat=3"' $command river boat=3
done

for command in hint solve count; do
    expect_refusal 'a model is needed' $command
    expect_refusal 9P9D $command river --state 9P9D
    expect_text err 3P3DB
    expect_refusal '--after, move 2' $command river --after DD,PPP
    expect_text err PPP
    expect_refusal '--after, move 2' $command river --after P,P
    expect_refusal 'only once' $command river --after DD --after D
    expect_refusal '--state and --batch' $command river --state 2P2D --batch -
done

expect_refusal XXX hint tictactoe --state XXX/XXX/XXX
expect_refusal '1 1 3' hint tiles --state '1 1 3 4 5 6 7 8 0'
expect_refusal 'quote a value' hint tiles --state 1 2 3 0
expect_refusal bfs hint river --solver magic
expect_refusal bfs hint river --solver minimax
expect_refusal minimax hint tictactoe --solver astar
expect_refusal 'auto|hashed|ranked' hint river --store disk
expect_refusal '--depth: unknown option' hint river --depth 3
expect_refusal '--time: "soon"' hint river --time soon
expect_text err 50ms
expect_refusal '--memory: "1X"' hint river --memory 1X
expect_text err 256M
expect_refusal '--nodes: "0"' hint river --nodes 0
expect_refusal '--depth: "-1"' count river --depth=-1
expect_refusal '--depth: "4294967296"' count river --depth 4294967296
expect_exit 2 "$FERRY" hint river --state
expect_text err 'missing argument'

# Users' text stays text: literal in JSON, harmless on a terminal.
expect_refusal 'a\x1B[2J\xFF"b\é' $'a\e[2J\xff"b\\é'
expect_no_escapes out err
expect_json '.[0].error | contains("a\u001b[2J\ufffd\"b\\é")'
expect_refusal '%s%n' hint river --time '%s%n'
expect_refusal ééé hint river --state "$(printf 'é%.0s' {1..5000})"
