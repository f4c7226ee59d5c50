#include "session/carry.h"

#include "search/puzzle/repair.h"

/* A game's line is no use once the other side leaves it. There the solvers' tables carry over. */
static bool has_solution(const search_result *known)
{
    ferry_verdict verdict = known->result.verdict;
    return known->whole_plan && (verdict == FERRY_SOLVABLE || verdict == FERRY_SOLVED);
}

static bool go_back_first(search_result *known, const void *left, const ferry_position *player)
{
    const moves *successors = &player->now.successors;
    for (size_t i = 0; i < successors->out.count; i++) {
        if (!states_equal(player->ctx, moves_state(successors, i), left)) continue;
        const ferry_successor *back = &successors->out.items[i];
        known->result = outcome_before(known->result, model_cost(player->ctx, back),
                                       FERRY_TURN_FIRST, FERRY_TURN_FIRST);
        known->result.optimal = false;
        return known->result.cost <= MAX_COST &&
               result_prepend(known, back->move, player->ctx->memory);
    }
    return false;
}

static bool repair(search_result *known, const void *left, const ferry_position *player)
{
    model_context *ctx = player->ctx;
    if (!model_ok(ctx) || turn_is_end(player->now.turn) || !result_plan_length(known)) return false;
    if (plan_repair(known, ctx, left, player->now.state)) return true;
    if (model_lacks_memory(ctx)) model_report(ctx, NULL); /* a search may yet find room */
    return false;
}

void carry_over(search_result *known, const void *left, const ferry_position *player)
{
    if (!has_solution(known) ||
        !(go_back_first(known, left, player) || repair(known, left, player)))
        result_clear(known);
}

void carry_along(search_result *known, const void *left, const ferry_successor *move,
                 const ferry_position *player)
{
    if (!has_solution(known) || *result_plan(known) != move->move) {
        carry_over(known, left, player);
        return;
    }
    known->plan_start++;
    known->result.moves_left--;
    known->result.cost -= model_cost(player->ctx, move);
}

static bool walk_plan(search_result *found, const ferry_move *plan, size_t length,
                      ferry_position *walker)
{
    model_context *ctx = walker->ctx;
    for (size_t i = 0; i < length; i++) {
        uint32_t index = 0;
        if (!position_index_of(walker, plan[i], &index)) return false;
        found->result.cost += model_cost(ctx, ferry_position_move(walker, index));
        if (!model_check_cost(ctx, found->result.cost) ||
            !LIST_PUSH(ctx->memory, &found->plan, plan[i]) ||
            !position_set(walker, ferry_position_next(walker, index)))
            return false;
    }
    return walker->now.turn == FERRY_END_SOLVED ||
           MODEL_FAIL(ctx, FERRY_BAD_INPUT, "the plan does not end at a goal");
}

bool carry_offered_plan(search_result *found, const ferry_move *plan, size_t length,
                        const ferry_position *player)
{
    found->result = (outcome){FERRY_SOLVABLE, .moves_left = (int64_t)length};
    found->whole_plan = true;
    found->solver = "plan";
    ferry_position walker;
    bool ok = position_open(&walker, player->ctx, false) &&
              position_set(&walker, player->now.state) && walk_plan(found, plan, length, &walker);
    position_close(&walker);
    return ok;
}
