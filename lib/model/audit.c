#include "model/audit.h"

#include "base/hash.h"

enum { MAX_QUEUED_STATES = 2048, MAX_QUEUED_BYTES = 128 << 10, SEEN_SLOTS = 2 * MAX_QUEUED_STATES };
enum { MAX_MOVES_COMPARED = 256 }; /* each with all before it */
/* From this scale on, costs are taken to be real numbers that were rounded one by one. */
enum { ROUNDED_COST_SCALE = 1000 };

typedef struct auditor {
    model_context *ctx;
    moves held;       /* the state, and then its representative */
    moves successors; /* of the state */
    moves others;
} auditor;

static auditor auditor_open(model_context *ctx)
{
    auditor self = {.ctx = ctx};
    moves_init(&self.held, ctx);
    moves_init(&self.successors, ctx);
    moves_init(&self.others, ctx);
    return self;
}

static bool auditor_close(auditor *self)
{
    moves_free(&self->held);
    moves_free(&self->successors);
    moves_free(&self->others);
    if (self->ctx->context.error.code == FERRY_NO_MEMORY) model_recover(self->ctx);
    return model_ok(self->ctx);
}

/* Not by moves_add, which may itself call for an audit. */
static bool expand(moves *buffer, const void *state, ferry_turn turn)
{
    model_context *ctx = buffer->ctx;
    moves_clear(buffer);
    buffer->first = 0;
    if (!turn_is_end(turn)) ctx->model.expand(&ctx->context, state, &buffer->out);
    return model_ok(ctx);
}

static bool are_the_same(const moves *left, const moves *right)
{
    if (left->out.count != right->out.count) return false;
    for (size_t i = 0; i < left->out.count; i++)
        if (left->out.items[i].move != right->out.items[i].move ||
            left->out.items[i].weight != right->out.items[i].weight ||
            !states_equal(left->ctx, moves_state(left, i), moves_state(right, i)))
            return false;
    return true;
}

static bool refuse_impure(model_context *ctx, const void *state)
{
    return MODEL_FAIL(ctx, FERRY_BAD_MODEL,
                      "the same state, \"%s\", gave other moves the second time; the rules must "
                      "depend on the state alone, and remember nothing between calls",
                      model_quote_state(ctx, state).text);
}

static uint64_t hash_status(model_context *ctx, const void *state)
{
    const ferry_turn turn = model_turn(ctx, state);
    const float payoff = turn == FERRY_END_OVER ? (float)model_payoff(ctx, state) + 0.0F : 0;
    return hash_bytes(&payoff, sizeof payoff, (uint64_t)turn);
}

/* A set, as a Bloom filter, of the moves' costs and the statuses that they lead to. It leaves out
 * the states themselves, since `canonical` may merge fewer of them than it could. */
static uint64_t kinds_of_moves(const moves *successors)
{
    model_context *ctx = successors->ctx;
    uint64_t kinds = 0;
    for (size_t i = 0; i < successors->out.count; i++) {
        const int64_t cost =
            model_declares(ctx, FERRY_MODEL_GAME) ? 0 : model_cost(ctx, &successors->out.items[i]);
        const uint64_t kind = hash_status(ctx, moves_state(successors, i)) + (uint64_t)cost;
        kinds |= UINT64_C(1) << hash_mix64(kind) % 64;
    }
    return kinds;
}

/* Moves are played by their codes, and searches count a declared unit cost without looking. */
static bool audit_moves(const moves *successors, const void *state)
{
    model_context *ctx = successors->ctx;
    const ferry_successor *items = successors->out.items;
    const bool is_unit =
        model_declares(ctx, FERRY_MODEL_UNIT_COST) && !model_declares(ctx, FERRY_MODEL_GAME);
    for (size_t i = 1; i < MIN(successors->out.count, (size_t)MAX_MOVES_COMPARED); i++) {
        if (moves_find(successors, items[i].move) != i)
            return MODEL_FAIL(ctx, FERRY_BAD_MODEL,
                              "two moves of the state \"%s\" have the code %u",
                              model_quote_state(ctx, state).text, (unsigned)items[i].move);
        if (is_unit && items[i].weight != items[0].weight)
            return MODEL_FAIL(
                ctx, FERRY_BAD_MODEL,
                "`unit_cost` is declared, but the moves of the state \"%s\" differ in cost",
                model_quote_state(ctx, state).text);
    }
    return true;
}

/* Leaves the state's moves in `successors`. */
static bool audit(auditor *self, const void *state)
{
    model_context *ctx = self->ctx;
    const ferry_turn turn = model_turn(ctx, state);
    if (!expand(&self->successors, state, turn) || !expand(&self->others, state, turn))
        return false;
    if (model_turn(ctx, state) != turn || !are_the_same(&self->successors, &self->others))
        return refuse_impure(ctx, state);
    if (turn != FERRY_TURN_CHANCE && !audit_moves(&self->successors, state)) return false;
    if (!ctx->model.canonical) return true;

    if (!moves_hold(&self->held, state, true)) return false;
    const void *merged = moves_state(&self->held, 0);
    if (states_equal(ctx, state, merged)) return true;
    const char *difference = NULL;
    if (hash_status(ctx, state) != hash_status(ctx, merged))
        difference = "their status or result differs";
    else if (expand(&self->others, merged, turn) &&
             kinds_of_moves(&self->successors) != kinds_of_moves(&self->others))
        difference = "their moves differ in cost, or in whether they end the play";
    if (!difference) return model_ok(ctx);
    return MODEL_FAIL(ctx, FERRY_BAD_MODEL,
                      "`canonical` turns the state \"%s\" into \"%s\", but %s; it may merge only "
                      "states that the rules and the goal treat alike",
                      model_quote_state(ctx, state).text, model_quote_state(ctx, merged).text,
                      difference);
}

bool model_audit_state(model_context *ctx, const void *state)
{
    auditor self = auditor_open(ctx);
    audit(&self, state);
    return auditor_close(&self);
}

/* Queues the successors that are new, as far as there is room. A collision only skips a state. */
static bool queue_new(moves *queue, uint32_t *seen, const moves *successors)
{
    model_context *ctx = queue->ctx;
    for (size_t i = 0; i < successors->out.count; i++) {
        const void *next = moves_state(successors, i);
        const size_t length = state_length(ctx, next);
        if (queue->out.count >= MIN((size_t)MAX_QUEUED_STATES, MAX_QUEUED_BYTES / length)) break;
        const uint32_t hash = (uint32_t)hash_bytes(next, length, 0) | 1U << 31;
        size_t slot = hash % SEEN_SLOTS;
        while (seen[slot] && seen[slot] != hash) slot = (slot + 1) % SEEN_SLOTS;
        if (seen[slot]) continue;
        seen[slot] = hash;
        ferry_emit_call(&queue->out, 0, 0, next, length);
    }
    return model_ok(ctx);
}

bool model_audit_around(const ferry_position *root, uint64_t *states_left, step_budget *budget)
{
    model_context *ctx = root->ctx;
    auditor self = auditor_open(ctx);
    moves queue;
    moves_init(&queue, ctx);
    uint32_t *seen = *states_left ? heap_allocate(ctx->memory, SEEN_SLOTS * sizeof *seen) : NULL;
    bool ok =
        audit(&self, root->now.state) && (are_the_same(&self.successors, &root->now.successors) ||
                                          refuse_impure(ctx, root->now.state));
    for (size_t next = 0; ok && seen && *states_left; next++, --*states_left) {
        budget_watch_clock(budget);
        ok = budget->stop != FERRY_STOP_TIME && queue_new(&queue, seen, &self.successors) &&
             next < queue.out.count && audit(&self, moves_state(&queue, next));
    }
    heap_free(ctx->memory, seen, SEEN_SLOTS * sizeof *seen);
    moves_free(&queue);
    return auditor_close(&self);
}

static bool audit_estimate(model_context *ctx, const void *state, int64_t cost, int64_t move_count)
{
    const int64_t estimate = model_estimate(ctx, state);
    const double scale = (double)ctx->model.cost_scale;
    if (estimate < 0)
        return MODEL_FAIL(
            ctx, FERRY_BAD_MODEL,
            "`estimate` calls the state \"%s\" dead, but a plan of cost %.15g solves it",
            model_quote_state(ctx, state).text, (double)cost / scale);
    const int64_t rounding = ctx->model.cost_scale >= ROUNDED_COST_SCALE ? move_count + 1 : 0;
    if (estimate <= cost + rounding || !model_declares(ctx, FERRY_MODEL_ADMISSIBLE))
        return model_ok(ctx);
    if (estimate > model_own_estimate(ctx, state))
        return MODEL_FAIL(ctx, FERRY_BAD_MODEL,
                          "the `abstractions` give %.15g for the state \"%s\", which a plan of "
                          "cost %.15g solves; no move may count twice in a group",
                          (double)estimate / scale, model_quote_state(ctx, state).text,
                          (double)cost / scale);
    return MODEL_FAIL(
        ctx, FERRY_BAD_MODEL,
        "`estimate` is declared `admissible`, but it gives %.15g for the state \"%s\", "
        "which a plan of cost %.15g solves; lower the estimate, or drop the promise",
        (double)estimate / scale, model_quote_state(ctx, state).text, (double)cost / scale);
}

bool model_audit_plan(const ferry_position *root, const ferry_move *plan, size_t length,
                      int64_t cost, int64_t move_count)
{
    model_context *ctx = root->ctx;
    auditor self = auditor_open(ctx);
    const moves *successors = &root->now.successors;
    const void *state = root->now.state;
    for (size_t i = 0; audit_estimate(ctx, state, cost, move_count) && i + 1 < length; i++) {
        const size_t index = moves_find(successors, plan[i]);
        if (index == successors->out.count) {
            refuse_impure(ctx, state);
            break;
        }
        cost -= model_cost(ctx, &successors->out.items[index]);
        if (!moves_hold(&self.held, moves_state(successors, index), false)) break;
        state = moves_state(&self.held, 0);
        successors = &self.successors;
        if (!expand(&self.successors, state, FERRY_TURN_FIRST)) break;
    }
    return auditor_close(&self);
}
