#!/usr/bin/env bash
# ferry match: sides, seeds, dice, the cap and the interval.

# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/cli/common.sh"

# Nim 3/4/5 is won by whoever starts, so perfect players split the games unless sides are fixed.
perfect=(--first auto:time=none --second 'Auto: Time = none')
expect_answer 0 '.first == 3 and .second == 2 and .draws == 0' match nim "${perfect[@]}" --games 5
expect_answer 0 '.first == 10 and .distinct == 1' match nim "${perfect[@]}" --games 10 --fixed-sides
# Wilson's interval for 10 of 10 starts at 10 / (10 + 1.96^2).
expect_json '.[0] | .score == 1 and .interval[1] == 1 and (.interval[0] - 0.7225 | fabs) < 1e-4'
expect_answer 0 '.draws == 100 and (.interval | map(. * 1e4 | round)) == [4038, 5962]' \
    match tictactoe "${perfect[@]}"
expect_exit 0 "$FERRY" match tictactoe "${perfect[@]}"
expect_text out "Most games were repeats"
expect_answer 0 '.distinct > 30 and .draws < 50' match tictactoe "${perfect[@]}" --opening 4 --games 60

# Of all random games of tic-tac-toe, X wins 737 in 1,260, and 160 are drawn.
expect_answer 0 '(.first / 5040 - 737 / 1260 | fabs) < 0.025 and (.draws / 5040 - 160 / 1260 | fabs) < 0.02' \
    match tictactoe --first random --games 5040 --fixed-sides
# From here X, the first side, wins; O is to move.
expect_answer 0 '.first == 2' match tictactoe "${perfect[@]}" --state XO./.X./... --games 2 --fixed-sides

series() { "$FERRY" match "$@" --json | jq -c 'del(.stats[].seconds)'; }
for players in 'connect4 --first auto:skill=easy --second minimax:nodes=100' 'pig:target=10 --first random'; do
    read -ra words <<<"$players --games 20"
    [[ $(series "${words[@]}") == "$(series "${words[@]}")" ]] || fail "$players does not repeat"
    [[ $(series "${words[@]}") != "$(series "${words[@]}" --seed 1)" ]] || fail "$players ignores the seed"
done

cat >coin.lua <<'END'
return { players = 2, start = { n = 0 },
  turn = function() return "chance" end,
  moves = function(_, emit) emit("heads", { n = 2 }, 3) emit("tails", { n = -1 }, 1) end,
  result = function(s) if s.n ~= 0 then return s.n end end }
END
expect_answer 0 '(.score - 0.75 | fabs) < 0.06 and (.payoff - (2 * .first - .second) / 800 | fabs) < 1e-6' \
    match coin.lua --games 800 --fixed-sides

cat >endless.lua <<'END'
return { players = 2, start = { n = 0 },
  turn = function(s) return s.n % 2 + 1 end,
  moves = function(s, emit) emit("on", { n = s.n + 1 }) end,
  result = function() end }
END
expect_answer 0 '.draws == 2 and .capped == 2 and .stats.first.moves == 7' \
    match endless.lua --first auto:skill=easy --games 2 --max-moves 7

expect_refusal "is a puzzle" match river
expect_refusal "already over" match tictactoe --after 1,4,2,5,3
expect_refusal "--games" match tictactoe --games 0
expect_refusal "--second: the solver bfs does not fit" match tictactoe --second bfs
expect_refusal "--first: nodes" match tictactoe --first auto:nodes=many
expect_refusal "given twice" match tictactoe --first auto:nodes=1,nodes=2
expect_refusal "needs =" match tictactoe --first auto:nodes
expect_refusal "speed" match tictactoe --first auto:speed=1
expect_refusal "master" match tictactoe --first auto:skill=master
