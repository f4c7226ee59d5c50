/* One caller's way into a model: the checked model, its context and scratch, and the buffers that
 * callbacks fill. Every callback is called through here or with this context. Each thread has its
 * own. */
#ifndef FERRY_MODEL_CONTEXT_H
#define FERRY_MODEL_CONTEXT_H

#include "base/error.h"
#include "base/text.h"
#include "model/lookups.h"

#include <float.h>
#include <math.h>

typedef struct thread_pool thread_pool;

typedef struct model_context model_context;
typedef void expand_callback(ferry_context *context, const void *state, ferry_moves *out);

struct model_context {
    ferry_model model; /* defaults filled in */
    ferry_context context;
    heap *memory;
    size_t fixed_size;    /* of a state; 0 where it varies */
    uint32_t legal_turns; /* a bit for each ferry_turn that this kind of model may give */
    bool has_scratch;
    thread_pool *pool;       /* NULL where there is only this thread, and in a worker's context */
    void *spare;             /* room for a state, which any call into the model may overwrite */
    const lookups *patterns; /* or NULL */
};

/* Successors, of one state or of several in a row. */
typedef struct moves {
    ferry_moves out;
    model_context *ctx;
    size_t first;      /* where the state being expanded starts */
    size_t item_room;  /* allocated; `out.capacity` can be less */
    byte_list storage; /* behind `out.states` */
} moves;

/* On failure, it need not be closed. */
bool model_context_open(model_context *ctx, const ferry_model *model, heap *memory,
                        ferry_error *error);
/* Accepts a zeroed context. */
void model_context_close(model_context *ctx);

/* Records a failure, unless there is one, and gives false. */
#define MODEL_FAIL(ctx, kind, ...)     \
    ((ctx)->context.error.code ? false \
                               : (error_set(&(ctx)->context.error, kind, __VA_ARGS__), false))

static inline bool model_ok(const model_context *ctx)
{
    return ctx->context.error.code == FERRY_OK;
}

/* Whether a failure that was just returned is only a lack of memory. */
static inline bool model_lacks_memory(const model_context *ctx)
{
    return model_ok(ctx) ? shared_load(&ctx->memory->refusal) != HEAP_NO_REFUSAL
                         : ctx->context.error.code == FERRY_NO_MEMORY;
}

/* Makes the context usable again after a failure. */
static inline void model_recover(model_context *ctx)
{
    ctx->context.error.code = FERRY_OK;
}

/* Hands a failure that was just returned to the caller, and recovers. */
ferry_code model_report(model_context *ctx, ferry_error *error);

static inline bool model_declares(const model_context *ctx, uint32_t flag)
{
    return (ctx->model.flags & flag) != 0;
}

/* States of varying length lie side by side at multiples of this. */
enum { STATE_ALIGNMENT = 8 };

static inline size_t state_aligned(size_t bytes)
{
    return (bytes + STATE_ALIGNMENT - 1) / STATE_ALIGNMENT * STATE_ALIGNMENT;
}

static inline size_t state_length(const model_context *ctx, const void *state)
{
    uint32_t length = (uint32_t)ctx->fixed_size;
    if (!length) memcpy(&length, state, sizeof length);
    return length;
}

static inline bool states_equal(const model_context *ctx, const void *left, const void *right)
{
    size_t length = state_length(ctx, left);
    return length == state_length(ctx, right) && memcmp(left, right, length) == 0;
}

static inline void state_copy(const model_context *ctx, void *to, const void *from)
{
    memmove(to, from, state_length(ctx, from));
}

/* Room for any state, zeroed. */
void *state_new(const model_context *ctx);
/* Accepts NULL, even with a zeroed context. */
void state_free(const model_context *ctx, void *state);

/* Copies `from`, or if that is NULL the model's start, and checks its length. */
bool state_load(model_context *ctx, void *state, const void *from);

/* The state that stands for `state` under symmetry. It lasts until the next `expand`, or the next
 * call of this. */
static inline const void *model_representative(model_context *ctx, const void *state)
{
    if (!ctx->model.canonical) return state;
    state_copy(ctx, ctx->spare, state);
    ctx->model.canonical(&ctx->context, ctx->spare);
    return ctx->spare;
}

/* Turns the first player's payoff into that of the player to move, and back. */
static inline int turn_sign(ferry_turn turn)
{
    return turn == FERRY_TURN_SECOND ? -1 : 1;
}

static inline bool turn_is_end(ferry_turn turn)
{
    return turn >= FERRY_END_SOLVED;
}

ferry_turn model_refuse_turn(model_context *ctx, ferry_turn turn);

/* After a failure it gives an end, so that model_ok may be left until the end of a batch. */
static inline ferry_turn model_turn(model_context *ctx, const void *state)
{
    ferry_turn turn = ctx->model.status(&ctx->context, state);
    bool legal = (uint32_t)turn <= FERRY_END_OVER && ctx->legal_turns >> turn & 1;
    return legal && model_ok(ctx) ? turn : model_refuse_turn(ctx, turn);
}

/* An interpreter's calls, or a host's, may turn slow without warning. */
static inline bool model_has_uneven_pace(const model_context *ctx)
{
    return ctx->model.open_scratch || !model_declares(ctx, FERRY_MODEL_THREAD_SAFE);
}

/* Payoffs are compared as floats, so none may be past a float's range, whatever the model says. */
static inline double model_payoff_limit(const model_context *ctx)
{
    return ctx->model.payoff_limit > 0 ? MIN(ctx->model.payoff_limit, FLT_MAX) : FLT_MAX;
}

/* The first player's, checked. */
double model_payoff(model_context *ctx, const void *state);

/* The model's guess at that, within a float's range; 0 if it has none, and after a failure. */
static inline double model_evaluate(model_context *ctx, const void *state)
{
    double guess = ctx->model.evaluate ? ctx->model.evaluate(&ctx->context, state) : 0;
    if (isnan(guess)) return MODEL_FAIL(ctx, FERRY_BAD_MODEL, "`evaluate` gave no number");
    return MAX(-FLT_MAX, MIN(guess, FLT_MAX));
}

/* The model's rank, checked: 0 after a failure. */
static inline uint64_t model_rank(model_context *ctx, const void *state)
{
    uint64_t rank = ctx->model.rank(&ctx->context, state);
    if (rank < ctx->model.rank_count) return rank;
    (void)MODEL_FAIL(ctx, FERRY_BAD_MODEL, "`rank` gave a number past `rank_count`");
    return 0;
}

/* The greatest cost of a move, a plan or an estimate. Sums of a few such cannot overflow. */
#define MAX_COST (INT64_MAX / 8)

bool model_refuse_cost(model_context *ctx, int64_t cost);

static inline bool model_check_cost(model_context *ctx, int64_t cost)
{
    return (uint64_t)cost <= MAX_COST || model_refuse_cost(ctx, cost);
}

static inline bool model_check_likelihood(model_context *ctx, int64_t weight)
{
    return weight > 0 || MODEL_FAIL(ctx, FERRY_BAD_MODEL,
                                    "a move of chance has the likelihood %lld; it must be above 0",
                                    (long long)weight);
}

/* A puzzle move's cost, checked. */
static inline int64_t model_cost(model_context *ctx, const ferry_successor *move)
{
    if (model_declares(ctx, FERRY_MODEL_UNIT_COST)) return ctx->model.cost_scale;
    return model_check_cost(ctx, move->weight) ? move->weight : 0;
}

/* The model's estimate, within what a cost can be: -1 for a dead state, and 0 if it has none. */
static inline int64_t model_own_estimate(model_context *ctx, const void *state)
{
    int64_t estimate = ctx->model.estimate ? ctx->model.estimate(&ctx->context, state) : 0;
    return estimate < 0 ? -1 : MIN(estimate, MAX_COST);
}

/* The same, raised by the pattern databases, given the state's entries from lookups_fetch. */
static inline int64_t model_estimate_at(model_context *ctx, const void *state,
                                        const uint32_t *entries)
{
    int64_t listed = lookups_sum(ctx->patterns, entries) * ctx->model.cost_scale;
    if (ctx->patterns->skip_estimate) return listed;
    int64_t own = model_own_estimate(ctx, state);
    return own < 0 ? own : MAX(own, listed);
}

/* The best estimate there is, with or without pattern databases. */
static inline int64_t model_estimate(model_context *ctx, const void *state)
{
    if (!ctx->patterns) return model_own_estimate(ctx, state);
    uint32_t entries[FERRY_MAX_LOOKUPS];
    if (!lookups_fetch(ctx->patterns, &ctx->context, state, entries)) return 0;
    return model_estimate_at(ctx, state, entries);
}

/* Fails, because a move that a search once saw is not there on replay. */
bool model_refuse_change(model_context *ctx);

/* The start of a state's text, for a message; "?" if it cannot be had. */
typedef struct quoted_state {
    char text[128];
} quoted_state;
quoted_state model_quote_state(model_context *ctx, const void *state);

/* A state's text, or a move's name, added to `out`. */
bool model_format_state(model_context *ctx, const void *state, ferry_text *out);
bool model_format_move(model_context *ctx, const void *state, ferry_move move, ferry_text *out);

/* Allocates nothing yet. */
void moves_init(moves *buffer, model_context *ctx);
/* Accepts a zeroed buffer. */
void moves_free(moves *buffer);

/* Makes room in a new buffer, so that `count` states of at most `length` bytes allocate nothing. */
bool moves_reserve(moves *buffer, size_t count, size_t length);

static inline void moves_clear(moves *buffer)
{
    buffer->out.count = 0;
}

static inline void *moves_state(const moves *buffer, size_t index)
{
    return buffer->out.states + buffer->out.items[index].offset;
}

/* Adds what `expand` emits for `state`, which must not lie in the buffer: that may move. */
static inline bool moves_add_by(moves *buffer, expand_callback *expand, const void *state)
{
    buffer->first = buffer->out.count;
    expand(&buffer->ctx->context, state, &buffer->out);
    if (buffer->out.count - buffer->first > FERRY_MAX_MOVES)
        return MODEL_FAIL(buffer->ctx, FERRY_PAST_LIMIT, "a state has more than %d moves",
                          FERRY_MAX_MOVES);
    return model_ok(buffer->ctx);
}

static inline bool moves_add(moves *buffer, const void *state)
{
    return moves_add_by(buffer, buffer->ctx->model.expand, state);
}

/* Replaces the contents with the successors of `state`. */
static inline bool moves_of(moves *buffer, const void *state)
{
    moves_clear(buffer);
    return moves_add(buffer, state);
}

/* Rewrites each state as its representative, if the model has symmetry. */
bool moves_make_canonical(moves *buffer);
/* Replaces the contents with one state, as its representative if `symmetry`. */
bool moves_hold(moves *buffer, const void *state, bool symmetry);
/* The index of that move; the count if it is not there. */
size_t moves_find(const moves *buffer, ferry_move move);

#endif
