/* What a model says of one state, in minimax's terms. */
#ifndef FERRY_SEARCH_GAME_MINIMAX_MODEL_H
#define FERRY_SEARCH_GAME_MINIMAX_MODEL_H

#include "model/context.h"
#include "search/game/minimax_score.h"

enum { FEW_MOVES = 32 }; /* up to here, insertion sort is the quicker */

/* The least and the greatest that a score can be. */
typedef struct score_range {
    score worst, best;
} score_range;

/* A bound that names no plies is taken at its widest: at once if that is `soonest`. */
static inline score score_of_bound(double payoff, uint32_t plies, bool soonest, uint32_t ply)
{
    if (plies == 0) plies = soonest ? 1 : SCORE_SOME_DAY;
    return score_of_result(payoff, ply + MIN(plies, (uint32_t)SCORE_SOME_DAY));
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

static inline int by_priority(const void *left_item, const void *right_item)
{
    const ferry_successor *left = left_item;
    const ferry_successor *right = right_item;
    if (left->weight != right->weight) return left->weight > right->weight ? -1 : 1;
    return (left->offset > right->offset) - (left->offset < right->offset);
}

static inline void sort_by_priority(ferry_successor *items, size_t count)
{
    if (count > FEW_MOVES) {
        qsort(items, count, sizeof *items, by_priority);
        return;
    }
    for (size_t i = 1; i < count; i++) {
        ferry_successor item = items[i];
        size_t place = i;
        for (; place > 0 && items[place - 1].weight < item.weight; place--)
            items[place] = items[place - 1];
        items[place] = item;
    }
}

/* The moves worth trying, the most promising first. */
static inline bool list_candidates(moves *buffer, const void *state)
{
    expand_callback *candidates = buffer->ctx->model.candidates;
    if (!candidates) return moves_of(buffer, state);
    moves_clear(buffer);
    if (!moves_add_by(buffer, candidates, state)) return false;
    sort_by_priority(buffer->out.items, buffer->out.count);
    return true;
}

#endif
