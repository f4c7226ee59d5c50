#include "search/game/static_evaluation.h"

#include "search/game/minimax_model.h"

score static_evaluation(model_context *ctx, const void *state)
{
    if (turn_is_end(model_turn(ctx, state))) return score_of_result(model_payoff(ctx, state), 0);
    return guess_at(ctx, state, FERRY_TURN_FIRST);
}

bool rank_moves(moves *choices, const void *state, ferry_turn mover)
{
    model_context *ctx = choices->ctx;
    moves_clear(choices);
    if (ctx->model.candidates && !moves_add_by(choices, ctx->model.candidates, state)) return false;
    if (choices->out.count) return true;
    if (!moves_of(choices, state)) return false;
    for (size_t i = 0; i < choices->out.count; i++)
        choices->out.items[i].weight =
            static_evaluation(ctx, moves_state(choices, i)) * turn_sign(mover);
    return model_ok(ctx);
}
