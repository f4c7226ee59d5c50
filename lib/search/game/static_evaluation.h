/* What the model says of a game's states and moves at a glance, with no search. */
#ifndef FERRY_SEARCH_GAME_STATIC_EVALUATION_H
#define FERRY_SEARCH_GAME_STATIC_EVALUATION_H

#include "model/context.h"
#include "search/game/minimax_score.h"

/* Whether glance_rank can tell moves apart by more than their ending the game. */
static inline bool can_rank_moves(const model_context *ctx)
{
    return ctx->model.candidates || ctx->model.evaluate;
}

/* For the first player: the result of a state that is over, and otherwise the model's guess, or 0.
 */
score static_evaluation(model_context *ctx, const void *state);

/* Fills `choices` with the moves worth a player's look, a best one among them. Each weight is a
 * priority, the highest first: that of `candidates`, or else the glance at where the move leads. */
bool rank_moves(moves *choices, const void *state, ferry_turn mover);

#endif
