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
    sifting sifted;
    ferry_error failure;
} part;

struct chunk {
    explorer *scout;
    size_t count; /* of states */
    intake entry;
    size_t part_count;
    part parts[];
};

static size_t part_limit(const explorer *scout)
{
    return MIN(thread_pool_size(scout->ctx) * PARTS_PER_WORKER, MOST_PARTS);
}

static size_t chunk_bytes(size_t part_count)
{
    return sizeof(chunk) + part_count * sizeof(part);
}

/* How many states' successors there is room for, going by the states so far. */
static size_t affordable_states(const explorer *scout)
{
    uint64_t expanded = scout->census.states - (scout->layer_end - scout->next);
    if (scout->depths.count > scout->depth + 1) expanded -= scout->depths.items[scout->depth + 1];
    uint64_t branching = scout->census.moves / MAX(expanded, 1) + 1;
    size_t length = state_length(scout->ctx, states_at(explorer_layer(scout), scout->next));
    size_t each = length + sizeof(ferry_successor) + sizeof(stranger) + sizeof(uint32_t);
    return (size_t)(MIN(scout->ctx->memory->cap / CAP_SHARE, MOST_BYTES) / (branching * each));
}

size_t chunk_size(const explorer *scout, step_budget *budget)
{
    if (!scout->ctx->pool || scout->works_alone || scout->census.states < SMALL_SPACE) return 0;
    size_t count = MIN(scout->layer_end - scout->next, part_limit(scout) * BATCH_STATES);
    count = budget_available_in_bulk(budget, MIN(count, affordable_states(scout)));
    return count < LEAST_STATES ? 0 : count;
}

static bool chunk_open(explorer *scout)
{
    size_t part_count = part_limit(scout);
    chunk *fresh = heap_allocate(scout->ctx->memory, chunk_bytes(part_count));
    if (!fresh) return false;
    fresh->part_count = part_count;
    for (size_t i = 0; i < part_count; i++)
        moves_init(&fresh->parts[i].work.successors, scout->ctx);
    scout->shared = fresh;
    return true;
}

void chunk_free(explorer *scout)
{
    chunk *shared = scout->shared;
    if (!shared) return;
    heap *memory = scout->ctx->memory;
    for (size_t i = 0; i < shared->part_count; i++) {
        moves_free(&shared->parts[i].work.successors);
        sifting_free(&shared->parts[i].sifted, memory);
    }
    intake_free(&shared->entry, memory);
    heap_free(memory, shared, chunk_bytes(shared->part_count));
    scout->shared = NULL;
}

static bool sift_by_bitmap(const sparse *bitmap, const moves *successors, sifting *sifted)
{
    size_t count = successors->out.count;
    if (!sifting_reset(sifted, bitmap->memory, count)) return false;
    stranger *all = sifted->strangers.items;
    for (size_t i = 0; i < count; i++) {
        all[i] = (stranger){model_rank(successors->ctx, moves_state(successors, i)), i};
        PREFETCH(sparse_peek(bitmap, all[i].key / 8));
    }
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        stranger next = all[i];
        const uint8_t *byte = sparse_peek(bitmap, next.key / 8);
        all[kept] = next;
        kept += !byte || !(*byte >> next.key % 8 & 1);
    }
    sifted->strangers.count = kept;
    return model_ok(successors->ctx);
}

SPECIALISED bool mark_strangers(explorer *scout, const part *own, size_t size)
{
    for (size_t i = 0; i < own->sifted.strangers.count; i++) {
        stranger next = own->sifted.strangers.items[i];
        uint8_t *byte = sparse_at(&scout->bitmap, next.key / 8);
        uint8_t bit = (uint8_t)(1U << next.key % 8);
        if (!byte) return false;
        if (*byte & bit) continue;
        *byte |= bit;
        if (!states_push(&scout->layers[1], moves_state(&own->work.successors, next.index), size))
            return false;
    }
    return true;
}

/* A failure stays with its part, so that the one reported is the first in the layer. */
static bool expand_part(void *task, uint32_t number, model_context *ctx)
{
    chunk *shared = task;
    const explorer *scout = shared->scout;
    part *own = &shared->parts[number];
    moves *successors = &own->work.successors;
    size_t first = (size_t)number * BATCH_STATES;
    successors->ctx = ctx;
    bool ok = explorer_expand(scout, &own->work, scout->next + first,
                              MIN(shared->count - first, BATCH_STATES), SIZE_MAX) &&
              (scout->use_bitmap ? sift_by_bitmap(&scout->bitmap, successors, &own->sifted)
                                 : intake_sift(&scout->seen, successors, &own->sifted));
    successors->ctx = scout->ctx;
    if (!ok) model_report(ctx, &own->failure);
    return ok;
}

static bool recover(explorer *scout)
{
    const part *failed = scout->shared->parts;
    while (!failed->failure.code) failed++;
    if (failed->failure.code != FERRY_NO_MEMORY) {
        scout->ctx->context.error = failed->failure;
        return false;
    }
    chunk_free(scout);
    scout->works_alone = true;
    return true;
}

static bool admit_to_bitmap(explorer *scout, const part *parts, size_t count, step_budget *budget)
{
    for (size_t i = 0; i < count; i++)
        if (!WITH_STATE_SIZE(scout->ctx->fixed_size, mark_strangers, scout, &parts[i]) ||
            !explorer_record(scout, &parts[i].work, NULL, budget))
            return false;
    return true;
}

static bool admit_to_store(explorer *scout, part *parts, size_t count, step_budget *budget)
{
    intake *entry = &scout->shared->entry;
    size_t strangers = 0;
    for (size_t i = 0; i < count; i++) strangers += parts[i].sifted.strangers.count;
    if (!intake_begin(entry, &scout->seen, strangers)) return false;
    for (size_t i = 0; i < count; i++)
        if (!intake_add(entry, &parts[i].work.successors, &parts[i].sifted) ||
            !explorer_record(scout, &parts[i].work, parts[i].sifted.ids.items, budget))
            return false;
    return intake_finish(entry);
}

bool chunk_explore(explorer *scout, size_t count, step_budget *budget)
{
    if (!scout->shared && !chunk_open(scout)) {
        scout->works_alone = true;
        return true;
    }
    chunk *shared = scout->shared;
    shared->scout = scout;
    shared->count = count;
    uint32_t part_count = (uint32_t)((count + BATCH_STATES - 1) / BATCH_STATES);
    if (!thread_pool_for_each(scout->ctx, part_count, expand_part, shared)) return recover(scout);
    return scout->use_bitmap ? admit_to_bitmap(scout, shared->parts, part_count, budget)
                             : admit_to_store(scout, shared->parts, part_count, budget);
}
