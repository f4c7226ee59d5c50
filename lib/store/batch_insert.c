#include "store/batch_insert.h"

#include "model/thread_pool.h"
#include "store/store_probe.h"

enum { LOOKUPS_AT_ONCE = 512, SHARDS_PER_WORKER = 4 };

bool sifting_reset(sifting *sifted, heap *memory, size_t count)
{
    sifted->strangers.count = 0;
    return LIST_RESIZE(memory, &sifted->ids, count) &&
           LIST_RESERVE(memory, &sifted->strangers, count);
}

void sifting_free(sifting *sifted, heap *memory)
{
    LIST_FREE(memory, &sifted->ids);
    LIST_FREE(memory, &sifted->strangers);
}

/* Whether a state is known is too hard to predict to branch on, so the doubtful ones are first
 * gathered, and only those are probed for. */
SPECIALISED void sift_some_hashed(const store *seen, const moves *buffer, size_t first,
                                  sifting *sifted, size_t size)
{
    size_t count = MIN(buffer->out.count - first, LOOKUPS_AT_ONCE);
    uint32_t tags[LOOKUPS_AT_ONCE];
    uint32_t doubtful[LOOKUPS_AT_ONCE];
    uint32_t *ids = sifted->ids.items + first;
    guess_all(seen, buffer, first, count, tags, ids, size);
    size_t doubts = 0;
    for (uint32_t i = 0; i < count; i++) {
        doubtful[doubts] = i;
        doubts += ids[i] == NO_STATE || !holds(seen, ids[i], moves_state(buffer, first + i), size);
    }
    for (size_t doubt = 0; doubt < doubts; doubt++) {
        size_t i = doubtful[doubt];
        if (index_may_hold(&seen->index, tags[i]))
            ids[i] = probe(seen, moves_state(buffer, first + i), tags[i], size)->number - 1;
        if (ids[i] == NO_STATE)
            sifted->strangers.items[sifted->strangers.count++] = (stranger){tags[i], first + i};
    }
}

static bool sift_ranked(const store *seen, const moves *buffer, sifting *sifted)
{
    stranger *all = sifted->strangers.items;
    for (size_t i = 0; i < buffer->out.count; i++) {
        all[i] = (stranger){model_rank(buffer->ctx, moves_state(buffer, i)), i};
        PREFETCH(sparse_peek(&seen->numbers, all[i].key * sizeof(uint32_t)));
    }
    for (size_t i = 0; i < buffer->out.count; i++) {
        const uint32_t *number = sparse_peek(&seen->numbers, all[i].key * sizeof *number);
        sifted->ids.items[i] = number ? *number - 1 : NO_STATE;
        if (sifted->ids.items[i] == NO_STATE) all[sifted->strangers.count++] = all[i];
    }
    return model_ok(buffer->ctx);
}

bool intake_sift(const store *seen, const moves *buffer, sifting *sifted)
{
    if (!sifting_reset(sifted, seen->ctx->memory, buffer->out.count)) return false;
    if (seen->ranked) return sift_ranked(seen, buffer, sifted);
    for (size_t first = 0; first < buffer->out.count; first += LOOKUPS_AT_ONCE)
        WITH_STATE_SIZE(seen->states.fixed_size, sift_some_hashed, seen, buffer, first, sifted);
    return true;
}

bool intake_begin(intake *entry, store *seen, size_t strangers)
{
    entry->seen = seen;
    if (strangers >= NO_STATE - store_count(seen)) return false;
    if (seen->ranked) return true;
    entry->shard_count = index_shard_count(
        &seen->index, MIN(thread_pool_size(seen->ctx) * SHARDS_PER_WORKER, INTAKE_MOST_SHARDS));
    for (uint32_t i = 0; i < entry->shard_count; i++)
        entry->shards[i].slots.count = entry->shards[i].filed = 0;
    size_t slot_count = 1;
    while (slot_count < 3 * strangers) slot_count *= 2;
    if (!LIST_RESIZE(seen->ctx->memory, &entry->recent, slot_count)) return false;
    memset(entry->recent.items, 0, slot_count * sizeof(index_slot));
    return true;
}

SPECIALISED bool add_hashed(intake *entry, const moves *buffer, sifting *sifted, size_t size)
{
    store *seen = entry->seen;
    index_slot *recent = entry->recent.items;
    size_t mask = entry->recent.count - 1;
    for (size_t i = 0; i < sifted->strangers.count; i++) {
        size_t index = sifted->strangers.items[i].index;
        uint32_t tag = (uint32_t)sifted->strangers.items[i].key;
        const void *state = moves_state(buffer, index);
        index_slot *slot = probe_from(seen, recent, tag & mask, mask, state, tag, size);
        if (!slot->number) {
            slot_list *unfiled = &entry->shards[index_shard(tag, entry->shard_count)].slots;
            if (!states_push(&seen->states, state, size)) return false;
            *slot = (index_slot){tag, store_count(seen)};
            if (!LIST_PUSH(seen->ctx->memory, unfiled, *slot)) return false;
        }
        sifted->ids.items[index] = slot->number - 1;
    }
    return true;
}

static bool add_ranked(store *seen, const moves *buffer, sifting *sifted)
{
    for (size_t i = 0; i < sifted->strangers.count; i++) {
        stranger next = sifted->strangers.items[i];
        uint32_t *number = sparse_at(&seen->numbers, next.key * sizeof *number);
        if (!number || !store_number(seen, moves_state(buffer, next.index), number)) return false;
        sifted->ids.items[next.index] = *number - 1;
    }
    return true;
}

bool intake_add(intake *entry, const moves *buffer, sifting *sifted)
{
    if (entry->seen->ranked) return add_ranked(entry->seen, buffer, sifted);
    return WITH_STATE_SIZE(entry->seen->states.fixed_size, add_hashed, entry, buffer, sifted);
}

static bool file_shard(intake *entry, uint32_t number, bool shared)
{
    shard *own = &entry->shards[number];
    return index_file(&entry->seen->index, own->slots.items, own->slots.count, &own->filed, shared);
}

static bool file_shard_beside_others(void *entry, uint32_t number, model_context *ctx)
{
    (void)ctx;
    return file_shard(entry, number, true);
}

bool intake_finish(intake *entry)
{
    if (entry->seen->ranked) return true;
    if (!thread_pool_for_each(entry->seen->ctx, entry->shard_count, file_shard_beside_others,
                              entry))
        return false;
    for (uint32_t i = 0; i < entry->shard_count; i++)
        if (!file_shard(entry, i, false)) return false;
    return true;
}

void intake_free(intake *entry, heap *memory)
{
    LIST_FREE(memory, &entry->recent);
    for (size_t i = 0; i < INTAKE_MOST_SHARDS; i++) LIST_FREE(memory, &entry->shards[i].slots);
}
