/* IDA* (Korf, 1985), for puzzles with any costs, in little memory. As in A*+IDA* (Bu and Korf,
 * 2019), each iteration starts from the frontier of a small A* search, not from the root. That
 * gives the threads their shares, merges the transpositions near the root, and lets the leaves that
 * look nearest a goal go first, which shortens the last iteration.
 *
 * Here A* also keeps a small share of the nodes, up to a fixed size. So a space that fits in that
 * is settled whatever its cycles, which depth-first search alone could not promise. */
#include "search/puzzle/idastar.h"

#include "model/thread_pool.h"
#include "search/puzzle/idastar_iteration.h"

enum {
    FRONTIER_MOST_BYTES = 64 << 20,
    FRONTIER_SHARE_OF_CAP = 4,
    FRONTIER_BYTES_A_STATE = 96,   /* beside the state itself */
    FAST_DFS_NODES_A_GROWTH = 256, /* nodes depth first, for each of A* */
    DFS_NODES_A_GROWTH = 8,
    SHORTEST_DFS_TURN = 32, /* nodes depth first, before A* catches up */
    DFS_TURN_DIVISOR = 4,
    LEAVES_A_NODE = 8, /* listing so many counts as one node */
    NODES_BEFORE_THREADS = 8192,
    MOST_SLACK_DIVISOR = 8
};

typedef enum phase { GROWING, LISTING, ORDERING, DEPTH_FIRST } phase;

typedef struct ida_progress {
    phase doing;
    bool in_iteration;
    uint64_t astar_nodes, dfs_nodes;
    uint64_t dfs_turn_end; /* in `dfs_nodes` */
    uint64_t iteration_start, last_work;
    uint32_t listed;   /* of A*'s states */
    int64_t least_cut; /* among the leaves */
    int64_t floor;     /* what lies below this was searched */
    int64_t slack;     /* of the f-bound, above the floor */
} ida_progress;

typedef struct idastar {
    astar frontier; /* its `base` is this solver's too */
    ida_iteration iteration;
    queue order;
    ida_progress now;
} idastar;

static bool has_unit_cost(const idastar *self)
{
    return model_declares(self->frontier.base.ctx, FERRY_MODEL_UNIT_COST);
}

static bool frontier_may_grow(const idastar *self)
{
    const model_context *ctx = self->frontier.base.ctx;
    const ida_progress *now = &self->now;
    uint64_t room = MIN(ctx->memory->cap / FRONTIER_SHARE_OF_CAP, (uint64_t)FRONTIER_MOST_BYTES);
    size_t each = state_length(ctx, self->frontier.base.root) + FRONTIER_BYTES_A_STATE;
    uint64_t rate = dfs_has_fast_path(ctx) ? FAST_DFS_NODES_A_GROWTH : DFS_NODES_A_GROWTH;
    return now->astar_nodes <= now->dfs_nodes / rate && self->frontier.nodes.count * each < room;
}

/* With unit costs, no plan's cost lies between two whole moves. */
static void raise_floor(idastar *self, int64_t cost)
{
    solver *base = &self->frontier.base;
    int64_t unit = has_unit_cost(self) ? base->ctx->model.cost_scale : 1;
    self->now.floor = MAX(self->now.floor, (cost + unit - 1) / unit * unit);
    if (astar_is_admissible(&self->frontier))
        base->least_cost =
            MAX(base->least_cost, MIN(self->now.floor, astar_plan_key(&self->frontier).major));
}

static void start_iteration(idastar *self)
{
    ida_progress *now = &self->now;
    iteration_reset(&self->iteration);
    self->iteration.limit.cost = now->floor + now->slack;
    now->in_iteration = true;
    now->iteration_start = now->dfs_nodes;
    now->listed = 0;
    now->least_cut = INT64_MAX;
    now->doing = LISTING;
}

static bool grow(idastar *self)
{
    ida_progress *now = &self->now;
    if (frontier_may_grow(self)) {
        now->astar_nodes++;
        return astar_visit_next(&self->frontier);
    }
    now->dfs_turn_end =
        now->dfs_nodes + MAX(now->dfs_nodes / DFS_TURN_DIVISOR, (uint64_t)SHORTEST_DFS_TURN);
    now->doing = DEPTH_FIRST;
    raise_floor(self, self->frontier.base.least_cost);
    if (!now->in_iteration || now->floor > self->iteration.limit.cost) start_iteration(self);
    return true;
}

static bool list_leaves(idastar *self)
{
    ida_progress *now = &self->now;
    size_t count = self->frontier.nodes.count;
    for (size_t end = MIN(count, (size_t)now->listed + LEAVES_A_NODE); now->listed < end;) {
        uint32_t id = now->listed++;
        const astar_node *leaf = astar_node_at(&self->frontier, id);
        if (leaf->is_expanded || leaf->is_goal || leaf->estimate < 0) continue;
        int64_t total = leaf->cost + leaf->estimate;
        if (total > self->iteration.limit.cost)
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
        if (!column_push_id(&self->iteration.leaves, queue_pop(&self->order))) return false;
    if (queue_is_empty(&self->order)) self->now.doing = DEPTH_FIRST;
    return true;
}

/* Where costs are fine-grained, the least f-bound that admits anything new admits little. So it
 * is overshot, by a slack that is steered to double the work of each iteration. The search then
 * goes on after a goal, for a better one. */
static void steer_slack(ida_progress *now, int64_t rise)
{
    uint64_t work = now->dfs_nodes - now->iteration_start;
    if (work < 2 * now->last_work) now->slack = 2 * now->slack + rise;
    if (work > 8 * now->last_work) now->slack /= 2;
    now->slack = MIN(now->slack, now->floor / MOST_SLACK_DIVISOR);
    now->last_work = work;
}

static void end_iteration(idastar *self)
{
    solver *base = &self->frontier.base;
    f_bound *limit = &self->iteration.limit;
    int64_t least_cut = self->now.least_cut;
    bool hit_free_limit = false;
    for (uint32_t i = 0; i < thread_pool_size(base->ctx); i++) {
        least_cut = MIN(least_cut, self->iteration.workers[i].least_cut);
        hit_free_limit |= self->iteration.workers[i].hit_free_limit;
    }
    if (least_cut == INT64_MAX || least_cut > astar_plan_key(&self->frontier).major) {
        astar_conclude(&self->frontier);
        return;
    }
    raise_floor(self, least_cut);
    if (hit_free_limit)
        limit->free_moves += limit->free_moves / 4 + 1;
    else if (!has_unit_cost(self))
        steer_slack(&self->now, least_cut - limit->cost);
    self->now.in_iteration = false;
    self->now.doing = GROWING;
}

static bool run_dfs_turn(idastar *self, step_budget *budget)
{
    ida_progress *now = &self->now;
    uint64_t before = budget->spent;
    if (!iteration_run(&self->iteration, budget, now->dfs_turn_end - now->dfs_nodes,
                       now->dfs_nodes >= NODES_BEFORE_THREADS))
        return false;
    now->dfs_nodes += budget->spent - before;
    if (now->dfs_nodes == now->dfs_turn_end) now->doing = GROWING;
    if (iteration_is_done(&self->iteration)) end_iteration(self);
    return true;
}

static bool advance(idastar *self, step_budget *budget)
{
    if (self->now.doing == DEPTH_FIRST) return run_dfs_turn(self, budget);
    budget->spent++;
    if (self->now.doing == GROWING) return grow(self);
    return self->now.doing == LISTING ? list_leaves(self) : order_leaves(self);
}

static void review_plan(idastar *self)
{
    solver *base = &self->frontier.base;
    if (!base->found->whole_plan) return;
    bool is_best = has_unit_cost(self) && base->found->result.cost <= base->least_cost;
    if (is_best || !astar_is_admissible(&self->frontier)) astar_conclude(&self->frontier);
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
    if (!self->iteration.workers) {
        queue_init(&self->order, base->ctx->memory);
        if (!iteration_open(&self->iteration, &self->frontier)) return false;
    }
    queue_clear(&self->order);
    self->now = (ida_progress){.doing = GROWING};
    self->iteration.limit.free_moves = 0;
    return astar_solver.begin(base);
}

static void close_solver(solver *base)
{
    idastar *self = (idastar *)base;
    iteration_close(&self->iteration);
    queue_clear(&self->order);
    astar_solver.close(base);
}

const solver_type idastar_solver = {"idastar", sizeof(idastar), begin, step, close_solver};
