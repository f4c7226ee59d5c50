#include "search/game/evaluation.h"

enum { FEW_MOVES = 32 }; /* up to here, insertion sort is the quicker */

static int by_priority(const void *left_item, const void *right_item)
{
    const ferry_successor *left = left_item;
    const ferry_successor *right = right_item;
    if (left->weight != right->weight) return left->weight > right->weight ? -1 : 1;
    return (left->offset > right->offset) - (left->offset < right->offset);
}

void sort_by_priority(ferry_successor *items, size_t count)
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

bool list_candidates(moves *buffer, const void *state)
{
    expand_callback *candidates = buffer->ctx->model.candidates;
    if (!candidates) return moves_of(buffer, state);
    moves_clear(buffer);
    if (!moves_add_by(buffer, candidates, state)) return false;
    sort_by_priority(buffer->out.items, buffer->out.count);
    return true;
}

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
