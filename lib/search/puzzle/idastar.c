/* IDA*, for puzzles with any costs, in little memory.
 *
 * Each iteration starts not from the root but from the leaves of a small A* search, the crown. That
 * gives the threads their shares, merges the transpositions near the root, and lets the leaves that
 * look nearest a goal go first, which shortens the last iteration.
 *
 * The crown keeps growing with a small share of the nodes, up to a fixed size. So a space that fits
 * in it is settled whatever its cycles, which depth-first search alone could not promise. */
#include "search/puzzle/idastar.h"

#include "model/thread_pool.h"
#include "search/puzzle/idastar_iteration.h"

enum {
    CROWN_MOST_BYTES = 64 << 20,
    CROWN_SHARE_OF_CAP = 4,
    CROWN_BYTES_A_STATE = 96,   /* beside the state itself */
    PLAIN_DIVES_A_GROWTH = 256, /* nodes in dives, for each in the crown */
    DIVES_A_GROWTH = 8,
    SHORTEST_SPELL = 32, /* nodes in dives, before the crown catches up */
    SPELL_DIVISOR = 4,
    LEAVES_A_NODE = 8, /* listing so many counts as one node */
    NODES_BEFORE_THREADS = 8192,
    MOST_SLACK_DIVISOR = 8
};

typedef enum phase { GROWING, LISTING, ORDERING, DIVING } phase;

typedef struct progress {
    phase doing;
    bool in_iteration;
    uint64_t grown, dived; /* nodes */
    uint64_t spell_end;    /* in `dived` */
    uint64_t iteration_start, last_work;
    uint32_t listed;   /* of the crown's states */
    int64_t least_cut; /* among the leaves */
    int64_t floor;     /* what lies below this was searched */
    int64_t slack;     /* of the threshold, above the floor */
} progress;

typedef struct idastar {
    astar crown; /* its `base` is this solver's too */
    sweep below;
    queue order;
    progress now;
} idastar;

static bool has_unit_cost(const idastar *self)
{
    return model_declares(self->crown.base.ctx, FERRY_MODEL_UNIT_COST);
}

static bool crown_may_grow(const idastar *self)
{
    const model_context *ctx = self->crown.base.ctx;
    const progress *now = &self->now;
    uint64_t room = MIN(ctx->memory->cap / CROWN_SHARE_OF_CAP, (uint64_t)CROWN_MOST_BYTES);
    size_t each = state_length(ctx, self->crown.base.root) + CROWN_BYTES_A_STATE;
    uint64_t rate = dive_is_plain(ctx) ? PLAIN_DIVES_A_GROWTH : DIVES_A_GROWTH;
    return now->grown <= now->dived / rate && self->crown.nodes.count * each < room;
}

/* With unit costs, no plan's cost lies between two whole moves. */
static void raise_floor(idastar *self, int64_t cost)
{
    solver *base = &self->crown.base;
    int64_t unit = has_unit_cost(self) ? base->ctx->model.cost_scale : 1;
    self->now.floor = MAX(self->now.floor, (cost + unit - 1) / unit * unit);
    if (astar_is_admissible(&self->crown))
        base->least_cost =
            MAX(base->least_cost, MIN(self->now.floor, astar_plan_key(&self->crown).major));
}

static void start_iteration(idastar *self)
{
    progress *now = &self->now;
    sweep_reset(&self->below);
    self->below.limit.cost = now->floor + now->slack;
    now->in_iteration = true;
    now->iteration_start = now->dived;
    now->listed = 0;
    now->least_cut = INT64_MAX;
    now->doing = LISTING;
}

static bool grow(idastar *self)
{
    progress *now = &self->now;
    if (crown_may_grow(self)) {
        now->grown++;
        return astar_visit_next(&self->crown);
    }
    now->spell_end = now->dived + MAX(now->dived / SPELL_DIVISOR, (uint64_t)SHORTEST_SPELL);
    now->doing = DIVING;
    raise_floor(self, self->crown.base.least_cost);
    if (!now->in_iteration || now->floor > self->below.limit.cost) start_iteration(self);
    return true;
}

static bool list_leaves(idastar *self)
{
    progress *now = &self->now;
    size_t count = self->crown.nodes.count;
    for (size_t end = MIN(count, (size_t)now->listed + LEAVES_A_NODE); now->listed < end;) {
        uint32_t id = now->listed++;
        const astar_node *leaf = astar_node_at(&self->crown, id);
        if (leaf->is_expanded || leaf->is_goal || leaf->estimate < 0) continue;
        int64_t total = leaf->cost + leaf->estimate;
        if (total > self->below.limit.cost)
            now->least_cut = MIN(now->least_cut, total);
        else if (!queue_push(&self->order, (queue_key){leaf->estimate, total}, id))
            return false;
    }
    if (now->listed == count) now->doing = ORDERING;
    return true;
}

static bool order_leaves(idastar *self)
{
    for (int i = 0; i < LEAVES_A_NODE && !queue_is_empty(&self->order); i++)
        if (!column_push_id(&self->below.leaves, queue_pop(&self->order))) return false;
    if (queue_is_empty(&self->order)) self->now.doing = DIVING;
    return true;
}

/* Where costs are fine-grained, the least threshold that admits anything new admits little. So it
 * is overshot, by a slack that is steered to double the work of each iteration. The search then
 * goes on after a goal, for a better one. */
static void steer_slack(progress *now, int64_t rise)
{
    uint64_t work = now->dived - now->iteration_start;
    if (work < 2 * now->last_work) now->slack = 2 * now->slack + rise;
    if (work > 8 * now->last_work) now->slack /= 2;
    now->slack = MIN(now->slack, now->floor / MOST_SLACK_DIVISOR);
    now->last_work = work;
}

static void end_iteration(idastar *self)
{
    solver *base = &self->crown.base;
    horizon *limit = &self->below.limit;
    int64_t least_cut = self->now.least_cut;
    bool was_too_free = false;
    for (uint32_t i = 0; i < thread_pool_size(base->ctx); i++) {
        least_cut = MIN(least_cut, self->below.dives[i].least_cut);
        was_too_free |= self->below.dives[i].was_too_free;
    }
    if (least_cut == INT64_MAX || least_cut > astar_plan_key(&self->crown).major) {
        astar_conclude(&self->crown);
        return;
    }
    raise_floor(self, least_cut);
    if (was_too_free)
        limit->free_moves += limit->free_moves / 4 + 1;
    else if (!has_unit_cost(self))
        steer_slack(&self->now, least_cut - limit->cost);
    self->now.in_iteration = false;
    self->now.doing = GROWING;
}

static bool dive_for_a_spell(idastar *self, step_budget *budget)
{
    progress *now = &self->now;
    uint64_t before = budget->spent;
    if (!sweep_run(&self->below, budget, now->spell_end - now->dived,
                   now->dived >= NODES_BEFORE_THREADS))
        return false;
    now->dived += budget->spent - before;
    if (now->dived == now->spell_end) now->doing = GROWING;
    if (sweep_is_done(&self->below)) end_iteration(self);
    return true;
}

static bool advance(idastar *self, step_budget *budget)
{
    if (self->now.doing == DIVING) return dive_for_a_spell(self, budget);
    budget->spent++;
    if (self->now.doing == GROWING) return grow(self);
    return self->now.doing == LISTING ? list_leaves(self) : order_leaves(self);
}

static void review_plan(idastar *self)
{
    solver *base = &self->crown.base;
    if (!base->found->whole_plan) return;
    bool is_best = has_unit_cost(self) && base->found->result.cost <= base->least_cost;
    if (is_best || !astar_is_admissible(&self->crown)) astar_conclude(&self->crown);
    base->finished |= (base->ask & FERRY_ASK_VERDICT_ONLY) != 0;
}

static bool step(solver *base, step_budget *budget)
{
    while (!base->finished && budget_available(budget, 1)) {
        if (!advance((idastar *)base, budget)) return false;
        review_plan((idastar *)base);
    }
    return true;
}

static bool begin(solver *base)
{
    idastar *self = (idastar *)base;
    if (!self->below.dives) {
        queue_init(&self->order, base->ctx->memory);
        if (!sweep_open(&self->below, &self->crown)) return false;
    }
    queue_clear(&self->order);
    self->now = (progress){.doing = GROWING};
    self->below.limit.free_moves = 0;
    return astar_solver.begin(base);
}

static void close_solver(solver *base)
{
    idastar *self = (idastar *)base;
    sweep_close(&self->below);
    queue_clear(&self->order);
    astar_solver.close(base);
}

const solver_type idastar_solver = {"idastar", sizeof(idastar), begin, step, close_solver};
