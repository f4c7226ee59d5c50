/* Finished pattern databases, as the solvers read them. Nothing here is written after the build, so
 * any number of threads share it. */
#ifndef FERRY_MODEL_LOOKUPS_H
#define FERRY_MODEL_LOOKUPS_H

#include "base/compiler.h"

#include <ferry/patterns.h>

#include <stdbool.h>

typedef struct lookup {
    const uint8_t *table;
    uint32_t last_entry;
    uint32_t carry; /* all ones where it adds to the lookup before, and 0 where a group starts */
} lookup;

typedef struct lookups {
    void (*project)(ferry_context *context, const void *state, uint32_t *entries);
    uint32_t count;
    bool skip_estimate;
    lookup items[FERRY_MAX_LOOKUPS];
} lookups;

/* Writes a state's entries, in room for FERRY_MAX_LOOKUPS, and has the cache start on them. */
static inline bool lookups_fetch(const lookups *all, ferry_context *context, const void *state,
                                 uint32_t *entries)
{
    all->project(context, state, entries);
    for (uint32_t i = 0; i < all->count; i++) {
        if (entries[i] > all->items[i].last_entry) {
            ferry_fail(context, FERRY_BAD_MODEL, "`project` gave a number past `entry_count`");
            return false;
        }
        PREFETCH(all->items[i].table + entries[i]);
    }
    return true;
}

/* The largest sum of a group, in moves. No branch waits for a table, so cache misses overlap. */
static inline uint32_t lookups_sum(const lookups *all, const uint32_t *entries)
{
    uint32_t sum = 0;
    uint32_t largest = 0;
    for (uint32_t i = 0; i < all->count; i++) {
        sum = (sum & all->items[i].carry) + all->items[i].table[entries[i]];
        largest = MAX(largest, sum);
    }
    return largest;
}

#endif
