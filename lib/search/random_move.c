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
        if (rules_check_likelihood(choices->game, items[i].weight))
            total += (double)items[i].weight;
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
    rules *game = base->game;
    if (!self->choices.game) {
        moves_init(&self->choices, game);
        self->stream.counter =
            hash_bytes(base->root, rules_length(game, base->root), hash_mix64(base->options->seed));
    }
    return moves_of(&self->choices, base->root);
}

static bool step(solver *base, meter *gauge)
{
    random_player *self = (random_player *)base;
    if (!meter_take(gauge)) return true;
    size_t drawn = rules_turn(base->game, base->root) == FERRY_TURN_CHANCE
                       ? draw_by_likelihood(&self->choices, &self->stream)
                       : random_below(&self->stream, (uint32_t)self->choices.out.count);
    base->found->depth = 1;
    base->finished = true;
    return rules_ok(base->game) &&
           LIST_PUSH(base->game->memory, &base->found->plan, self->choices.out.items[drawn].move);
}

static void close_solver(solver *base)
{
    moves_free(&((random_player *)base)->choices);
}

const solver_type random_solver = {"random", sizeof(random_player), begin, step, close_solver};
