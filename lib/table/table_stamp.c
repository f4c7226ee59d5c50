/* The fingerprint of a model's behaviour: a hash of all that the rules say along a walk from their
 * start. It tells apart rules that have no identity, or that changed and kept it. */
#include "table/table_format.h"

enum { WALK_STEPS = 512 };

typedef struct walk {
    rules *game;
    bool merged;
    moves successors;
    void *state;
    uint64_t hash;
} walk;

static void fold_number(walk *self, uint64_t number)
{
    self->hash = table_hash_number(self->hash, number);
}

/* A length is left out, since its bytes depend on the machine. */
static void fold_state(walk *self, const void *state)
{
    size_t skipped = self->game->fixed_size ? 0 : sizeof(uint32_t);
    self->hash = table_hash(self->hash, (const char *)state + skipped,
                            rules_length(self->game, state) - skipped);
}

/* As a float, which is all that tells payoffs apart, and with one zero. */
static void fold_payoff(walk *self)
{
    float payoff = (float)rules_payoff(self->game, self->state);
    uint32_t bits = 0;
    if (payoff != 0) memcpy(&bits, &payoff, sizeof bits);
    fold_number(self, bits);
}

static bool take_step(walk *self)
{
    rules *game = self->game;
    ferry_turn turn = rules_turn(game, self->state);
    fold_number(self, (uint64_t)turn + 1);
    if (turn == FERRY_END_OVER) fold_payoff(self);
    if (self->merged) fold_state(self, rules_representative(game, self->state));
    moves_clear(&self->successors);
    if (!rules_ok(game) || (!turn_is_end(turn) && !moves_add(&self->successors, self->state)))
        return false;
    size_t count = self->successors.out.count;
    for (size_t i = 0; i < count; i++) {
        fold_number(self, (uint64_t)rules_cost(game, &self->successors.out.items[i]));
        fold_state(self, moves_state(&self->successors, i));
    }
    const void *next = count ? moves_state(&self->successors, (self->hash >> 32) % count) : NULL;
    return rules_ok(game) && rules_load(game, self->state, next);
}

bool table_stamp_of(rules *game, bool merged, table_stamp *stamp)
{
    *stamp = (table_stamp){.flags = (rules_declare(game, FERRY_MODEL_GAME) ? TABLE_GAME : 0U) |
                                    (rules_declare(game, FERRY_MODEL_CHANCE) ? TABLE_CHANCE : 0U) |
                                    (game->fixed_size ? 0U : TABLE_VARIABLE_SIZE) |
                                    (merged ? TABLE_MERGED : 0U),
                           .state_size = game->model.state_size,
                           .cost_scale = (uint64_t)game->model.cost_scale};
    walk self = {game, merged, .state = rules_new_state(game)};
    moves_init(&self.successors, game);
    bool ok = self.state && rules_load(game, self.state, NULL);
    if (ok) fold_state(&self, self.state);
    stamp->start_hash = self.hash;
    for (int step = 0; ok && step < WALK_STEPS; step++) ok = take_step(&self);
    stamp->fingerprint = self.hash;
    moves_free(&self.successors);
    rules_free_state(game, self.state);
    return ok;
}
