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

typedef struct crew crew;

typedef struct rules rules;
typedef void expand_callback(ferry_context *context, const void *state, ferry_moves *out);

/* Stands in for a model's `status` and `expand`, and keeps the model's own. A crew shares it. */
typedef struct overlay {
    ferry_turn (*status)(ferry_context *context, const void *state);
    expand_callback *expand;
    void (*close_scratch)(rules *game);
} overlay;

struct rules {
    ferry_model model; /* defaults filled in */
    ferry_context context;
    heap *memory;
    size_t fixed_size;    /* of a state; 0 where it varies */
    uint32_t legal_turns; /* a bit for each ferry_turn that this kind of model may give */
    bool has_scratch;
    crew *team;              /* NULL where there is only this thread, and in a worker's own rules */
    void *spare;             /* room for a state, which any call into the model may overwrite */
    const lookups *patterns; /* or NULL */
    const overlay *layer;    /* or NULL */
    void *layer_scratch;     /* this thread's; NULL until the layer needs it */
};

/* Every context that a callback gets lies in some rules. */
static inline rules *rules_of(ferry_context *context)
{
    return (void *)((char *)context - offsetof(rules, context));
}

static inline expand_callback *rules_own_expand(const rules *game)
{
    return game->layer ? game->layer->expand : game->model.expand;
}

/* Successors, of one state or of several in a row. */
typedef struct moves {
    ferry_moves out;
    rules *game;
    size_t first;      /* where the state being expanded starts */
    size_t item_room;  /* allocated; `out.capacity` can be less */
    byte_list storage; /* behind `out.states` */
} moves;

/* On failure, the rules need not be closed. */
bool rules_open(rules *game, const ferry_model *model, heap *memory, ferry_error *error);
/* Accepts zeroed rules. */
void rules_close(rules *game);

/* Records a failure, unless there is one, and gives false. */
#define RULES_FAIL(game, kind, ...)     \
    ((game)->context.error.code ? false \
                                : (error_set(&(game)->context.error, kind, __VA_ARGS__), false))

static inline bool rules_ok(const rules *game)
{
    return game->context.error.code == FERRY_OK;
}

/* Whether a failure that was just returned is only a lack of memory. */
static inline bool rules_lack_memory(const rules *game)
{
    return rules_ok(game) || game->context.error.code == FERRY_NO_MEMORY;
}

/* Hands a failure that was just returned to the caller, and makes the rules usable again. */
ferry_code rules_report(rules *game, ferry_error *error);

/* What no model may declare in this build. As a constant, it lets the compiler drop their code. */
#ifdef FERRY_PUZZLES_ONLY
enum { RULES_LEFT_OUT = FERRY_MODEL_GAME | FERRY_MODEL_CHANCE };
#else
enum { RULES_LEFT_OUT = 0 };
#endif

static inline bool rules_declare(const rules *game, uint32_t flag)
{
    return (game->model.flags & flag & ~(uint32_t)RULES_LEFT_OUT) != 0;
}

/* States of varying length lie side by side at multiples of this. */
enum { STATE_ALIGNMENT = 8 };

static inline size_t state_aligned(size_t bytes)
{
    return (bytes + STATE_ALIGNMENT - 1) / STATE_ALIGNMENT * STATE_ALIGNMENT;
}

static inline size_t rules_length(const rules *game, const void *state)
{
    uint32_t length = (uint32_t)game->fixed_size;
    if (!length) memcpy(&length, state, sizeof length);
    return length;
}

static inline bool rules_same(const rules *game, const void *left, const void *right)
{
    size_t length = rules_length(game, left);
    return length == rules_length(game, right) && memcmp(left, right, length) == 0;
}

static inline void rules_copy(const rules *game, void *to, const void *from)
{
    memmove(to, from, rules_length(game, from));
}

/* Room for any state, zeroed. */
void *rules_new_state(const rules *game);
/* Accepts NULL, even with zeroed rules. */
void rules_free_state(const rules *game, void *state);

/* Copies `from`, or if that is NULL the model's start, and checks its length. */
bool rules_load(rules *game, void *state, const void *from);

/* The state that stands for `state` under symmetry. It lasts until the next `expand`, or the next
 * call of this. */
static inline const void *rules_representative(rules *game, const void *state)
{
    if (!game->model.canonical) return state;
    rules_copy(game, game->spare, state);
    game->model.canonical(&game->context, game->spare);
    return game->spare;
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

ferry_turn rules_refuse_turn(rules *game, ferry_turn turn);

/* After a failure it gives an end, so that rules_ok may be left until the end of a batch. */
static inline ferry_turn rules_turn(rules *game, const void *state)
{
    ferry_turn turn = game->model.status(&game->context, state);
    bool legal = (uint32_t)turn <= FERRY_END_OVER && game->legal_turns >> turn & 1;
    return legal && rules_ok(game) ? turn : rules_refuse_turn(game, turn);
}

/* Payoffs are compared as floats, so none may be past a float's range, whatever the model says. */
static inline double rules_payoff_limit(const rules *game)
{
    return game->model.payoff_limit > 0 ? MIN(game->model.payoff_limit, FLT_MAX) : FLT_MAX;
}

/* The first player's, checked. */
double rules_payoff(rules *game, const void *state);

/* The model's guess at that, within a float's range; 0 if it has none, and after a failure. */
static inline double rules_evaluate(rules *game, const void *state)
{
    double guess = game->model.evaluate ? game->model.evaluate(&game->context, state) : 0;
    if (isnan(guess)) return RULES_FAIL(game, FERRY_BAD_MODEL, "`evaluate` gave no number");
    return MAX(-FLT_MAX, MIN(guess, FLT_MAX));
}

/* The model's rank, checked: 0 after a failure. */
static inline uint64_t rules_rank(rules *game, const void *state)
{
    uint64_t rank = game->model.rank(&game->context, state);
    if (rank < game->model.rank_count) return rank;
    (void)RULES_FAIL(game, FERRY_BAD_MODEL, "`rank` gave a number past `rank_count`");
    return 0;
}

/* The greatest cost of a move, a plan or an estimate. Sums of a few such cannot overflow. */
#define RULES_MOST_COST (INT64_MAX / 8)

bool rules_refuse_cost(rules *game, int64_t cost);

static inline bool rules_check_cost(rules *game, int64_t cost)
{
    return (uint64_t)cost <= RULES_MOST_COST || rules_refuse_cost(game, cost);
}

static inline bool rules_check_likelihood(rules *game, int64_t weight)
{
    return weight > 0 || RULES_FAIL(game, FERRY_BAD_MODEL,
                                    "a move of chance has the likelihood %lld; it must be above 0",
                                    (long long)weight);
}

/* A puzzle move's cost, checked. */
static inline int64_t rules_cost(rules *game, const ferry_successor *move)
{
    if (rules_declare(game, FERRY_MODEL_UNIT_COST)) return game->model.cost_scale;
    return rules_check_cost(game, move->weight) ? move->weight : 0;
}

/* The model's estimate, within what a cost can be: -1 for a dead state, and 0 if it has none. */
static inline int64_t rules_own_estimate(rules *game, const void *state)
{
    int64_t estimate = game->model.estimate ? game->model.estimate(&game->context, state) : 0;
    return estimate < 0 ? -1 : MIN(estimate, RULES_MOST_COST);
}

/* The same, raised by the pattern databases, given the state's entries from lookups_fetch. */
static inline int64_t rules_estimate_at(rules *game, const void *state, const uint32_t *entries)
{
    int64_t listed = lookups_sum(game->patterns, entries) * game->model.cost_scale;
    if (game->patterns->skip_estimate) return listed;
    int64_t own = rules_own_estimate(game, state);
    return own < 0 ? own : MAX(own, listed);
}

/* The best estimate there is, with or without pattern databases. */
static inline int64_t rules_estimate(rules *game, const void *state)
{
    if (!game->patterns) return rules_own_estimate(game, state);
    uint32_t entries[FERRY_MAX_LOOKUPS];
    if (!lookups_fetch(game->patterns, &game->context, state, entries)) return 0;
    return rules_estimate_at(game, state, entries);
}

/* Fails, because a move that a search once saw is not there on replay. */
bool rules_refuse_change(rules *game);

/* A state's text, or a move's name, added to `out`. */
bool rules_format_state(rules *game, const void *state, ferry_text *out);
bool rules_format_move(rules *game, const void *state, ferry_move move, ferry_text *out);

/* Allocates nothing yet. */
void moves_init(moves *buffer, rules *game);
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
    expand(&buffer->game->context, state, &buffer->out);
    if (buffer->out.count - buffer->first > FERRY_MAX_MOVES)
        return RULES_FAIL(buffer->game, FERRY_PAST_LIMIT, "a state has more than %d moves",
                          FERRY_MAX_MOVES);
    return rules_ok(buffer->game);
}

static inline bool moves_add(moves *buffer, const void *state)
{
    return moves_add_by(buffer, buffer->game->model.expand, state);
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
