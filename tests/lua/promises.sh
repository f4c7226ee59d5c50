#!/usr/bin/env bash
# Each field that promises something or guides a search: kept, and broken. And mistakes that would
# otherwise end in a confident wrong answer.
# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/lua/common.sh"

STEPS='if s.n < 4 then emit("step", { n = s.n + 1 }) end'

test_estimates() {
    # Straight to 4 costs 10, and by way of 2 it costs 2.
    local roads='if s.n == 1 then emit("direct", { n = 4 }, 10) emit("via", { n = 2 }) end
        if s.n == 2 then emit("on", { n = 4 }) end'
    local rough='estimate = function(s) return s.n == 4 and 0 or 100 end'
    puzzle "$roads" "$rough"
    expect_answer 0 '.cost == 2 and .optimal and .assumes == null' hint p.lua
    puzzle "$roads" "$rough, admissible = true"
    expect_refusal admissible hint p.lua
    puzzle "$roads" 'estimate = function(s) return s.n == 2 and math.huge or 0 end'
    expect_answer 0 '.cost == 2' hint p.lua

    echo 'local function off(s) local n = 30 for i = 0, 29 do n = n - (s >> i & 1) end return n end
        return { start = 0, estimate = off, admissible = true, unit_cost = true,
          moves = function(s, emit) for i = 0, 29 do emit(i, s | 1 << i) end end,
          solved = function(s) return off(s) == 0 end }' >switches.lua
    expect_answer 0 '.moves_left == 30 and .optimal and .stats.nodes <= 31 and
        (.assumes | index("admissible"))' hint switches.lua
}

test_unit_cost() {
    puzzle "$STEPS" 'unit_cost = true'
    expect_answer 0 '.moves_left == 3 and .assumes == ["unit_cost"]' hint p.lua
    puzzle 'emit("step", { n = s.n + 1 }, 2)' 'unit_cost = true'
    expect_refusal unit_cost hint p.lua
}

test_goal_and_reversible() {
    # 2^20 states lie nearer than the goal, but only 2^11 within half the way from either end.
    echo 'return { start = 1 << 20, goal = 1, reversible = true, solved = function(s) return s == 1 end,
        moves = function(s, emit)
          emit("left", 2 * s) emit("right", 2 * s + 1) if s > 1 then emit("up", s // 2) end
        end }' >tree.lua
    expect_answer 0 '.moves_left == 20 and .optimal and (.assumes | index("reversible"))' \
        hint tree.lua --nodes 100000 --time none
    puzzle "$STEPS" 'goal = { n = 3 }'
    expect_refusal '{"n":3}' hint p.lua --solver bidirectional
    puzzle "$STEPS" 'goal = { n = 4 }, reversible = true'
    expect_refusal reversible hint p.lua --solver bidirectional
}

test_candidates_and_atoms() {
    local moves='if s.n < 4 then emit("step", { n = s.n + 1 }) emit("jump", { n = 4 }) end'
    puzzle "$moves" 'candidates = function(s, emit) emit("step") end'
    expect_answer 0 '.plan == ["step", "step", "step"]' hint p.lua --solver width --any
    expect_answer 0 '.plan == ["jump"] and .optimal' hint p.lua
    expect_answer 0 '.status == "solved"' hint p.lua --after jump
    puzzle "$moves" 'candidates = function(s, emit) emit("fly") end'
    expect_refusal fly hint p.lua --solver width
    puzzle "$STEPS" 'atoms = function(s) return { s.n % 2, s.n // 2 } end'
    expect_answer 0 '.moves_left == 3' hint p.lua --solver width
    puzzle "$STEPS" 'atoms = function() end'
    expect_refusal "the facts of the state" hint p.lua --solver width
}

test_canonical() {
    local grid='start = { 0, 0 }, lost = function(s) return s[1] + s[2] > 3 end,
        moves = function(s, emit) emit("x", { s[1] + 1, s[2] }) emit("y", { s[1], s[2] + 1 }) end'
    echo "return { $grid, solved = function(s) return s[2] == 3 end,
        canonical = function(s) return { math.max(s[1], s[2]), math.min(s[1], s[2]) } end }" >p.lua
    expect_refusal canonical hint p.lua
    # The representative of 300 takes fewer bytes than it does.
    echo 'return { start = 300, solved = function(s) return s % 100 == 2 end,
        moves = function(s, emit) emit("on", s + 1) end, canonical = function(s) return s % 100 end }' >p.lua
    expect_answer 0 '.moves_left == 2 and .next == "301"' hint p.lua
}

test_rules_that_remember() {
    echo 'local seen = {}
        return { start = 1, solved = function(s) return s == 10 end, lost = function(s) return s > 10 end,
          moves = function(s, emit)
            for _, n in ipairs { s + 1, s * 2 } do if not seen[n] then seen[n] = true emit(n, n) end end
          end }' >p.lua
    expect_refusal "gave other moves" hint p.lua
}

test_names_and_keys() {
    puzzle 'emit("step", { n = math.max(1, s.n - 1) }) emit("step", { n = s.n + 1 })'
    expect_answer 0 '.plan == ["step#2", "step#2", "step#2"]' hint p.lua
    expect_answer 0 '.status == "solved"' hint p.lua --after 'step#2,step#2,step#2'
    puzzle 'local set = {} for _, name in ipairs { "bad", "good", "worse" } do set[{ name }] = true end
        for key in pairs(set) do emit(key[1], { n = key[1] == "good" and s.n + 1 or 1 }) end'
    expect_answer 0 '.plan == ["good", "good", "good"]' hint p.lua
}

test_games() {
    echo 'return { players = 2, start = "roll", turn = function() return "chance" end,
        moves = function(s, emit) emit("good", "won", 1e-10) emit("bad", "lost", 9e-10) end,
        result = function(s) return ({ won = 1, lost = -1 })[s] end }' >p.lua
    expect_answer 0 '.value == -0.8' hint p.lua

    local countdown='players = 2, start = 3, turn = function(s) return s % 2 + 1 end,
        moves = function(s, emit) emit("take", s - 1) end, result = function(s) return s == 0 and 5 or nil end'
    echo "return { name = 'chance', $countdown } -- \"chance\"" >p.lua
    expect_answer 0 '.status == "loss" and .moves_left == 3' hint p.lua
    echo "return { chance = true, $countdown }" >p.lua
    expect_answer 0 '.status == "expected" and .value == -5' hint p.lua
    echo "return { payoff_limit = 5, acyclic = true, $countdown }" >p.lua
    expect_answer 0 '.value == -5 and (.assumes | index("payoff_limit"))' hint p.lua --solver minimax
    echo "return { payoff_limit = 1, $countdown }" >p.lua
    expect_refusal payoff_limit hint p.lua
}

test_large_costs() {
    puzzle 'if s.n == 1 then emit("near", { n = 4 }, 2) end
        if s.n < 4 then emit("wall", { n = s.n + 1 }, 1e9) end'
    expect_answer 0 '.cost == 2' analyze p.lua
}

test_dealing() {
    local down='if s.n > 4 then emit("down", { n = s.n - 1 }) end'
    puzzle "$down" 'deal = function() return { n = math.random(5, 9) } end'
    expect_exit 0 "$FERRY" generate p.lua --count 5 --json
    expect_json 'map(.moves_left) | sort == [1, 2, 3, 4, 5]'
    # No deal is far enough, so it must climb.
    puzzle "$down" 'deal = function() return { n = 5 } end,
        mutate = function(s) return { n = s.n + math.random(-1, 1) } end'
    expect_answer 0 '.state == "{\"n\":24}"' generate p.lua --par 20
    puzzle "$down" 'mutate = print'
    expect_refusal "\`deal\` is missing" generate p.lua
}

test_estimates
test_unit_cost
test_goal_and_reversible
test_candidates_and_atoms
test_canonical
test_rules_that_remember
test_names_and_keys
test_games
test_large_costs
test_dealing
