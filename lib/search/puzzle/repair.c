/* Plan repair by local search, in the spirit of Fox, Gerevini, Long and Serina (2006).
 *
 * A move's code may mean something else in another state, so the old plan is followed by its
 * states. A greedy search prefers what is further along that plan, and differs from it by fewer
 * atoms. It ends on one of the plan's states, or at a goal. */
#include "search/puzzle/repair.h"

#include "base/queue.h"
#include "search/puzzle/atoms.h"
#include "search/puzzle/search_tree.h"

enum {
    MOST_FOLLOWED = 256, /* states of the old plan */
    SPARE_EXPANSIONS = 64,
    TARGETS = 3 /* a move may stay beside the plan, follow one of its moves, or save one */
};

typedef struct repair_node {
    uint32_t parent;
    uint32_t along; /* the old plan's state that it is most like */
    ferry_move move;
    int64_t cost;
} repair_node;

typedef struct repair {
    model_context *ctx;
    moves old;                        /* the old plan's states */
    int64_t cost_left[MOST_FOLLOWED]; /* at each */
    store seen;
    LIST(repair_node) nodes;
    queue open;
    moves successors;
    atom_list atoms;
    atom_set targets[TARGETS];
    size_t target_sizes[TARGETS];
    uint32_t last;   /* the node at which the search ended; 0 until then */
    size_t rejoined; /* how many of the old plan's moves that replaces */
} repair;

static bool replay_old_plan(repair *self, const search_result *known, const void *left)
{
    const size_t count = MIN(result_plan_length(known), (size_t)MOST_FOLLOWED);
    self->cost_left[0] = known->result.cost;
    if (!moves_append(&self->old, left)) return false;
    for (size_t i = 1; i < count; i++) {
        if (!moves_of(&self->successors, moves_state(&self->old, i - 1))) return false;
        const size_t index = moves_find(&self->successors, result_plan(known)[i - 1]);
        if (index == self->successors.out.count) return model_refuse_change(self->ctx);
        self->cost_left[i] =
            self->cost_left[i - 1] - model_cost(self->ctx, &self->successors.out.items[index]);
        if (!moves_append(&self->old, moves_state(&self->successors, index))) return false;
    }
    return true;
}

/* The index of the state in the old plan; the count if it is not there. */
static size_t place_in_old_plan(const repair *self, const void *state)
{
    for (size_t i = self->old.out.count; i-- > 0;)
        if (states_equal(self->ctx, moves_state(&self->old, i), state)) return i;
    return self->old.out.count;
}

/* Queues the newest node by the target that suits it best. They start at `first` in the plan. */
static bool open_node(repair *self, const void *state, uint32_t first, uint32_t target_count)
{
    if (!atoms_read(&self->atoms, self->ctx, state, BY_PLACE)) return false;
    queue_key best = {INT64_MAX, 0};
    for (uint32_t i = 0; i < target_count; i++) {
        const int64_t shared = (int64_t)atom_set_count(&self->targets[i], &self->atoms);
        const int64_t apart =
            (int64_t)(self->atoms.keys.count + self->target_sizes[i]) - 2 * shared;
        const queue_key key = {apart - (first + i), apart};
        if (!queue_key_less(key, best)) continue;
        best = key;
        LIST_LAST(&self->nodes).along = first + i;
    }
    return queue_push(&self->open, best, (uint32_t)self->nodes.count - 1);
}

static bool expand_next(repair *self)
{
    model_context *ctx = self->ctx;
    const uint32_t id = queue_pop(&self->open);
    const repair_node parent = self->nodes.items[id];
    const uint32_t target_count =
        (uint32_t)MIN(self->old.out.count - parent.along, (size_t)TARGETS);
    for (uint32_t i = 0; i < target_count; i++) {
        if (!atoms_read(&self->atoms, ctx, moves_state(&self->old, parent.along + i), BY_PLACE))
            return false;
        atom_set_assign(&self->targets[i], &self->atoms);
        self->target_sizes[i] = self->atoms.keys.count;
    }
    const moves *successors = &self->successors;
    if (!moves_of(&self->successors, store_state(&self->seen, id))) return false;
    const uint32_t *ids = store_add_all(&self->seen, successors);
    for (size_t i = 0; ids && i < successors->out.count; i++) {
        if (ids[i] != self->nodes.count) continue;
        const ferry_successor *move = &successors->out.items[i];
        const repair_node child = {id, parent.along, move->move,
                                   parent.cost + model_cost(ctx, move)};
        if (child.cost > MAX_COST || !LIST_PUSH(ctx->memory, &self->nodes, child)) return false;
        const void *state = moves_state(successors, i);
        const ferry_turn turn = model_turn(ctx, state);
        const size_t place = turn == FERRY_END_SOLVED ? SIZE_MAX : place_in_old_plan(self, state);
        if (place == self->old.out.count) {
            if (!turn_is_end(turn) && !open_node(self, state, parent.along, target_count))
                return false;
        } else if (!self->last || place > self->rejoined) {
            self->last = ids[i];
            self->rejoined = place;
        }
    }
    return ids && model_ok(ctx);
}

static bool search(repair *self, const void *now)
{
    if (!store_init(&self->seen, self->ctx, FERRY_STORE_HASHED) ||
        !store_add_root(&self->seen, now, false) ||
        !LIST_PUSH(self->ctx->memory, &self->nodes, (repair_node){0}) ||
        !queue_push(&self->open, (queue_key){0}, 0))
        return false;
    for (size_t left = self->old.out.count + SPARE_EXPANSIONS;
         left > 0 && !self->last && !queue_is_empty(&self->open); left--)
        if (!expand_next(self)) return false;
    return self->last != 0;
}

static bool splice(const repair *self, search_result *known)
{
    heap *memory = self->ctx->memory;
    const bool keeps_rest = self->rejoined != SIZE_MAX;
    const int64_t cost =
        self->nodes.items[self->last].cost + (keeps_rest ? self->cost_left[self->rejoined] : 0);
    search_result mended = {0};
    bool ok = cost <= MAX_COST && result_copy(&mended, known, memory);
    mended.plan_start = keeps_rest ? self->rejoined : mended.plan.count;
    for (uint32_t id = self->last; ok && id != 0; id = self->nodes.items[id].parent)
        ok = result_prepend(&mended, self->nodes.items[id].move, memory);
    if (ok) {
        mended.result = (outcome){FERRY_SOLVABLE, .cost = cost,
                                  .moves_left = (int64_t)result_plan_length(&mended)};
        result_swap(known, &mended);
    }
    result_free(&mended, memory);
    return ok;
}

bool plan_repair(search_result *known, model_context *ctx, const void *left, const void *now)
{
    repair *self = heap_allocate(ctx->memory, sizeof *self);
    if (!self) return false;
    self->ctx = ctx;
    moves_init(&self->old, ctx);
    moves_init(&self->successors, ctx);
    queue_init(&self->open, ctx->memory);
    const bool ok = replay_old_plan(self, known, left) && search(self, now) && splice(self, known);
    moves_free(&self->old);
    moves_free(&self->successors);
    queue_clear(&self->open);
    store_free(&self->seen);
    LIST_FREE(ctx->memory, &self->nodes);
    atoms_free(&self->atoms, ctx->memory);
    heap_free(ctx->memory, self, sizeof *self);
    return ok;
}
