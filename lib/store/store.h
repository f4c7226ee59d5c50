/* The state store: each state kept once, and numbered from 0 in order of arrival. Whatever else a
 * solver knows of a state goes in columns of its own, under that number.
 *
 * States are added a buffer at a time, so that the cache misses of all their lookups overlap. */
#ifndef FERRY_STORE_STORE_H
#define FERRY_STORE_STORE_H

#include "base/hash.h"
#include "base/sparse.h"
#include "store/index.h"
#include "store/states.h"

#define NO_STATE UINT32_MAX

typedef struct store {
    model_context *ctx;
    state_list states;
    hash_index index;
    bool ranked;
    sparse numbers; /* if ranked, in place of the index: each rank's id plus 1 */
    id_list ids;    /* what store_add_all gives, and after that its tags */
} store;

/* Refuses a way of keeping states that the model cannot serve. */
ferry_code store_check_kind(const model_context *ctx, ferry_store kind, ferry_error *error);

/* Freeing is needed after a failure too, and accepts a zeroed store. */
bool store_init(store *seen, model_context *ctx, ferry_store kind);
void store_free(store *seen);

static inline uint32_t store_count(const store *seen)
{
    return (uint32_t)seen->states.items.count;
}

static inline const void *store_state(const store *seen, uint32_t id)
{
    assert(id < store_count(seen));
    return states_at(&seen->states, id);
}

/* Adds the states that are new, in order, and gives the id of every one, until the next call. A
 * state is new where its id first appears. After NULL, the store can be read but not added to. */
const uint32_t *store_add_all(store *seen, const moves *buffer);
/* Adds the first state, as its representative if `symmetry`. */
bool store_add_root(store *seen, const void *state, bool symmetry);

/* The id of a state, looked up by its representative if `symmetry`; or NO_STATE. */
uint32_t store_find(store *seen, const void *state, bool symmetry);

/* The tag of a state of at most four bytes identifies it. */
SPECIALISED bool tag_identifies(size_t size)
{
    return size && size <= sizeof(uint32_t);
}

SPECIALISED uint32_t store_tag(const model_context *ctx, const void *state, size_t size)
{
    if (tag_identifies(size)) return hash_mix32((uint32_t)hash_load(state, size));
    return (uint32_t)hash_bytes(state, size ? size : state_length(ctx, state), 0);
}

#endif
