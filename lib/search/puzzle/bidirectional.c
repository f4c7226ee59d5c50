/* Bidirectional Dijkstra search (Nicholson, 1966), from the root and from the model's `goal`.
 *
 * Rules give only the moves out of a state, so the backward half also expands forwards. When it
 * expands a state it looks there for the move back to the parent, and drops the state if there is
 * none. So a plan is sound for any rules; but the backward half is complete, and the plan a proof,
 * only if they are reversible. "Dead" never rests on that: it takes the whole forward half. */
#include "search/puzzle/bidirectional.h"

#include "base/queue.h"
#include "search/puzzle/declarations.h"
#include "search/puzzle/search_tree.h"

#include <assert.h>

typedef struct half_node {
    queue_key distance; /* the cost and length from this half's root */
    bool is_end;        /* no plan passes through it */
} half_node;

typedef struct half {
    search_tree tree;
    column nodes;
    queue open;
} half;

typedef struct bidirectional {
    solver base;
    half forward, backward;
    moves successors, other; /* the second is for checks and plans */
    queue_key best;          /* the shortest meeting so far */
    bool can_prove;
    uint64_t expansions;
} bidirectional;

static const queue_key UNREACHED = {INT64_MAX, 0};

static half_node *node_at(const half *side, uint32_t id)
{
    return &COLUMN_AT(&side->nodes, half_node, id);
}

static const void *state_at(const half *side, uint32_t id)
{
    return store_state(&side->tree.seen, id);
}

static queue_key key_sum(queue_key left, queue_key right)
{
    return (queue_key){left.major + right.major, left.minor + right.minor};
}

static void free_half(half *side)
{
    search_tree_free(&side->tree);
    column_clear(&side->nodes);
    queue_clear(&side->open);
}

static bool start_half(half *side, const solver *owner, const void *root)
{
    free_half(side);
    column_init(&side->nodes, owner->ctx->memory, sizeof(half_node));
    queue_init(&side->open, owner->ctx->memory);
    if (!search_tree_restart(&side->tree, owner, root) || !column_push(&side->nodes)) return false;
    *node_at(side, 0) = (half_node){0};
    return queue_push(&side->open, (queue_key){0}, 0);
}

/* Whether one of `successors`, those of the node `id`, leads back to its parent. If none does at
 * the same cost though the model is reversible, that is a failure. */
static bool leads_back(const half *side, uint32_t id, const moves *successors)
{
    if (id == 0) return true;
    model_context *ctx = successors->ctx;
    const uint32_t parent = *search_tree_parent(&side->tree, id);
    const int64_t cost = node_at(side, id)->distance.major - node_at(side, parent)->distance.major;
    const bool is_reversible = model_declares(ctx, FERRY_MODEL_REVERSIBLE);
    for (size_t i = 0; i < successors->out.count; i++)
        if (states_equal(ctx, moves_state(successors, i), state_at(side, parent)) &&
            (!is_reversible || model_cost(ctx, &successors->out.items[i]) <= cost))
            return true;
    return is_reversible && refuse_reversible(ctx, state_at(side, parent), state_at(side, id));
}

/* Publishes the plan through a state that both halves have reached, if it is the best so far. */
static bool meet(bidirectional *self, uint32_t forward_id, uint32_t backward_id)
{
    const half *backward = &self->backward;
    const half_node *ahead = node_at(backward, backward_id);
    if (ahead->is_end) return true;
    const queue_key total = key_sum(node_at(&self->forward, forward_id)->distance, ahead->distance);
    if (!queue_key_less(total, self->best)) return true;
    moves *rest = &self->other;
    if (!moves_of(rest, state_at(backward, backward_id)) || !moves_make_canonical(rest))
        return false;
    if (!leads_back(backward, backward_id, rest)) return model_ok(self->base.ctx);

    moves_clear(rest);
    for (uint32_t id = backward_id; id != 0;) {
        id = *search_tree_parent(&backward->tree, id);
        if (!moves_append(rest, state_at(backward, id))) return false;
    }
    self->best = total;
    return search_tree_publish_beyond(&self->forward.tree, &self->base, forward_id, rest);
}

/* A solved state other than `goal` shows that the backward half does not cover them all. */
static bool add_node(bidirectional *self, half *side, uint32_t parent, const void *state)
{
    model_context *ctx = self->base.ctx;
    const ferry_turn turn = model_turn(ctx, state);
    const bool is_goal = states_equal(ctx, state, state_at(&self->backward, 0));
    half_node *fresh = column_push(&side->nodes);
    if (!fresh) return false;
    *fresh = (half_node){UNREACHED, turn_is_end(turn) && !is_goal};
    self->base.finished |= turn == FERRY_END_SOLVED && !is_goal && side == &self->forward;
    self->can_prove &= turn != FERRY_END_SOLVED || is_goal;
    return column_push_id(&side->tree.parents, parent) && model_ok(ctx);
}

static bool relax(bidirectional *self, half *side, uint32_t from, uint32_t to, int64_t cost)
{
    half_node *child = node_at(side, to);
    const queue_key offer = key_sum(node_at(side, from)->distance, (queue_key){cost, 1});
    if (child->is_end || !queue_key_less(offer, child->distance)) return true;
    child->distance = offer;
    *search_tree_parent(&side->tree, to) = from;
    const bool is_forward = side == &self->forward;
    half *opposite = is_forward ? &self->backward : &self->forward;
    const uint32_t twin = store_find(&opposite->tree.seen, state_at(side, to), false);
    const bool is_goal = is_forward && twin == 0;
    if (!model_check_cost(self->base.ctx, offer.major) ||
        (!is_goal && !queue_push(&side->open, offer, to)))
        return false;
    return twin == NO_STATE || meet(self, is_forward ? to : twin, is_forward ? twin : to);
}

static bool expand_next(bidirectional *self, half *side)
{
    model_context *ctx = self->base.ctx;
    moves *successors = &self->successors;
    const queue_key key = queue_least(&side->open);
    const uint32_t id = queue_pop(&side->open);
    if (queue_key_less(node_at(side, id)->distance, key)) return true;
    const bool is_reversible = model_declares(ctx, FERRY_MODEL_REVERSIBLE);
    if (is_reversible && is_sampled(self->expansions++) &&
        !check_reversible(ctx, state_at(side, id)))
        return false;
    if (!moves_of(successors, state_at(side, id)) || !moves_make_canonical(successors))
        return false;
    if ((is_reversible || side == &self->backward) && !leads_back(side, id, successors)) {
        node_at(side, id)->is_end = true;
        return model_ok(ctx);
    }
    const uint32_t *ids = store_add_all(&side->tree.seen, successors);
    if (!ids) return false;
    for (size_t i = 0; i < successors->out.count; i++) {
        if (search_tree_is_new(&side->tree, ids[i]) &&
            !add_node(self, side, id, moves_state(successors, i)))
            return false;
        if (!relax(self, side, id, ids[i], model_cost(ctx, &successors->out.items[i])))
            return false;
    }
    return model_ok(ctx);
}

/* A plan that is still to be found passes through both open lists. */
static void review(bidirectional *self)
{
    solver *base = &self->base;
    const bool has_plan = base->found->whole_plan;
    if (base->finished) return;
    if (queue_is_empty(&self->forward.open) && !has_plan) {
        solver_finish_dead(base);
    } else if (queue_is_empty(&self->forward.open) || queue_is_empty(&self->backward.open)) {
        base->finished = true;
        base->found->result.optimal = has_plan && self->can_prove;
    } else {
        const queue_key least =
            key_sum(queue_least(&self->forward.open), queue_least(&self->backward.open));
        const bool is_shortest = !queue_key_less(least, self->best);
        base->found->result.optimal = is_shortest && self->can_prove;
        base->finished = is_shortest || (has_plan && (base->ask & FERRY_ASK_VERDICT_ONLY));
    }
}

static bool step(solver *base, step_budget *budget)
{
    bidirectional *self = (bidirectional *)base;
    while (!base->finished && budget_take(budget)) {
        const bool goes_forward = self->forward.nodes.count <= self->backward.nodes.count;
        if (!expand_next(self, goes_forward ? &self->forward : &self->backward)) return false;
        review(self);
    }
    return true;
}

static bool begin(solver *base)
{
    bidirectional *self = (bidirectional *)base;
    assert(base->ctx->model.goal);
    if (!self->successors.ctx) {
        moves_init(&self->successors, base->ctx);
        moves_init(&self->other, base->ctx);
    }
    self->best = UNREACHED;
    self->can_prove = model_declares(base->ctx, FERRY_MODEL_REVERSIBLE);
    self->expansions = 0;
    return read_goal(&self->other) &&
           start_half(&self->backward, base, moves_state(&self->other, 0)) &&
           start_half(&self->forward, base, base->root);
}

static void close_solver(solver *base)
{
    bidirectional *self = (bidirectional *)base;
    free_half(&self->forward);
    free_half(&self->backward);
    moves_free(&self->successors);
    moves_free(&self->other);
}

const solver_type bidirectional_solver = {"bidirectional", sizeof(bidirectional), begin, step,
                                          close_solver};
