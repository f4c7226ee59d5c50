#include "space/distances.h"

#include "model/thread_pool.h"

enum { CLEARED_PER_NODE = 256, RECORDED_AT_ONCE = 64 };

static size_t entry_of(distances *self, const void *state)
{
    return (size_t)(model_rank(&self->ctx, state) % self->entry_count);
}

static bool start_at_goal(distances *self)
{
    self->goal = state_new(&self->ctx);
    if (!self->goal || !state_load(&self->ctx, self->goal, NULL)) return false;
    self->goal_entry = entry_of(self, self->goal);
    const ferry_space_options outward = {
        .flags = FERRY_SPACE_PAST_GOAL, .start = self->goal, .store = FERRY_STORE_RANKED};
    return explorer_open(&self->explorer, &self->ctx, &outward);
}

distances *distances_open(const ferry_abstraction *abstraction, uint8_t *table,
                          const ferry_patterns_options *options, ferry_error *error)
{
    distances *self = heap_open_handle(options->host, options->memory, sizeof *self, error);
    if (!self) return NULL;
    self->table = table;
    self->entry_count = (size_t)abstraction->entry_count;
    if (model_context_open(&self->ctx, abstraction->model, &self->memory, error) &&
        thread_pool_open(&self->ctx, options->threads, error)) {
        if (start_at_goal(self)) return self;
        model_report(&self->ctx, error);
    }
    distances_close(self);
    return NULL;
}

void distances_close(distances *self)
{
    if (!self) return;
    explorer_close(&self->explorer);
    state_free(&self->ctx, self->goal);
    thread_pool_close(&self->ctx);
    model_context_close(&self->ctx);
    heap_close_handle(&self->memory, sizeof *self);
}

/* This and the next give whether they got to the end within the budget. */
static bool clear_table(distances *self, step_budget *budget)
{
    while (self->cleared < self->entry_count) {
        if (!budget_take(budget)) return false;
        size_t size = MIN(self->entry_count - self->cleared, (size_t)CLEARED_PER_NODE);
        memset(self->table + self->cleared, 0, size);
        self->cleared += size;
    }
    return true;
}

/* Layers come nearest first, so the first distance that an entry gets is its least. */
static bool record_layer(distances *self, step_budget *budget)
{
    const space_explorer *explorer = &self->explorer;
    uint8_t distance = (uint8_t)MIN(explorer->depth, (uint32_t)UINT8_MAX);
    while (self->recorded < explorer->layer_end) {
        if (!budget_take(budget)) return false;
        uint8_t *entries[RECORDED_AT_ONCE];
        size_t count = MIN(explorer->layer_end - self->recorded, COUNT_OF(entries));
        for (size_t i = 0; i < count; i++) {
            const void *state = states_at(&explorer->layers[0], self->recorded++);
            entries[i] = self->table + entry_of(self, state);
            PREFETCH(entries[i]);
        }
        for (size_t i = 0; i < count; i++) *entries[i] = *entries[i] ? *entries[i] : distance;
    }
    self->table[self->goal_entry] = 0; /* it looks unset, to the states that share it */
    return true;
}

static bool expand_layer(distances *self, step_budget *budget)
{
    space_explorer *explorer = &self->explorer;
    uint32_t depth = explorer->depth;
    uint64_t outer = budget_pause_after(budget, explorer->layer_end - explorer->next);
    bool ok = explorer_step(explorer, budget);
    budget_resume(budget, outer);
    if (explorer->depth != depth) self->recorded = 0;
    return ok;
}

bool distances_step(distances *self, step_budget *budget)
{
    while (!distances_are_done(self) && !budget->stop && clear_table(self, budget) &&
           record_layer(self, budget))
        if (!expand_layer(self, budget)) return false;
    return model_ok(&self->ctx);
}
