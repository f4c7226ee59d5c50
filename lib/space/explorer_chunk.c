/* Workers expand the parts of a chunk, and sift out the successors that were seen before it. The
 * rest are then admitted in the order of the parts, which is the order that one thread meets them
 * in. So no result depends on who expanded what, or on where a chunk ends. */
#include "space/explorer_chunk.h"

#include "model/thread_pool.h"
#include "store/batch_insert.h"

enum {
    SMALL_SPACE = 1 << 15, /* states that take about as long as a few threads take to start */
    LEAST_STATES = 4 * BATCH_STATES,
    PARTS_PER_WORKER = 32,
    MOST_PARTS = 512,
    MOST_BYTES = 16 << 20, /* of successors, */
    CAP_SHARE = 32         /* and at most this fraction of the memory cap */
};

typedef struct part {
    batch work;
    lookup_result looked_up;
    ferry_error failure;
} part;

struct chunk {
    space_explorer *explorer;
    size_t count; /* of states */
    batch_insert insert;
    size_t part_count;
    part parts[];
};

static size_t part_limit(const space_explorer *explorer)
{
    return MIN(thread_pool_size(explorer->ctx) * PARTS_PER_WORKER, MOST_PARTS);
}

static size_t chunk_bytes(size_t part_count)
{
    return sizeof(chunk) + part_count * sizeof(part);
}

/* How many states' successors there is room for, going by the states so far. */
static size_t affordable_states(const space_explorer *explorer)
{
    uint64_t expanded = explorer->census.states - (explorer->layer_end - explorer->next);
    if (explorer->depths.count > explorer->depth + 1)
        expanded -= explorer->depths.items[explorer->depth + 1];
    uint64_t branching = explorer->census.moves / MAX(expanded, 1) + 1;
    size_t length =
        state_length(explorer->ctx, states_at(explorer_layer(explorer), explorer->next));
    size_t each = length + sizeof(ferry_successor) + sizeof(unseen_state) + sizeof(uint32_t);
    return (size_t)(MIN(explorer->ctx->memory->cap / CAP_SHARE, MOST_BYTES) / (branching * each));
}

size_t chunk_size(const space_explorer *explorer, step_budget *budget)
{
    if (!explorer->ctx->pool || explorer->works_alone || explorer->census.states < SMALL_SPACE)
        return 0;
    size_t count = MIN(explorer->layer_end - explorer->next, part_limit(explorer) * BATCH_STATES);
    count = budget_available_in_bulk(budget, MIN(count, affordable_states(explorer)));
    return count < LEAST_STATES ? 0 : count;
}

static bool chunk_open(space_explorer *explorer)
{
    size_t part_count = part_limit(explorer);
    chunk *fresh = heap_allocate(explorer->ctx->memory, chunk_bytes(part_count));
    if (!fresh) return false;
    fresh->part_count = part_count;
    for (size_t i = 0; i < part_count; i++)
        moves_init(&fresh->parts[i].work.successors, explorer->ctx);
    explorer->shared = fresh;
    return true;
}

void chunk_free(space_explorer *explorer)
{
    chunk *shared = explorer->shared;
    if (!shared) return;
    heap *memory = explorer->ctx->memory;
    for (size_t i = 0; i < shared->part_count; i++) {
        moves_free(&shared->parts[i].work.successors);
        lookup_result_free(&shared->parts[i].looked_up, memory);
    }
    batch_insert_free(&shared->insert, memory);
    heap_free(memory, shared, chunk_bytes(shared->part_count));
    explorer->shared = NULL;
}

static bool look_up_in_bitmap(const sparse *bitmap, const moves *successors,
                              lookup_result *looked_up)
{
    size_t count = successors->out.count;
    if (!lookup_result_reset(looked_up, bitmap->memory, count)) return false;
    unseen_state *all = looked_up->unseen.items;
    for (size_t i = 0; i < count; i++) {
        all[i] = (unseen_state){model_rank(successors->ctx, moves_state(successors, i)), i};
        PREFETCH(sparse_peek(bitmap, all[i].key / 8));
    }
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        unseen_state next = all[i];
        const uint8_t *byte = sparse_peek(bitmap, next.key / 8);
        all[kept] = next;
        kept += !byte || !(*byte >> next.key % 8 & 1);
    }
    looked_up->unseen.count = kept;
    return model_ok(successors->ctx);
}

SPECIALISED bool mark_unseen(space_explorer *explorer, const part *own, size_t size)
{
    for (size_t i = 0; i < own->looked_up.unseen.count; i++) {
        unseen_state next = own->looked_up.unseen.items[i];
        uint8_t *byte = sparse_at(&explorer->bitmap, next.key / 8);
        uint8_t bit = (uint8_t)(1U << next.key % 8);
        if (!byte) return false;
        if (*byte & bit) continue;
        *byte |= bit;
        if (!states_push(&explorer->layers[1], moves_state(&own->work.successors, next.index),
                         size))
            return false;
    }
    return true;
}

/* A failure stays with its part, so that the one reported is the first in the layer. */
static bool expand_part(void *task, uint32_t number, model_context *ctx)
{
    chunk *shared = task;
    const space_explorer *explorer = shared->explorer;
    part *own = &shared->parts[number];
    moves *successors = &own->work.successors;
    size_t first = (size_t)number * BATCH_STATES;
    successors->ctx = ctx;
    bool ok =
        explorer_expand(explorer, &own->work, explorer->next + first,
                        MIN(shared->count - first, BATCH_STATES), SIZE_MAX) &&
        (explorer->use_bitmap ? look_up_in_bitmap(&explorer->bitmap, successors, &own->looked_up)
                              : batch_lookup(&explorer->seen, successors, &own->looked_up));
    successors->ctx = explorer->ctx;
    if (!ok) model_report(ctx, &own->failure);
    return ok;
}

static bool recover(space_explorer *explorer)
{
    const part *failed = explorer->shared->parts;
    while (!failed->failure.code) failed++;
    if (failed->failure.code != FERRY_NO_MEMORY) {
        explorer->ctx->context.error = failed->failure;
        return false;
    }
    chunk_free(explorer);
    explorer->works_alone = true;
    return true;
}

static bool admit_to_bitmap(space_explorer *explorer, const part *parts, size_t count,
                            step_budget *budget)
{
    for (size_t i = 0; i < count; i++)
        if (!WITH_STATE_SIZE(explorer->ctx->fixed_size, mark_unseen, explorer, &parts[i]) ||
            !explorer_record(explorer, &parts[i].work, NULL, budget))
            return false;
    return true;
}

static bool admit_to_store(space_explorer *explorer, part *parts, size_t count, step_budget *budget)
{
    batch_insert *insert = &explorer->shared->insert;
    size_t unseen = 0;
    for (size_t i = 0; i < count; i++) unseen += parts[i].looked_up.unseen.count;
    if (!batch_insert_begin(insert, &explorer->seen, unseen)) return false;
    for (size_t i = 0; i < count; i++)
        if (!batch_insert_add(insert, &parts[i].work.successors, &parts[i].looked_up) ||
            !explorer_record(explorer, &parts[i].work, parts[i].looked_up.ids.items, budget))
            return false;
    return batch_insert_finish(insert);
}

bool chunk_explore(space_explorer *explorer, size_t count, step_budget *budget)
{
    if (!explorer->shared && !chunk_open(explorer)) {
        explorer->works_alone = true;
        return true;
    }
    chunk *shared = explorer->shared;
    shared->explorer = explorer;
    shared->count = count;
    uint32_t part_count = (uint32_t)((count + BATCH_STATES - 1) / BATCH_STATES);
    if (!thread_pool_for_each(explorer->ctx, part_count, expand_part, shared))
        return recover(explorer);
    return explorer->use_bitmap ? admit_to_bitmap(explorer, shared->parts, part_count, budget)
                                : admit_to_store(explorer, shared->parts, part_count, budget);
}
