#include "session/carry.h"

/* A game's line is no use once the other side leaves it. There the solvers' tables carry over. */
static bool has_solution(const finding *known)
{
    ferry_verdict verdict = known->result.verdict;
    return known->whole_plan && (verdict == FERRY_SOLVABLE || verdict == FERRY_SOLVED);
}

static bool go_back_first(finding *known, const void *left, const ferry_position *player)
{
    const moves *successors = &player->now.successors;
    for (size_t i = 0; i < successors->out.count; i++) {
        if (!rules_same(player->game, moves_state(successors, i), left)) continue;
        const ferry_successor *back = &successors->out.items[i];
        known->result = outcome_before(known->result, rules_cost(player->game, back),
                                       FERRY_TURN_FIRST, FERRY_TURN_FIRST);
        known->result.optimal = false;
        return known->result.cost <= RULES_MOST_COST &&
               finding_prepend(known, back->move, player->game->memory);
    }
    return false;
}

void carry_over(finding *known, const void *left, const ferry_position *player)
{
    if (!has_solution(known) || !go_back_first(known, left, player)) finding_clear(known);
}

void carry_along(finding *known, const void *left, const ferry_successor *move,
                 const ferry_position *player)
{
    if (!has_solution(known) || *finding_plan(known) != move->move) {
        carry_over(known, left, player);
        return;
    }
    known->plan_start++;
    known->result.moves_left--;
    known->result.cost -= rules_cost(player->game, move);
}

static bool walk_plan(finding *found, const ferry_move *plan, size_t length, ferry_position *walker)
{
    rules *game = walker->game;
    for (size_t i = 0; i < length; i++) {
        uint32_t index = 0;
        if (!position_index_of(walker, plan[i], &index)) return false;
        found->result.cost += rules_cost(game, ferry_position_move(walker, index));
        if (!rules_check_cost(game, found->result.cost) ||
            !LIST_PUSH(game->memory, &found->plan, plan[i]) ||
            !position_set(walker, ferry_position_next(walker, index)))
            return false;
    }
    return walker->now.turn == FERRY_END_SOLVED ||
           RULES_FAIL(game, FERRY_BAD_INPUT, "the plan does not end at a goal");
}

bool carry_in(finding *found, const ferry_move *plan, size_t length, const ferry_position *player)
{
    found->result = (outcome){FERRY_SOLVABLE, .moves_left = (int64_t)length};
    found->whole_plan = true;
    found->solver = "plan";
    ferry_position walker;
    bool ok = position_open(&walker, player->game, false) &&
              position_set(&walker, player->now.state) && walk_plan(found, plan, length, &walker);
    position_close(&walker);
    return ok;
}
