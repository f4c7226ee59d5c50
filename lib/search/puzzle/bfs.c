/* Breadth-first search (Moore, 1959), for puzzles whose moves all cost the same.
 *
 * The store is the open list: states are expanded in the order of their ids, a batch at a time. A
 * goal is recognised when it is generated, which saves the last and largest layer. */
#include "search/puzzle/bfs.h"

#include "search/puzzle/search_tree.h"

enum { BATCH_STATES = 64, BATCH_SUCCESSORS = 256 };

typedef struct bfs {
    solver base;
    search_tree tree;
    column is_live; /* a byte for each state: whether it is to be expanded */
    moves successors;
    uint32_t ends[BATCH_STATES]; /* where the successors of each state in the batch end */
    uint32_t next;
    uint32_t layer_end;
    int64_t weight; /* of every move so far; -1 before the first */
} bfs;

static bool note_state(bfs *self, bool is_live)
{
    bool *flag = column_push(&self->is_live);
    if (flag) *flag = is_live;
    return flag != NULL;
}

static bool begin(solver *base)
{
    bfs *self = (bfs *)base;
    if (!self->successors.ctx) {
        moves_init(&self->successors, base->ctx);
        column_init(&self->is_live, base->ctx->memory, sizeof(bool));
    }
    column_clear(&self->is_live);
    self->next = 0;
    self->layer_end = 1;
    self->weight = -1;
    return search_tree_restart(&self->tree, base, base->root) && note_state(self, true);
}

/* Returns how many states it expanded, which is 0 only on failure. */
static size_t expand_batch(bfs *self, size_t most)
{
    moves *successors = &self->successors;
    moves_clear(successors);
    uint32_t i = 0;
    for (; i < most && successors->out.count < BATCH_SUCCESSORS; i++) {
        if (COLUMN_AT(&self->is_live, bool, self->next + i) &&
            !moves_add(successors, store_state(&self->tree.seen, self->next + i)))
            return 0;
        self->ends[i] = (uint32_t)successors->out.count;
    }
    return i;
}

static bool check_weights(bfs *self)
{
    model_context *ctx = self->base.ctx;
    if (model_declares(ctx, FERRY_MODEL_UNIT_COST)) return true;
    for (size_t i = 0; i < self->successors.out.count; i++) {
        int64_t weight = model_cost(ctx, &self->successors.out.items[i]);
        if (self->weight >= 0 && weight != self->weight)
            return MODEL_FAIL(ctx, FERRY_BAD_INPUT,
                              "bfs does not fit this model, whose moves differ in cost; "
                              "use auto or astar");
        self->weight = weight;
    }
    return model_ok(ctx);
}

static bool has_plan(const bfs *self)
{
    return self->base.found->whole_plan;
}

/* Goes through the batch until the first goal, and counts the states that this took, so that the
 * node count does not depend on where batches end. */
static bool admit_batch(bfs *self, size_t *expanded)
{
    if (!moves_make_canonical(&self->successors)) return false;
    const uint32_t *ids = store_add_all(&self->tree.seen, &self->successors);
    if (!ids) return false;
    size_t move = 0;
    for (uint32_t i = 0; i < *expanded; i++) {
        for (; move < self->ends[i]; move++) {
            if (!search_tree_is_new(&self->tree, ids[move])) continue;
            ferry_turn turn = model_turn(self->base.ctx, moves_state(&self->successors, move));
            if (!column_push_id(&self->tree.parents, self->next + i) ||
                !note_state(self, !turn_is_end(turn)))
                return false;
            if (turn != FERRY_END_SOLVED) continue;
            *expanded = i + 1;
            return search_tree_publish(&self->tree, &self->base, ids[move]);
        }
    }
    return model_ok(self->base.ctx);
}

/* Where equal costs are not declared, the rest of the layer could still hold a cheaper move. */
static void conclude(bfs *self)
{
    solver *base = &self->base;
    bool layer_done = self->next == self->layer_end;
    if (has_plan(self)) {
        bool optimal = layer_done || model_declares(base->ctx, FERRY_MODEL_UNIT_COST);
        base->found->result.optimal = optimal;
        base->finished = optimal || (base->ask & FERRY_ASK_VERDICT_ONLY);
    } else if (layer_done) {
        if (model_declares(base->ctx, FERRY_MODEL_UNIT_COST))
            base->least_cost += base->ctx->model.cost_scale;
        self->layer_end = store_count(&self->tree.seen);
        if (self->next == self->layer_end) solver_finish_dead(base);
    }
}

static bool step(solver *base, step_budget *budget)
{
    bfs *self = (bfs *)base;
    while (!base->finished) {
        size_t granted = budget_available(budget, MIN(self->layer_end - self->next, BATCH_STATES));
        if (granted == 0) break;
        size_t expanded = expand_batch(self, granted);
        if (!expanded || !check_weights(self)) return false;
        if (!has_plan(self) && !admit_batch(self, &expanded)) return false;
        budget->spent += expanded;
        self->next += (uint32_t)expanded;
        conclude(self);
    }
    return true;
}

static void close_solver(solver *base)
{
    bfs *self = (bfs *)base;
    search_tree_free(&self->tree);
    column_clear(&self->is_live);
    moves_free(&self->successors);
}

const solver_type bfs_solver = {"bfs", sizeof(bfs), begin, step, close_solver};
