/* A*, for puzzles with any costs. Without an estimate it is Dijkstra's algorithm.
 *
 * A goal counts as best only when it leaves the queue, though the way to it is published as soon
 * as it is met. A state that is reached more cheaply is queued again, so an estimate need not be
 * consistent; the entry that this leaves behind is known by its outdated key. */
#include "search/astar.h"

#include "core/queue.h"
#include "search/trail.h"

enum { HOPELESS = -1 };

typedef struct node {
    int64_t cost;
    int64_t estimate; /* or HOPELESS */
    uint32_t length;
    bool is_goal;
} node;

typedef struct astar {
    solver base;
    trail met;
    column nodes;
    queue open;
    moves successors;
    bool guided;
} astar;

static node *node_at(const astar *self, uint32_t id)
{
    return &COLUMN_AT(&self->nodes, node, id);
}

/* Among plans of one cost the shortest is best. Where cost is length that says nothing more, and
 * the tie goes to the state nearest a goal. */
static queue_key key_of(const astar *self, const node *state)
{
    bool unit = rules_declare(self->base.game, FERRY_MODEL_UNIT_COST);
    return (queue_key){state->cost + state->estimate, unit ? state->estimate : state->length};
}

static bool add_node(astar *self, const void *state)
{
    rules *game = self->base.game;
    node *fresh = column_push(&self->nodes);
    if (!fresh) return false;
    ferry_turn turn = rules_turn(game, state);
    *fresh = (node){.cost = INT64_MAX, .is_goal = turn == FERRY_END_SOLVED};
    if (turn == FERRY_END_LOST)
        fresh->estimate = HOPELESS;
    else if (!fresh->is_goal)
        fresh->estimate = rules_estimate(game, state);
    if (!self->guided) fresh->estimate = MIN(fresh->estimate, 0);
    return rules_ok(game);
}

static bool start(astar *self, bool guided)
{
    solver *base = &self->base;
    if (!self->successors.game) {
        moves_init(&self->successors, base->game);
        column_init(&self->nodes, base->game->memory, sizeof(node));
        queue_init(&self->open, base->game->memory);
    }
    column_clear(&self->nodes);
    queue_clear(&self->open);
    self->guided = guided && base->game->model.estimate;
    if (!trail_restart(&self->met, base) || !add_node(self, store_state(&self->met.seen, 0)))
        return false;
    node *root = node_at(self, 0);
    root->cost = 0;
    return root->estimate == HOPELESS || queue_push(&self->open, key_of(self, root), 0);
}

static bool beats_plan(const astar *self, const node *goal)
{
    const outcome *known = &self->base.found->result;
    return known->verdict != FERRY_SOLVABLE ||
           queue_key_less((queue_key){goal->cost, goal->length},
                          (queue_key){known->cost, known->moves_left});
}

static bool relax(astar *self, uint32_t from, uint32_t to, int64_t weight)
{
    const node *parent = node_at(self, from);
    node *child = node_at(self, to);
    queue_key offer = {parent->cost + weight, parent->length + 1};
    if (child->estimate == HOPELESS ||
        !queue_key_less(offer, (queue_key){child->cost, child->length}))
        return true;
    child->cost = offer.major;
    child->length = parent->length + 1;
    *trail_parent(&self->met, to) = from;
    if (!rules_check_cost(self->base.game, child->cost) ||
        !queue_push(&self->open, key_of(self, child), to))
        return false;
    return !child->is_goal || !beats_plan(self, child) ||
           trail_publish(&self->met, &self->base, to);
}

static bool expand(astar *self, uint32_t id)
{
    rules *game = self->base.game;
    moves *successors = &self->successors;
    if (!moves_of(successors, store_state(&self->met.seen, id)) ||
        !moves_make_canonical(successors))
        return false;
    const uint32_t *ids = store_add_all(&self->met.seen, successors);
    if (!ids) return false;
    for (size_t i = 0; i < successors->out.count; i++) {
        if (trail_is_new(&self->met, ids[i]) &&
            !(column_push_id(&self->met.parents, id) && add_node(self, moves_state(successors, i))))
            return false;
        if (!relax(self, id, ids[i], rules_cost(game, &successors->out.items[i]))) return false;
    }
    return rules_ok(game);
}

static bool visit_next(astar *self)
{
    solver *base = &self->base;
    queue_key key = queue_least(&self->open);
    uint32_t id = queue_pop(&self->open);
    const node *state = node_at(self, id);
    if (queue_key_less(key_of(self, state), key)) return true;
    bool is_exact = !self->guided || rules_declare(base->game, FERRY_MODEL_ADMISSIBLE);
    if (is_exact) base->least_cost = MAX(base->least_cost, key.major);
    if (!state->is_goal) return expand(self, id);
    base->found->result.optimal = is_exact;
    base->finished = true;
    return true;
}

static bool step(solver *base, meter *gauge)
{
    astar *self = (astar *)base;
    while (!base->finished && !queue_is_empty(&self->open) && meter_take(gauge)) {
        if (!visit_next(self)) return false;
        base->finished |= base->found->whole_plan && (base->ask & FERRY_ASK_VERDICT_ONLY);
    }
    if (!base->finished && queue_is_empty(&self->open)) solver_finish_dead(base);
    return true;
}

static void close_solver(solver *base)
{
    astar *self = (astar *)base;
    trail_free(&self->met);
    column_clear(&self->nodes);
    queue_clear(&self->open);
    moves_free(&self->successors);
}

static bool begin_guided(solver *base)
{
    return start((astar *)base, true);
}

static bool begin_blind(solver *base)
{
    return start((astar *)base, false);
}

const solver_type astar_solver = {"astar", sizeof(astar), begin_guided, step, close_solver};
const solver_type dijkstra_solver = {"astar", sizeof(astar), begin_blind, step, close_solver};
