/* What a model says of a game's states and moves with no search, as scores. */
#ifndef FERRY_SEARCH_GAME_EVALUATION_H
#define FERRY_SEARCH_GAME_EVALUATION_H

#include "model/context.h"
#include "search/game/score.h"

enum { WIDE = 16 }; /* from this many moves, most moves of a state are taken to be pointless */

/* The least and the greatest that a score can be. */
typedef struct score_range {
    score worst, best;
} score_range;

/* A bound that names no plies is widened: to one ply if `soonest`, and else to any number. */
static inline score score_of_bound(double payoff, uint32_t plies, bool soonest, uint32_t ply)
{
    if (plies == 0) plies = soonest ? 1 : SCORE_ANY_PLIES;
    return score_of_result(payoff, ply + MIN(plies, (uint32_t)SCORE_ANY_PLIES));
}

/* Even without `bounds`, no result is sooner than the next ply or past the payoff limit. */
static inline score_range range_of(model_context *ctx, const void *state, uint32_t ply)
{
    double limit = model_payoff_limit(ctx);
    ferry_bounds told = {-limit, limit, 0, 0};
    if (ctx->model.bounds) ctx->model.bounds(&ctx->context, state, &told);
    score_range range = {
        score_of_bound(told.worst_payoff, told.worst_plies, told.worst_payoff < 0, ply),
        score_of_bound(told.best_payoff, told.best_plies, told.best_payoff > 0, ply)};
    if (told.worst_payoff <= told.best_payoff && range.worst <= range.best) return range;
    ferry_fail(&ctx->context, FERRY_BAD_MODEL, "`bounds` gave a worst result above the best");
    return (score_range){0, 0};
}

static inline score guess_at(model_context *ctx, const void *state, ferry_turn mover)
{
    return score_of_guess(model_evaluate(ctx, state)) * turn_sign(mover);
}

/* The highest first; moves of equal priority keep their order. */
void sort_by_priority(ferry_successor *items, size_t count);

/* The moves worth searching, in the model's order of priority. */
bool list_candidates(moves *buffer, const void *state);

/* Whether rank_moves can tell moves apart by more than their ending the game. */
static inline bool can_rank_moves(const model_context *ctx)
{
    return ctx->model.candidates || ctx->model.evaluate;
}

/* For the first player: the result of a state that is over, and otherwise `evaluate`, or 0. */
score static_evaluation(model_context *ctx, const void *state);

/* Fills `choices` with the moves worth searching, unsorted. Each has a priority: that of
 * `candidates`, or else the static evaluation of the state that it leads to. */
bool rank_moves(moves *choices, const void *state, ferry_turn mover);

#endif
