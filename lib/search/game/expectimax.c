/* Expectiminimax (Michie, 1966) with iterative deepening.
 *
 * Each round is a full-width depth-first search to a fixed depth. An average needs the value of
 * every outcome, so there is little to prune; what saves work is that dice lead to the same states
 * again and again. Every state met is therefore stored, with the value from its deepest search. */
#include "search/game/expectimax.h"

#include "store/store.h"

enum {
    ROUND_GROWTH_DIVISOR = 8,  /* deep rounds differ by more than one ply */
    MOST_STATES_KEPT = 1 << 21 /* from one question to the next */
};

/* Depths that stand for more than a number of plies. Each is better than the one before. */
#define TO_THE_END (UINT32_MAX - 1) /* the value is exact */
#define AT_THE_END UINT32_MAX       /* and play stops here */

typedef struct node_value {
    double value; /* for the first player */
    uint32_t depth;
    uint8_t turn;
    bool made;
} node_value;

typedef struct branch {
    int64_t likelihood;
    uint32_t id;
} branch;

typedef struct frame {
    uint32_t id;
    uint32_t depth;
    size_t first, next; /* its branches run from `first` to the top of their stack */
} frame;

typedef struct expectimax {
    solver base;
    store seen;
    column values; /* by id */
    LIST(frame) frames;
    LIST(branch) branches;
    moves successors;
    void *state;    /* being solved, in the player's orientation: the root, then its best line */
    uint32_t depth; /* of the round */
    bool on_line;
} expectimax;

static node_value *value_of(const expectimax *self, uint32_t id)
{
    return &COLUMN_AT(&self->values, node_value, id);
}

/* ---- One round ---- */

static double guess(model_context *ctx, const void *state)
{
    double value = model_evaluate(ctx, state);
    double limit = model_payoff_limit(ctx);
    return MAX(-limit, MIN(value, limit));
}

static bool evaluate_unseen(expectimax *self, uint32_t id)
{
    model_context *ctx = self->base.ctx;
    const void *state = store_state(&self->seen, id);
    ferry_turn turn = model_turn(ctx, state);
    if (!model_ok(ctx)) return false;
    bool ended = turn_is_end(turn);
    *value_of(self, id) = (node_value){ended ? model_payoff(ctx, state) : guess(ctx, state),
                                       ended ? AT_THE_END : 0, (uint8_t)turn, true};
    return model_ok(ctx);
}

/* Stores the states in `successors`, and gives their ids. */
static const uint32_t *store_successors(expectimax *self)
{
    const uint32_t *ids = store_add_all(&self->seen, &self->successors);
    while (ids && self->values.count < store_count(&self->seen)) {
        node_value *added = column_push(&self->values);
        if (!added) return NULL;
        *added = (node_value){0};
    }
    return ids;
}

static bool open_frame(expectimax *self, uint32_t id, const void *state, uint32_t depth)
{
    model_context *ctx = self->base.ctx;
    frame opened = {id, depth, self->branches.count, self->branches.count};
    if (!LIST_PUSH(ctx->memory, &self->frames, opened) || !moves_of(&self->successors, state) ||
        !moves_make_canonical(&self->successors))
        return false;
    if (self->successors.out.count == 0) return true;
    const uint32_t *ids = store_successors(self);
    if (!ids) return false;
    bool by_chance = value_of(self, id)->turn == FERRY_TURN_CHANCE;
    for (size_t i = 0; i < self->successors.out.count; i++) {
        branch edge = {self->successors.out.items[i].weight, ids[i]};
        if ((by_chance && !model_check_likelihood(ctx, edge.likelihood)) ||
            !LIST_PUSH(ctx->memory, &self->branches, edge))
            return false;
    }
    return true;
}

/* Of equal gains the surer and sooner is better, and of equal losses the one not yet proven. */
static bool is_better(const node_value *left, const node_value *right, int sign)
{
    if (left->value != right->value) return left->value * sign > right->value * sign;
    if (MAX(left->depth, right->depth) < TO_THE_END) return false;
    return left->value * sign > 0 ? left->depth > right->depth : left->depth < right->depth;
}

/* Computes the value of the top frame's state from its branches, and gives the index of the best.
 */
static size_t close_frame(expectimax *self)
{
    frame top = self->frames.items[--self->frames.count];
    node_value *own = value_of(self, top.id);
    size_t count = self->branches.count - top.first;
    size_t best = 0;
    assert(top.next == self->branches.count);
    const node_value *chosen = NULL;
    double sum = 0;
    double total = 0;
    bool exact = true;
    for (size_t i = 0; i < count; i++) {
        branch edge = self->branches.items[top.first + i];
        const node_value *after = value_of(self, edge.id);
        exact &= after->depth >= TO_THE_END;
        sum += (double)edge.likelihood * after->value;
        total += (double)edge.likelihood;
        if (chosen && !is_better(after, chosen, turn_sign(own->turn))) continue;
        chosen = after;
        best = i;
    }
    own->depth = exact ? TO_THE_END : top.depth;
    if (!chosen)
        own->value = 0;
    else
        own->value = own->turn == FERRY_TURN_CHANCE ? sum / total : chosen->value;
    self->branches.count = top.first;
    return best;
}

static bool take_branch(expectimax *self)
{
    frame *top = &LIST_LAST(&self->frames);
    uint32_t id = self->branches.items[top->next++].id;
    if (!value_of(self, id)->made && !evaluate_unseen(self, id)) return false;
    return value_of(self, id)->depth >= top->depth - 1 ||
           open_frame(self, id, store_state(&self->seen, id), top->depth - 1);
}

/* ---- From round to round ---- */

static bool start_round(expectimax *self, uint32_t depth)
{
    self->depth = depth;
    self->frames.count = self->branches.count = 0;
    if (!moves_hold(&self->successors, self->state, true)) return false;
    const uint32_t *ids = store_successors(self);
    if (!ids) return false;
    uint32_t id = ids[0];
    return (value_of(self, id)->made || evaluate_unseen(self, id)) &&
           open_frame(self, id, self->state, depth);
}

/* Adds a move to the plan, if it is a player's turn. `successors` then holds the state's moves. */
static bool plan_move(expectimax *self, const node_value *root, size_t index)
{
    if (root->turn == FERRY_TURN_CHANCE) return true;
    model_context *ctx = self->base.ctx;
    return moves_of(&self->successors, self->state) &&
           (index < self->successors.out.count || model_refuse_change(ctx)) &&
           LIST_PUSH(ctx->memory, &self->base.found->plan, self->successors.out.items[index].move);
}

/* The best line runs as far as the next throw of the dice. */
static bool follow_line(expectimax *self, const node_value *root, size_t played)
{
    solver *base = &self->base;
    bool goes_on = root->turn != FERRY_TURN_CHANCE;
    if (goes_on) {
        state_copy(base->ctx, self->state, moves_state(&self->successors, played));
        goes_on = model_turn(base->ctx, self->state) < FERRY_TURN_CHANCE &&
                  moves_of(&self->successors, self->state) && self->successors.out.count > 0;
    }
    base->found->whole_plan = !goes_on;
    base->finished = !goes_on || !(base->ask & FERRY_ASK_PLAN);
    self->on_line = true;
    return model_ok(base->ctx) && (base->finished || start_round(self, 1));
}

static bool deepen(expectimax *self)
{
    uint32_t depth = self->depth + 1 + self->depth / ROUND_GROWTH_DIVISOR;
    if (model_declares(self->base.ctx, FERRY_MODEL_ACYCLIC)) return start_round(self, depth);
    self->base.finished = self->depth == EXPECTIMAX_DEEPEST;
    return self->base.finished || start_round(self, MIN(depth, EXPECTIMAX_DEEPEST));
}

static bool root_moves_are_level(const expectimax *self)
{
    const branch *all = self->branches.items;
    for (size_t i = 1; i < self->branches.count; i++)
        if (value_of(self, all[i].id)->value != value_of(self, all[0].id)->value) return false;
    return self->branches.count > 1;
}

static bool end_round(expectimax *self)
{
    search_result *found = self->base.found;
    const node_value *root = value_of(self, self->frames.items[0].id);
    bool is_level = root_moves_are_level(self);
    size_t best = close_frame(self);
    bool exact = root->depth >= TO_THE_END;
    if (!self->on_line) {
        found->result =
            (outcome){exact ? FERRY_EXPECTED : FERRY_UNKNOWN, .optimal = exact, .moves_left = -1,
                      .value = root->value * turn_sign(root->turn) + 0.0};
        found->depth = self->depth;
        found->arbitrary = is_level && !exact;
        found->plan.count = 0;
    }
    return plan_move(self, root, best) && (exact ? follow_line(self, root, best) : deepen(self));
}

/* ---- The solver ---- */

static bool begin(solver *base)
{
    expectimax *self = (expectimax *)base;
    model_context *ctx = base->ctx;
    if (!self->state) {
        moves_init(&self->successors, ctx);
        column_init(&self->values, ctx->memory, sizeof(node_value));
        self->state = state_new(ctx);
        if (!self->state) return false;
    }
    if (self->values.count == 0 || self->values.count > MOST_STATES_KEPT) {
        column_clear(&self->values);
        store_free(&self->seen);
        if (!store_init(&self->seen, ctx, base->options->store)) return false;
    }
    state_copy(ctx, self->state, base->root);
    self->on_line = false;
    return start_round(self, 1);
}

static bool step(solver *base, step_budget *budget)
{
    expectimax *self = (expectimax *)base;
    while (!base->finished) {
        if (LIST_LAST(&self->frames).next < self->branches.count) {
            if (!budget_take(budget)) break;
            if (!take_branch(self)) return false;
        } else if (self->frames.count > 1) {
            close_frame(self);
        } else if (!end_round(self)) {
            return false;
        }
    }
    return true;
}

static void close_solver(solver *base)
{
    expectimax *self = (expectimax *)base;
    store_free(&self->seen);
    column_clear(&self->values);
    LIST_FREE(base->ctx->memory, &self->frames);
    LIST_FREE(base->ctx->memory, &self->branches);
    moves_free(&self->successors);
    state_free(base->ctx, self->state);
}

const solver_type expectimax_solver = {"expectimax", sizeof(expectimax), begin, step, close_solver};
