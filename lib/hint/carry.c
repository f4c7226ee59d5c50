#include "hint/carry.h"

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
