#include "search/game/fallback_move.h"

#include "search/game/evaluation.h"

enum { MOST_REPLIES_SEEN = 4096 }; /* no budget covers this work, so it has to be brief */

/* For the mover, the result that the next player can bring about at once: a loss, or else 0. */
static score threat_after(moves *replies, const void *state, int sign)
{
    model_context *ctx = replies->ctx;
    ferry_turn turn = model_turn(ctx, state);
    if (turn_is_end(turn) || turn == FERRY_TURN_CHANCE || turn_sign(turn) == sign ||
        !moves_of(replies, state))
        return 0;
    score worst = 0;
    for (size_t i = 0; i < replies->out.count; i++) {
        const void *after = moves_state(replies, i);
        if (!turn_is_end(model_turn(ctx, after))) continue;
        score result = score_of_result(model_payoff(ctx, after) * sign, 1);
        worst = MIN(worst, result);
    }
    return worst;
}

/* Replies are looked at only for a move that would otherwise be the best so far. */
static size_t best_by_evaluation(const expanded_state *now, moves *replies, bool *arbitrary)
{
    const moves *choices = &now->successors;
    model_context *ctx = choices->ctx;
    int sign = turn_sign(now->turn);
    size_t best = 0;
    score most = -SCORE_INFINITE;
    size_t seen = 0;
    *arbitrary = choices->out.count > 1;
    for (size_t i = 0; i < choices->out.count && model_ok(ctx); i++) {
        const void *next = moves_state(choices, i);
        score value = static_evaluation(ctx, next) * sign;
        *arbitrary &= i == 0 || value == most;
        if (value <= most) continue;
        moves_clear(replies);
        score threat = seen < MOST_REPLIES_SEEN ? threat_after(replies, next, sign) : 0;
        if (ctx->context.error.code == FERRY_NO_MEMORY) ctx->context.error.code = FERRY_OK;
        seen += replies->out.count;
        if (threat) value = threat;
        *arbitrary &= !threat;
        if (value <= most) continue;
        most = value;
        best = i;
    }
    return best;
}

bool fallback_move(ferry_position *position, search_result *found)
{
    const expanded_state *now = &position->now;
    /* The trial's buffer is idle between the player's moves, and likely to be large enough. */
    size_t index = best_by_evaluation(now, &position->trial.successors, &found->arbitrary);
    return model_ok(position->ctx) &&
           LIST_PUSH(position->ctx->memory, &found->plan, now->successors.out.items[index].move);
}
