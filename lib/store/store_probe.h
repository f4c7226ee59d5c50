/* The inner steps of a store, which adding on one thread and on several have in common. */
#ifndef FERRY_STORE_STORE_PROBE_H
#define FERRY_STORE_STORE_PROBE_H

#include "store/store.h"

SPECIALISED bool holds(const store *seen, uint32_t id, const void *state, size_t size)
{
    if (tag_identifies(size)) return true;
    const void *kept = states_item(&seen->states, id, size);
    return size ? memcmp(kept, state, size) == 0 : states_equal(seen->ctx, kept, state);
}

/* The slot that holds the state, or the empty one where it belongs. */
SPECIALISED index_slot *probe_from(const store *seen, index_slot *slots, size_t home, size_t mask,
                                   const void *state, uint32_t tag, size_t size)
{
    for (size_t at = home;; at = (at + 1) & mask) {
        index_slot *slot = &slots[at];
        if (!slot->number || (slot->tag == tag && holds(seen, slot->number - 1, state, size)))
            return slot;
    }
}

SPECIALISED index_slot *probe(const store *seen, const void *state, uint32_t tag, size_t size)
{
    uint32_t mask = seen->index.slot_mask;
    return probe_from(seen, index_slots(&seen->index, tag), index_home(tag, mask), mask, state, tag,
                      size);
}

/* Gives each state's tag, and its likely id or NO_STATE. No branch here hangs on what is read from
 * the index, so the cache misses overlap; and those of the states to compare with are started. */
SPECIALISED void guess_all(const store *seen, const moves *buffer, size_t first, size_t count,
                           uint32_t *tags, uint32_t *ids, size_t size)
{
    for (size_t i = 0; i < count; i++) {
        tags[i] = store_tag(seen->ctx, moves_state(buffer, first + i), size);
        PREFETCH(index_bucket(&seen->index, tags[i]));
    }
    for (size_t i = 0; i < count; i++) ids[i] = index_guess(&seen->index, tags[i]) - 1;
    if (tag_identifies(size)) return;
    for (size_t i = 0; i < count; i++) {
        if (ids[i] < store_count(seen))
            PREFETCH(states_item(&seen->states, ids[i], size));
        else
            ids[i] = NO_STATE;
    }
}

/* Adds a state to a ranked store, unless its rank's `number` says that it is there. */
static inline bool store_number(store *seen, const void *state, uint32_t *number)
{
    if (*number) return true;
    if (!states_push(&seen->states, state, seen->states.fixed_size)) return false;
    *number = store_count(seen);
    return true;
}

#endif
