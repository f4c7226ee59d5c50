#include "store/store.h"

#include "store/store_probe.h"

enum { RANKS_AT_ONCE = 256 };

ferry_code store_check_kind(const model_context *ctx, ferry_store kind, ferry_error *error)
{
    if (kind < FERRY_STORE_AUTO || kind > FERRY_STORE_RANKED)
        return error_set(error, FERRY_BAD_INPUT, "%d is not a ferry_store", (int)kind);
    if (kind == FERRY_STORE_RANKED && !ctx->model.rank)
        return error_set(error, FERRY_BAD_INPUT,
                         "this model has no rank, so its states can only be kept hashed");
    return FERRY_OK;
}

bool store_init(store *seen, model_context *ctx, ferry_store kind)
{
    *seen = (store){.ctx = ctx, .ranked = kind == FERRY_STORE_RANKED};
    states_init(&seen->states, ctx);
    if (!seen->ranked) return index_init(&seen->index, ctx->memory);
    uint64_t ranks = ctx->model.rank_count;
    return ranks <= UINT64_MAX / sizeof(uint32_t) &&
           sparse_init(&seen->numbers, ctx->memory, ranks * sizeof(uint32_t));
}

void store_free(store *seen)
{
    if (!seen->ctx) return;
    states_clear(&seen->states);
    index_free(&seen->index);
    sparse_free(&seen->numbers);
    LIST_FREE(seen->ctx->memory, &seen->ids);
}

SPECIALISED bool add_hashed(store *seen, const moves *buffer, uint32_t *ids, size_t size)
{
    size_t count = buffer->out.count;
    uint32_t *tags = ids + count;
    guess_all(seen, buffer, 0, count, tags, ids, size);
    for (size_t i = 0; i < count; i++) {
        const void *state = moves_state(buffer, i);
        if (ids[i] != NO_STATE && holds(seen, ids[i], state, size)) continue;
        index_slot *slot = probe(seen, state, tags[i], size);
        if (slot->number) {
            ids[i] = slot->number - 1;
            continue;
        }
        ids[i] = store_count(seen);
        if (!states_push(&seen->states, state, size) ||
            !index_fill(&seen->index, slot, tags[i], ids[i]))
            return false;
    }
    return true;
}

/* Adds up to RANKS_AT_ONCE states. All are ranked first, so that their cache misses overlap. */
static bool add_some_ranked(store *seen, const moves *buffer, size_t first, size_t count,
                            uint32_t *ids)
{
    uint32_t *numbers[RANKS_AT_ONCE];
    for (size_t i = 0; i < count; i++) {
        uint64_t rank = model_rank(seen->ctx, moves_state(buffer, first + i));
        numbers[i] = sparse_at(&seen->numbers, rank * sizeof(uint32_t));
        if (!numbers[i] || !model_ok(seen->ctx)) return false;
        PREFETCH(numbers[i]);
    }
    for (size_t i = 0; i < count; i++) {
        if (!store_number(seen, moves_state(buffer, first + i), numbers[i])) return false;
        ids[first + i] = *numbers[i] - 1;
    }
    return true;
}

static bool add_ranked(store *seen, const moves *buffer, uint32_t *ids)
{
    size_t count = buffer->out.count;
    for (size_t first = 0; first < count; first += RANKS_AT_ONCE)
        if (!add_some_ranked(seen, buffer, first, MIN(count - first, RANKS_AT_ONCE), ids))
            return false;
    return true;
}

const uint32_t *store_add_all(store *seen, const moves *buffer)
{
    size_t count = buffer->out.count;
    if ((count >= NO_STATE - store_count(seen) &&
         !heap_refuse(seen->ctx->memory, HEAP_TOO_LARGE)) ||
        !LIST_RESERVE(seen->ctx->memory, &seen->ids, 2 * count + 1))
        return NULL;
    uint32_t *ids = seen->ids.items;
    bool ok = seen->ranked
                  ? add_ranked(seen, buffer, ids)
                  : WITH_STATE_SIZE(seen->states.fixed_size, add_hashed, seen, buffer, ids);
    return ok ? ids : NULL;
}

bool store_add_root(store *seen, const void *state, bool symmetry)
{
    moves root;
    moves_init(&root, seen->ctx);
    bool ok = moves_hold(&root, state, symmetry) && store_add_all(seen, &root);
    moves_free(&root);
    return ok;
}

uint32_t store_find(store *seen, const void *state, bool symmetry)
{
    model_context *ctx = seen->ctx;
    if (symmetry) state = model_representative(ctx, state);
    if (seen->ranked) {
        const uint32_t *number =
            sparse_peek(&seen->numbers, model_rank(ctx, state) * sizeof *number);
        return number ? *number - 1 : NO_STATE;
    }
    size_t size = ctx->fixed_size;
    return probe(seen, state, store_tag(ctx, state, size), size)->number - 1;
}
