#!/usr/bin/env bash
# A signature of the searches: the answer and the node count of each solver on a few models, on one
# thread and under node budgets. A change that only moves or renames code leaves every line alone:
#
#     diff <(apps/bench/signature.sh OLD/bin/ferry) <(apps/bench/signature.sh build/bin/ferry)
set -euo pipefail
ferry=${1:?usage: signature.sh FERRY}

# sign COMMAND MODEL NODES [OPTION...]
sign() {
    local fields='status|move|cost|moves_left|value|estimate|solver|states|moves|nodes'
    printf '%s: ' "$*"
    { "$ferry" "$1" "$2" --nodes "$3" "${@:4}" --time none --threads 1 --json || true; } |
        grep -oE "\"($fields)\":(\"[^\"]*\"|[-0-9.e]+)" | tr -d '"' | paste -sd ' '
}

for solver in auto bfs astar idastar retrograde random; do
    for model in river hanoi tiles rushhour; do
        sign hint $model 20000 --solver $solver
    done
done
sign hint tiles 20000 --solver anytime
sign hint bridge-and-torch 2000
sign hint water-sort 500

for solver in auto minimax mcts retrograde random; do
    sign hint tictactoe 20000 --solver $solver
    sign hint connect4 3000 --solver $solver
    sign hint connect4:size=4x4 30000 --solver $solver --after 2,3,2
    sign hint three-mens-morris 300 --solver $solver
    sign hint pig:target=8 500 --solver $solver
done
sign hint connect4 100000 --after 4,4,4,4,4,3,3,3,3,5,5,5,5,2
sign hint dots-and-boxes 200
for model in duel skirmish soccer; do
    sign hint $model 300
    sign hint $model 100 --solver mcts
    sign hint $model 100 --solver greedy
done
for skill in easy normal hard; do
    sign hint connect4 20000 --skill $skill --after 4,4,3
    sign hint nim 2000 --skill $skill
done

sign count tiles 200000
sign count rushhour 200000
sign analyze tictactoe 200000
sign analyze pig:target=8 200000
