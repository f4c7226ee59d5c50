/* Threads take leaves from one list, and claim nodes from one counter, so none waits for another.
 */
#include "search/puzzle/idastar_iteration.h"

#include "model/thread_pool.h"

enum { CLAIM_NODES = 512, FEWEST_SHARED_NODES = 4 * CLAIM_NODES, MOST_NODES_A_RUN = 1 << 30 };

static uint32_t worker_count(const ida_iteration *self)
{
    return thread_pool_size(self->frontier->base.ctx);
}

bool iteration_open(ida_iteration *self, astar *frontier)
{
    heap *memory = frontier->base.ctx->memory;
    self->frontier = frontier;
    column_init(&self->leaves, memory, sizeof(uint32_t));
    self->workers = heap_allocate(memory, worker_count(self) * sizeof(dfs));
    return self->workers != NULL;
}

void iteration_close(ida_iteration *self)
{
    if (!self->workers) return;
    model_context *ctx = self->frontier->base.ctx;
    for (uint32_t i = 0; i < worker_count(self); i++) dfs_free(&self->workers[i], ctx);
    heap_free(ctx->memory, self->workers, worker_count(self) * sizeof(dfs));
    column_clear(&self->leaves);
}

void iteration_reset(ida_iteration *self)
{
    self->leaves.count = 0;
    shared_store(&self->taken, 0);
    self->limit.iteration++;
    for (dfs *each = self->workers; each != self->workers + worker_count(self); each++) {
        each->next = 0;
        each->hit_free_limit = false;
        each->least_cut = INT64_MAX;
    }
}

static dfs *first_busy(const ida_iteration *self)
{
    for (uint32_t i = 0; i < worker_count(self); i++)
        if (self->workers[i].next) return &self->workers[i];
    return NULL;
}

static bool has_leaves_left(const ida_iteration *self)
{
    return (size_t)shared_load(&self->taken) < self->leaves.count;
}

bool iteration_is_done(const ida_iteration *self)
{
    return !has_leaves_left(self) && !first_busy(self);
}

/* The search stays idle if no leaf is left. */
static bool take_leaf(ida_iteration *self, dfs *own, model_context *ctx)
{
    size_t index = (size_t)shared_add(&self->taken, 1);
    if (index >= self->leaves.count) return true;
    const search_tree *tree = &self->frontier->tree;
    uint32_t id = own->origin = COLUMN_AT(&self->leaves, uint32_t, index);
    const astar_node *leaf = astar_node_at(self->frontier, id);
    return dfs_start(own, ctx, store_state(&tree->seen, id ? *search_tree_parent(tree, id) : 0),
                     store_state(&tree->seen, id), (queue_key){leaf->cost, leaf->length});
}

static bool spend(ida_iteration *self, dfs *own, model_context *ctx, size_t nodes)
{
    for (uint64_t end = own->nodes + nodes;
         own->nodes < end && !own->goal && !shared_load(&self->halt);) {
        if (!own->next && !take_leaf(self, own, ctx)) return false;
        if (!own->next) break;
        if (!dfs_run(own, ctx, &self->limit, (size_t)(end - own->nodes), &self->halt)) return false;
    }
    return true;
}

/* Worker 0 keeps the budget, so the others stop when it does. */
static bool work(void *task, uint32_t worker, model_context *ctx)
{
    ida_iteration *self = task;
    dfs *own = &self->workers[worker];
    bool ok = true;
    do {
        int32_t wanted =
            worker ? CLAIM_NODES : (int32_t)budget_available(self->budget, CLAIM_NODES);
        int32_t left = shared_add(&self->nodes_to_claim, -wanted);
        if (left <= 0 || wanted == 0) break;
        ok = spend(self, own, ctx, (size_t)MIN(left, wanted));
        if (worker) continue;
        self->budget->spent += own->nodes;
        own->nodes = 0;
    } while (ok && !own->goal && !shared_load(&self->halt) && (own->next || has_leaves_left(self)));
    if (worker == 0 || !ok || own->goal) shared_store(&self->halt, true);
    return ok;
}

static bool publish(ida_iteration *self, const dfs *arrived)
{
    solver *owner = &self->frontier->base;
    if (!queue_key_less(dfs_goal_key(arrived), astar_plan_key(self->frontier))) return true;
    moves path;
    moves_init(&path, owner->ctx);
    bool ok = dfs_trace(arrived, &path) &&
              search_tree_publish_beyond(&self->frontier->tree, owner, arrived->origin, &path);
    moves_free(&path);
    return ok;
}

/* Only worker 0 is sure to run, so it takes over another's search when it has none. */
static void keep_caller_busy(ida_iteration *self)
{
    dfs *busy = first_busy(self);
    if (!busy || busy == self->workers) return;
    dfs idle = self->workers[0];
    self->workers[0] = *busy;
    *busy = idle;
}

bool iteration_run(ida_iteration *self, step_budget *budget, uint64_t most, bool shared)
{
    model_context *ctx = self->frontier->base.ctx;
    most = MIN(most, MIN(budget->limits.nodes, budget->pause) - budget->spent);
    most = MIN(most, (uint64_t)MOST_NODES_A_RUN);
    self->budget = budget;
    shared_store(&self->nodes_to_claim, (int32_t)most);
    shared_store(&self->halt, false);
    self->limit.to_beat = astar_plan_key(self->frontier);
    keep_caller_busy(self);
    bool ok = shared && most >= FEWEST_SHARED_NODES ? thread_pool_run(ctx, work, self)
                                                    : work(self, 0, ctx);
    for (dfs *each = self->workers; each != self->workers + worker_count(self); each++) {
        budget->spent += each->nodes;
        if (ok && each->goal) ok = publish(self, each);
        each->nodes = each->goal = 0;
    }
    return ok;
}
