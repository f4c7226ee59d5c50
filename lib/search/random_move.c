#include "search/random_move.h"

typedef struct random_player {
    solver base;
    moves choices;
    random_stream stream; /* runs on between questions, so a state met twice is drawn for twice */
} random_player;

size_t draw_by_likelihood(const moves *choices, random_stream *stream)
{
    const ferry_successor *items = choices->out.items;
    double total = 0;
    for (size_t i = 0; i < choices->out.count; i++)
        if (model_check_likelihood(choices->ctx, items[i].weight)) total += (double)items[i].weight;
    double left = total * random_share(stream);
    size_t drawn = 0;
    for (; drawn + 1 < choices->out.count; drawn++) {
        left -= (double)items[drawn].weight;
        if (left < 0) break;
    }
    return drawn;
}

static bool begin(solver *base)
{
    random_player *self = (random_player *)base;
    model_context *ctx = base->ctx;
    if (!self->choices.ctx) {
        moves_init(&self->choices, ctx);
        self->stream.counter =
            hash_bytes(base->root, state_length(ctx, base->root), hash_mix64(base->options->seed));
    }
    return moves_of(&self->choices, base->root);
}

static bool step(solver *base, step_budget *budget)
{
    random_player *self = (random_player *)base;
    if (!budget_take(budget)) return true;
    size_t drawn = model_turn(base->ctx, base->root) == FERRY_TURN_CHANCE
                       ? draw_by_likelihood(&self->choices, &self->stream)
                       : random_below(&self->stream, (uint32_t)self->choices.out.count);
    base->found->depth = 1;
    base->finished = true;
    return model_ok(base->ctx) &&
           LIST_PUSH(base->ctx->memory, &base->found->plan, self->choices.out.items[drawn].move);
}

static void close_solver(solver *base)
{
    moves_free(&((random_player *)base)->choices);
}

const solver_type random_solver = {"random", sizeof(random_player), begin, step, close_solver};
