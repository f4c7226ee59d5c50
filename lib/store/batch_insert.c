#include "store/batch_insert.h"

#include "model/thread_pool.h"
#include "store/store_probe.h"

enum { LOOKUPS_AT_ONCE = 512, SHARDS_PER_WORKER = 4 };

bool lookup_result_reset(lookup_result *looked_up, heap *memory, size_t count)
{
    looked_up->unseen.count = 0;
    return LIST_RESIZE(memory, &looked_up->ids, count) &&
           LIST_RESERVE(memory, &looked_up->unseen, count);
}

void lookup_result_free(lookup_result *looked_up, heap *memory)
{
    LIST_FREE(memory, &looked_up->ids);
    LIST_FREE(memory, &looked_up->unseen);
}

/* Whether a state is known is too hard to predict to branch on, so the states whose
 * guessed id is not confirmed are first gathered, and only those are probed for. */
SPECIALISED void look_up_hashed(const store *seen, const moves *buffer, size_t first,
                                lookup_result *looked_up, size_t size)
{
    size_t count = MIN(buffer->out.count - first, LOOKUPS_AT_ONCE);
    uint32_t tags[LOOKUPS_AT_ONCE];
    uint32_t unconfirmed[LOOKUPS_AT_ONCE];
    uint32_t *ids = looked_up->ids.items + first;
    guess_all(seen, buffer, first, count, tags, ids, size);
    size_t unconfirmed_count = 0;
    for (uint32_t i = 0; i < count; i++) {
        unconfirmed[unconfirmed_count] = i;
        unconfirmed_count +=
            ids[i] == NO_STATE || !holds(seen, ids[i], moves_state(buffer, first + i), size);
    }
    for (size_t next = 0; next < unconfirmed_count; next++) {
        size_t i = unconfirmed[next];
        if (index_may_hold(&seen->index, tags[i]))
            ids[i] = probe(seen, moves_state(buffer, first + i), tags[i], size)->number - 1;
        if (ids[i] == NO_STATE)
            looked_up->unseen.items[looked_up->unseen.count++] = (unseen_state){tags[i], first + i};
    }
}

static bool look_up_ranked(const store *seen, const moves *buffer, lookup_result *looked_up)
{
    unseen_state *all = looked_up->unseen.items;
    for (size_t i = 0; i < buffer->out.count; i++) {
        all[i] = (unseen_state){model_rank(buffer->ctx, moves_state(buffer, i)), i};
        PREFETCH(sparse_peek(&seen->numbers, all[i].key * sizeof(uint32_t)));
    }
    for (size_t i = 0; i < buffer->out.count; i++) {
        const uint32_t *number = sparse_peek(&seen->numbers, all[i].key * sizeof *number);
        looked_up->ids.items[i] = number ? *number - 1 : NO_STATE;
        if (looked_up->ids.items[i] == NO_STATE) all[looked_up->unseen.count++] = all[i];
    }
    return model_ok(buffer->ctx);
}

bool batch_lookup(const store *seen, const moves *buffer, lookup_result *looked_up)
{
    if (!lookup_result_reset(looked_up, seen->ctx->memory, buffer->out.count)) return false;
    if (seen->ranked) return look_up_ranked(seen, buffer, looked_up);
    for (size_t first = 0; first < buffer->out.count; first += LOOKUPS_AT_ONCE)
        WITH_STATE_SIZE(seen->states.fixed_size, look_up_hashed, seen, buffer, first, looked_up);
    return true;
}

bool batch_insert_begin(batch_insert *insert, store *seen, size_t unseen)
{
    insert->seen = seen;
    assert(store_count(seen) > 0);
    if (unseen >= NO_STATE - store_count(seen))
        return heap_refuse(seen->ctx->memory, HEAP_TOO_LARGE);
    if (seen->ranked) return true;
    insert->shard_count = index_shard_count(
        &seen->index, MIN(thread_pool_size(seen->ctx) * SHARDS_PER_WORKER, MOST_SHARDS));
    for (uint32_t i = 0; i < insert->shard_count; i++)
        insert->shards[i].slots.count = insert->shards[i].filed = 0;
    size_t slot_count = 1;
    while (slot_count < 3 * unseen) slot_count *= 2;
    if (!LIST_RESIZE(seen->ctx->memory, &insert->recent, slot_count)) return false;
    memset(insert->recent.items, 0, slot_count * sizeof(index_slot));
    return true;
}

SPECIALISED bool add_hashed(batch_insert *insert, const moves *buffer, lookup_result *looked_up,
                            size_t size)
{
    store *seen = insert->seen;
    index_slot *recent = insert->recent.items;
    size_t mask = insert->recent.count - 1;
    for (size_t i = 0; i < looked_up->unseen.count; i++) {
        size_t index = looked_up->unseen.items[i].index;
        uint32_t tag = (uint32_t)looked_up->unseen.items[i].key;
        const void *state = moves_state(buffer, index);
        index_slot *slot = probe_from(seen, recent, tag & mask, mask, state, tag, size);
        if (!slot->number) {
            slot_list *unfiled = &insert->shards[index_shard(tag, insert->shard_count)].slots;
            if (!states_push(&seen->states, state, size)) return false;
            *slot = (index_slot){tag, store_count(seen)};
            if (!LIST_PUSH(seen->ctx->memory, unfiled, *slot)) return false;
        }
        looked_up->ids.items[index] = slot->number - 1;
    }
    return true;
}

static bool add_ranked(store *seen, const moves *buffer, lookup_result *looked_up)
{
    for (size_t i = 0; i < looked_up->unseen.count; i++) {
        unseen_state next = looked_up->unseen.items[i];
        uint32_t *number = sparse_at(&seen->numbers, next.key * sizeof *number);
        if (!number || !store_number(seen, moves_state(buffer, next.index), number)) return false;
        looked_up->ids.items[next.index] = *number - 1;
    }
    return true;
}

bool batch_insert_add(batch_insert *insert, const moves *buffer, lookup_result *looked_up)
{
    if (insert->seen->ranked) return add_ranked(insert->seen, buffer, looked_up);
    return WITH_STATE_SIZE(insert->seen->states.fixed_size, add_hashed, insert, buffer, looked_up);
}

static bool file_shard(batch_insert *insert, uint32_t number, bool shared)
{
    shard *own = &insert->shards[number];
    return index_file(&insert->seen->index, own->slots.items, own->slots.count, &own->filed,
                      shared);
}

static bool file_shard_beside_others(void *insert, uint32_t number, model_context *ctx)
{
    (void)ctx;
    return file_shard(insert, number, true);
}

bool batch_insert_finish(batch_insert *insert)
{
    if (insert->seen->ranked) return true;
    if (!thread_pool_for_each(insert->seen->ctx, insert->shard_count, file_shard_beside_others,
                              insert))
        return false;
    for (uint32_t i = 0; i < insert->shard_count; i++)
        if (!file_shard(insert, i, false)) return false;
    return true;
}

void batch_insert_free(batch_insert *insert, heap *memory)
{
    LIST_FREE(memory, &insert->recent);
    for (size_t i = 0; i < MOST_SHARDS; i++) LIST_FREE(memory, &insert->shards[i].slots);
}
