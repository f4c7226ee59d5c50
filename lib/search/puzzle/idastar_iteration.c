#include "search/puzzle/idastar_iteration.h"

#include "model/thread_pool.h"

enum { CLAIM_NODES = 512, FEWEST_SHARED_NODES = 4 * CLAIM_NODES };

static uint32_t dive_count(const sweep *self)
{
    return thread_pool_size(self->crown->base.ctx);
}

bool sweep_open(sweep *self, astar *crown)
{
    heap *memory = crown->base.ctx->memory;
    self->crown = crown;
    column_init(&self->leaves, memory, sizeof(uint32_t));
    self->dives = heap_allocate(memory, dive_count(self) * sizeof(dive));
    return self->dives != NULL;
}

void sweep_close(sweep *self)
{
    if (!self->dives) return;
    model_context *ctx = self->crown->base.ctx;
    for (uint32_t i = 0; i < dive_count(self); i++) dive_free(&self->dives[i], ctx);
    heap_free(ctx->memory, self->dives, dive_count(self) * sizeof(dive));
    column_clear(&self->leaves);
}

void sweep_reset(sweep *self)
{
    self->leaves.count = 0;
    self->taken = 0;
    self->limit.iteration++;
    for (dive *each = self->dives; each != self->dives + dive_count(self); each++) {
        each->next = 0;
        each->was_too_free = false;
        each->least_cut = INT64_MAX;
    }
}

static dive *first_busy(const sweep *self)
{
    for (uint32_t i = 0; i < dive_count(self); i++)
        if (self->dives[i].next) return &self->dives[i];
    return NULL;
}

bool sweep_is_done(const sweep *self)
{
    return self->taken >= self->leaves.count && !first_busy(self);
}

/* The dive stays idle if no leaf is left. */
static bool take_leaf(sweep *self, dive *own, model_context *ctx)
{
    size_t index = self->taken++;
    if (index >= self->leaves.count) return true;
    const trail *met = &self->crown->met;
    uint32_t id = own->origin = COLUMN_AT(&self->leaves, uint32_t, index);
    const astar_node *leaf = astar_node_at(self->crown, id);
    return dive_start(own, ctx, store_state(&met->seen, id ? *trail_parent(met, id) : 0),
                      store_state(&met->seen, id), (queue_key){leaf->cost, leaf->length});
}

static bool spend(sweep *self, dive *own, model_context *ctx, size_t nodes)
{
    for (uint64_t end = own->nodes + nodes; own->nodes < end && !own->goal && !self->halt;) {
        if (!own->next && !take_leaf(self, own, ctx)) return false;
        if (!own->next) break;
        if (!dive_on(own, ctx, &self->limit, (size_t)(end - own->nodes), &self->halt)) return false;
    }
    return true;
}

/* Worker 0 keeps the meter, so the others stop when it does. */
static bool work(void *task, uint32_t worker, model_context *ctx)
{
    sweep *self = task;
    dive *own = &self->dives[worker];
    bool ok = true;
    do {
        int64_t wanted =
            worker ? CLAIM_NODES : (int64_t)budget_available(self->budget, CLAIM_NODES);
        int64_t left = atomic_fetch_sub(&self->nodes_to_claim, wanted);
        if (left <= 0 || wanted == 0) break;
        ok = spend(self, own, ctx, (size_t)MIN(left, wanted));
        if (worker) continue;
        self->budget->spent += own->nodes;
        own->nodes = 0;
    } while (ok && !own->goal && !self->halt && (own->next || self->taken < self->leaves.count));
    if (worker == 0 || !ok || own->goal) self->halt = true;
    return ok;
}

static bool publish(sweep *self, const dive *arrived)
{
    solver *owner = &self->crown->base;
    if (!queue_key_less(dive_goal_key(arrived), astar_plan_key(self->crown))) return true;
    moves way;
    moves_init(&way, owner->ctx);
    bool ok = dive_trace(arrived, &way) &&
              trail_publish_beyond(&self->crown->met, owner, arrived->origin, &way);
    moves_free(&way);
    return ok;
}

/* Only worker 0 is sure to run, so it takes over a dive when it has none. */
static void keep_caller_busy(sweep *self)
{
    dive *busy = first_busy(self);
    if (!busy || busy == self->dives) return;
    dive idle = self->dives[0];
    self->dives[0] = *busy;
    *busy = idle;
}

bool sweep_run(sweep *self, step_budget *budget, uint64_t most, bool shared)
{
    model_context *ctx = self->crown->base.ctx;
    most = MIN(most, MIN(budget->limits.nodes, budget->pause) - budget->spent);
    self->budget = budget;
    self->nodes_to_claim = (int64_t)most;
    self->halt = false;
    self->limit.to_beat = astar_plan_key(self->crown);
    keep_caller_busy(self);
    bool ok = shared && most >= FEWEST_SHARED_NODES ? thread_pool_run(ctx, work, self)
                                                    : work(self, 0, ctx);
    for (dive *each = self->dives; each != self->dives + dive_count(self); each++) {
        budget->spent += each->nodes;
        if (ok && each->goal) ok = publish(self, each);
        each->nodes = each->goal = 0;
    }
    return ok;
}
