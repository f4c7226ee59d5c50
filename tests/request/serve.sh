#!/usr/bin/env bash
# ferry serve, as a client sees it through the pipes.

# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/request/common.sh"

fnv1a() {
    local sum=$((0xCBF29CE484222325)) byte
    for byte in $(printf %s "$1" | od -An -tu1); do sum=$(((sum ^ byte) * 0x100000001B3)); done
    printf %016x "$sum"
}
[[ $(fnv1a foobar) == 85944171f73967e8 ]] || fail "not the published FNV-1a value"

# The example in the manual.
sed -n 's/^--> //p' "$FERRY_SOURCE/docs/serve.md" >in
shown=$(sed -n 's/^<-- //p' "$FERRY_SOURCE/docs/serve.md" | jq -s .)
expect_replies "length == 5 and map(del(.result.stats, .result.solver, .result.timestamp)) == $shown"

# A hint is that of the command line.
hint=$("$FERRY" hint river --state 2P2D --all --json | jq 'del(.stats)')
{ call open '"model":"river","state":"2p2d","seed":7,"skill":"perfect"' && ask hint '"all":true' &&
    ask hint; } >in
expect_replies ".[0].result.hash == \"$(fnv1a 2P2D)\" and (.[1].result | del(.stats)) == $hint and
    (.[2].result | has(\"options\") | not)"

# The river takes 11 crossings, and perfect tic-tac-toe is a draw in 9.
{ call open '"model":"river"' && for _ in {1..12}; do ask act; done; } >in
expect_replies '.[11].result.turn == "solved" and .[12].error.code == 4'
{ call open '"model":"tictactoe"' && for _ in {1..9}; do ask act; done; } >in
expect_replies '.[1].result.turn == "second" and (.[9].result | .turn == "over" and .payoff == 0)'

# Work carries over: small budgets add up to the proof that 6 discs take 2^6 - 1 moves.
{ call open '"model":"hanoi:discs=6"' && ask act '"nodes":1' &&
    for _ in {1..200}; do ask hint '"nodes":20'; done; } >in
expect_replies '.[1].error.code == 5 and .[2].result.stopped == "nodes" and
    .[-1].result.moves_left == 63'

# A reported state one move away is that move, so it can be undone.
{ call open '"model":"river"' && ask set_state '"state":"2P3D"' && ask hint && ask undo; } >in
expect_replies '.[1].result.turn == "lost" and .[2].result.undo == 1 and .[3].result.state == "3P3DB"'

# Refusals have their codes, and change nothing.
stale="\"hash\":\"$(fnv1a 3P1D)\""
{
    call open '"model":"river"'
    ask move "\"move\":\"DD\",$stale" && ask act "$stale" && ask set_state "\"state\":\"2P2D\",$stale"
    ask move '"move":"PPP"' && ask undo && call hint '"session":9'
    for bad in '"skill":"best"' '"seed":-1' '"seed":1.5' '"state":"9P"' '"state":"3P3DB\u0000"'; do
        call open "\"model\":\"river\",$bad"
    done
    for bad in '"time":0' '"time":"soon"' '"nodes":0' '"all":1' '"hsah":""'; do ask hint "$bad"; done
    call open '"model":"nothing"' && call open '' && ask move && ask set_state '"state":"?"'
    call moves '"session":1.0' && ask close && ask moves
} >in
expect_replies '(.[1:-3] | map(.error.code)) == [2, 2, 2, 3, 4, 1] + [range(14) | -32602] and
    .[-3].result.state == "3P3DB" and .[-2].result == {} and .[-1].error.code == 1'

# Ids, notifications, batches and malformed requests, as the specification has them.
cat >in <<'END'
{"jsonrpc":"2.0","method":"open","params":{"model":"river"}}
{"jsonrpc":"2.0","method":"nothing"}
[{"jsonrpc":"2.0","method":"undo"},{"jsonrpc":"2.0","method":"nothing"}]
{"jsonrpc":"2.0","id":null,"method":"moves","params":{"session":1}}
{"jsonrpc":"2.0","id":"é\u0000","method":"nothing"}
{"jsonrpc":"2.0","id":-1.5,"method":"moves","params":[1]}
{"jsonrpc":"1.0","id":4,"method":"moves"}
{"jsonrpc":"2.0","id":true,"method":"moves"}
{"jsonrpc":"2.0","method":1,"params":"bar"}
{"jsonrpc":"2.0","id":5,"method":"moves","params":null}
{"jsonrpc":"2.0","id":6,"method
7
[]
[1,{"jsonrpc":"2.0","method":"undo"},{"jsonrpc":"2.0","id":"b","method":"close","params":{"session":1}}]
END
expect_replies '(.[:-1] | map([.id, .error.code])) == [[null, null], ["é\u0000", -32601],
    [-1.5, -32602], [4, -32600], [null, -32600], [null, -32600], [5, -32600], [null, -32700],
    [null, -32600], [null, -32600]] and
    (.[-1] | map([.id, .error.code])) == [[null, -32600], ["b", null]] and
    (flatten | all(.jsonrpc == "2.0" and has("id") and has("result") != has("error")))'

# Lines as clients write them, and the limits.
open=$(call open '"model":"river"')
{
    printf '\xEF\xBB\xBF%s\r\n\r\n \t\n\t%s\r' "$open" "$open"
    printf '%s\0\n"\xFF"\n' "$open"
    printf '%1048576s\n%1048577s\n' "$open" "$open"
    jq -nc '[range(1001)]'
    printf %s "$open"
} >in
expect_replies 'map(.result.session // .error.code) == [1, 2, -32700, -32700, 3, 5, 5, 4]'
{ for _ in {1..257}; do echo "$open"; done && ask close && echo "$open"; } >in
expect_replies '.[255].result.session == 256 and .[256].error.code == 5 and .[-1].result.session == 257'

# A reply comes while the input is still open, and a client that stops reading ends the server.
mkfifo requests replies
"$FERRY" serve <requests >replies 2>err &
server=$!
exec 3>requests 4<replies
echo "$open" >&3
read -r -t 30 _ <&4 || fail "the reply was not flushed"
exec 4<&-
echo "$open" >&3
wait "$server" || fail "exit $? after a closed pipe"
expect_empty err

# `act` plays at the session's skill, while hints stay at full strength.
{
    call open '"model":"tictactoe","skill":"easy","seed":5' && ask hint && ask act && ask undo
    ask hint '"skill":"easy"' && ask act '"skill":"perfect"'
} >in
move=$("$FERRY" hint tictactoe --skill easy --seed 5 --json | jq .move)
expect_replies ".[1].result.status == \"draw\" and .[2].result.status == \"unknown\" and
    .[2].result.move == $move and .[4].result.move == $move and .[5].result.status == \"draw\""

# On chance's turn it rolls, and the seed fixes the rolls.
rolls() {
    call open "\"model\":\"pig\",\"state\":\"0/0 P1+0 rolling\",\"seed\":$1"
    for _ in {1..40}; do ask act && ask undo; done
}
faces() { rolls "$1" | "$FERRY" serve | jq -sc 'map(.result.move // empty)'; }
[[ $(faces 1) == "$(faces 1)" && $(faces 1) != "$(faces 2)" ]] || fail "the seed does not fix the rolls"
[[ $(faces 1 | jq 'unique | length') == 6 ]] || fail "a face never came up"
