/* The fingerprint of a model's behaviour: a hash of all that the rules say along a walk from their
 * start. It tells apart rules that have no identity, or that changed and kept it. */
#include "table/table_format.h"

enum { WALK_STEPS = 512 };

typedef struct walk {
    model_context *ctx;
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
    size_t skipped = self->ctx->fixed_size ? 0 : sizeof(uint32_t);
    self->hash = table_hash(self->hash, (const char *)state + skipped,
                            state_length(self->ctx, state) - skipped);
}

/* As a float, which is all that tells payoffs apart, and with one zero. */
static void fold_payoff(walk *self)
{
    float payoff = (float)model_payoff(self->ctx, self->state);
    uint32_t bits = 0;
    if (payoff != 0) memcpy(&bits, &payoff, sizeof bits);
    fold_number(self, bits);
}

static bool take_step(walk *self)
{
    model_context *ctx = self->ctx;
    ferry_turn turn = model_turn(ctx, self->state);
    fold_number(self, (uint64_t)turn + 1);
    if (turn == FERRY_END_OVER) fold_payoff(self);
    if (self->merged) fold_state(self, model_representative(ctx, self->state));
    moves_clear(&self->successors);
    if (!model_ok(ctx) || (!turn_is_end(turn) && !moves_add(&self->successors, self->state)))
        return false;
    size_t count = self->successors.out.count;
    for (size_t i = 0; i < count; i++) {
        fold_number(self, (uint64_t)model_cost(ctx, &self->successors.out.items[i]));
        fold_state(self, moves_state(&self->successors, i));
    }
    const void *next = count ? moves_state(&self->successors, (self->hash >> 32) % count) : NULL;
    return model_ok(ctx) && state_load(ctx, self->state, next);
}

bool table_stamp_of(model_context *ctx, bool merged, table_stamp *stamp)
{
    *stamp = (table_stamp){.flags = (model_declares(ctx, FERRY_MODEL_GAME) ? TABLE_GAME : 0U) |
                                    (model_declares(ctx, FERRY_MODEL_CHANCE) ? TABLE_CHANCE : 0U) |
                                    (ctx->fixed_size ? 0U : TABLE_VARIABLE_SIZE) |
                                    (merged ? TABLE_MERGED : 0U),
                           .state_size = ctx->model.state_size,
                           .cost_scale = (uint64_t)ctx->model.cost_scale};
    walk self = {ctx, merged, .state = state_new(ctx)};
    moves_init(&self.successors, ctx);
    bool ok = self.state && state_load(ctx, self.state, NULL);
    if (ok) fold_state(&self, self.state);
    stamp->start_hash = self.hash;
    for (int step = 0; ok && step < WALK_STEPS; step++) ok = take_step(&self);
    stamp->fingerprint = self.hash;
    moves_free(&self.successors);
    state_free(ctx, self.state);
    return ok;
}
