/* Finished pattern databases, as the solvers read them. Nothing here is written after the build, so
 * any number of threads share it. */
#ifndef FERRY_CORE_LOOKUPS_H
#define FERRY_CORE_LOOKUPS_H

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

/* The largest sum of a group, in moves. No branch waits for a table, so the cache misses of one
 * state overlap, and so do those of states in a row. */
static inline uint32_t lookups_read(const lookups *all, ferry_context *context, const void *state)
{
    uint32_t entries[FERRY_MAX_LOOKUPS];
    all->project(context, state, entries);
    uint32_t sum = 0;
    uint32_t largest = 0;
    for (uint32_t i = 0; i < all->count; i++) {
        const lookup *one = &all->items[i];
        if (entries[i] > one->last_entry) {
            ferry_fail(context, FERRY_BAD_MODEL, "`project` gave a number past `entry_count`");
            return 0;
        }
        sum = (sum & one->carry) + one->table[entries[i]];
        if (sum > largest) largest = sum;
    }
    return largest;
}

#endif
