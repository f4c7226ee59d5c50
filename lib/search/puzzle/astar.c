/* A* (Hart, Nilsson and Raphael, 1968), for puzzles with any costs. Without an estimate it is
 * Dijkstra's algorithm.
 *
 * A goal counts as best only when it leaves the open list, though the path to it is published as
 * soon as it is generated. A state that is reached more cheaply is reopened, so the heuristic need
 * not be consistent; the entry that this leaves behind is known by its outdated key.
 *
 * The anytime solver is restarting weighted A* (Richter, Thayer and Ruml, 2010), but it keeps no
 * states between rounds. A round reopens nothing, and ends at its first better plan. The last round
 * is plain A*. */
#include "search/puzzle/astar.h"

enum { DEAD_END = -1 };

/* How much the heuristic is inflated in each round, in eighths. */
static const int64_t INFLATION[] = {72, 32, 16, 8, 4, 2, 1, 0};
enum { INFLATION_UNIT = 8, MOST_INFLATION = 128, PLAIN_ROUND = COUNT_OF(INFLATION) - 1 };

/* Among plans of one cost the shortest is best. Where cost is length that says nothing more, and
 * the tie goes to the state nearest a goal. */
static queue_key key_of(const astar *self, const astar_node *state)
{
    if (self->round != PLAIN_ROUND) {
        int64_t extra = MIN(state->estimate, MAX_COST / MOST_INFLATION) * INFLATION[self->round];
        return (queue_key){state->cost + state->estimate + extra / INFLATION_UNIT, state->estimate};
    }
    bool unit = model_declares(self->base.ctx, FERRY_MODEL_UNIT_COST);
    return (queue_key){state->cost + state->estimate, unit ? state->estimate : state->length};
}

/* Pattern databases are nearer the truth but have wide plateaus, where a greedy search gets lost.
 */
static int64_t estimate_of(const astar *self, const void *state)
{
    model_context *ctx = self->base.ctx;
    return INFLATION[self->round] > INFLATION_UNIT ? model_own_estimate(ctx, state)
                                                   : model_estimate(ctx, state);
}

static bool add_node(astar *self, const void *state)
{
    model_context *ctx = self->base.ctx;
    astar_node *fresh = column_push(&self->nodes);
    if (!fresh) return false;
    ferry_turn turn = model_turn(ctx, state);
    *fresh = (astar_node){.cost = INT64_MAX, .is_goal = turn == FERRY_END_SOLVED};
    if (turn == FERRY_END_LOST)
        fresh->estimate = DEAD_END;
    else if (!fresh->is_goal)
        fresh->estimate = estimate_of(self, state);
    if (!self->guided) fresh->estimate = MIN(fresh->estimate, 0);
    return model_ok(ctx);
}

static bool start_round(astar *self, size_t round)
{
    column_clear(&self->nodes);
    queue_clear(&self->open);
    self->round = round;
    if (!search_tree_restart(&self->tree, &self->base, self->base.root) ||
        !add_node(self, store_state(&self->tree.seen, 0)))
        return false;
    astar_node *root = astar_node_at(self, 0);
    root->cost = 0;
    return root->estimate == DEAD_END || queue_push(&self->open, key_of(self, root), 0);
}

static bool start(astar *self, bool guided, size_t round)
{
    model_context *ctx = self->base.ctx;
    if (!self->successors.ctx) {
        moves_init(&self->successors, ctx);
        column_init(&self->nodes, ctx->memory, sizeof(astar_node));
        queue_init(&self->open, ctx->memory);
    }
    self->guided = guided && ctx->model.estimate;
    return start_round(self, round);
}

bool astar_is_admissible(const astar *self)
{
    return !self->guided || model_declares(self->base.ctx, FERRY_MODEL_ADMISSIBLE);
}

/* Whether the path through a state might beat the plan. At a goal, whether it does. */
static bool may_beat_plan(const astar *self, const astar_node *state)
{
    int64_t least_cost = state->cost + (astar_is_admissible(self) ? state->estimate : 0);
    return queue_key_less((queue_key){least_cost, state->length}, astar_plan_key(self));
}

static bool relax(astar *self, uint32_t from, uint32_t to, int64_t weight)
{
    const astar_node *parent = astar_node_at(self, from);
    astar_node *child = astar_node_at(self, to);
    queue_key offer = {parent->cost + weight, parent->length + 1};
    bool is_closed = self->round != PLAIN_ROUND && child->is_expanded;
    if (child->estimate == DEAD_END || is_closed ||
        !queue_key_less(offer, (queue_key){child->cost, child->length}))
        return true;
    child->is_expanded = false;
    child->cost = offer.major;
    child->length = parent->length + 1;
    *search_tree_parent(&self->tree, to) = from;
    if (!model_check_cost(self->base.ctx, child->cost)) return false;
    if (!may_beat_plan(self, child)) return true;
    return queue_push(&self->open, key_of(self, child), to) &&
           (!child->is_goal || search_tree_publish(&self->tree, &self->base, to));
}

static bool expand(astar *self, uint32_t id)
{
    model_context *ctx = self->base.ctx;
    moves *successors = &self->successors;
    if (!moves_of(successors, store_state(&self->tree.seen, id)) ||
        !moves_make_canonical(successors))
        return false;
    const uint32_t *ids = store_add_all(&self->tree.seen, successors);
    if (!ids) return false;
    for (size_t i = 0; i < successors->out.count; i++) {
        if (search_tree_is_new(&self->tree, ids[i]) &&
            !(column_push_id(&self->tree.parents, id) &&
              add_node(self, moves_state(successors, i))))
            return false;
        if (!relax(self, id, ids[i], model_cost(ctx, &successors->out.items[i]))) return false;
    }
    return model_ok(ctx);
}

void astar_conclude(astar *self)
{
    solver *base = &self->base;
    base->finished = true;
    if (base->found->whole_plan)
        base->found->result.optimal = astar_is_admissible(self);
    else
        solver_finish_dead(base);
}

/* A goal has left the queue, or that is empty. */
static bool end_round(astar *self)
{
    if (self->base.found->whole_plan && self->round != PLAIN_ROUND)
        return start_round(self, self->round + 1);
    astar_conclude(self);
    return true;
}

bool astar_visit_next(astar *self)
{
    if (queue_is_empty(&self->open)) return end_round(self);
    queue_key key = queue_least(&self->open);
    uint32_t id = queue_pop(&self->open);
    astar_node *state = astar_node_at(self, id);
    if (queue_key_less(key_of(self, state), key)) return true;
    /* A plan that IDA* found has no goal in the queue, so the keys can rise past its cost. */
    int64_t least_cost = MIN(key.major, astar_plan_key(self).major);
    if (self->round == PLAIN_ROUND && astar_is_admissible(self))
        self->base.least_cost = MAX(self->base.least_cost, least_cost);
    state->is_expanded = true;
    return state->is_goal ? end_round(self) : expand(self, id);
}

static bool step(solver *base, step_budget *budget)
{
    while (!base->finished && budget_take(budget)) {
        if (!astar_visit_next((astar *)base)) return false;
        base->finished |= base->found->whole_plan && (base->ask & FERRY_ASK_VERDICT_ONLY);
    }
    return true;
}

static void close_solver(solver *base)
{
    astar *self = (astar *)base;
    search_tree_free(&self->tree);
    column_clear(&self->nodes);
    queue_clear(&self->open);
    moves_free(&self->successors);
}

static bool begin_guided(solver *base)
{
    return start((astar *)base, true, PLAIN_ROUND);
}

static bool begin_blind(solver *base)
{
    return start((astar *)base, false, PLAIN_ROUND);
}

static bool begin_anytime(solver *base)
{
    return start((astar *)base, true, 0);
}

const solver_type astar_solver = {"astar", sizeof(astar), begin_guided, step, close_solver};
const solver_type dijkstra_solver = {"astar", sizeof(astar), begin_blind, step, close_solver};
const solver_type anytime_solver = {"anytime", sizeof(astar), begin_anytime, step, close_solver};
