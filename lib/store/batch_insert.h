/* Adding many buffers of states to a store on several threads, with the ids that store_add_all
 * would give. Nearly all the cost is in cache misses, and those fall in the first and last stage:
 *
 * 1. Threads sift the buffers, only reading the store. What it lacks is a stranger.
 * 2. One thread numbers the strangers in order. A table small enough for the cache finds repeats.
 * 3. Threads file the new states in the index, a shard each. */
#ifndef FERRY_STORE_BATCH_INSERT_H
#define FERRY_STORE_BATCH_INSERT_H

#include "store/store.h"

enum { INTAKE_MOST_SHARDS = 64 };

typedef struct stranger {
    uint64_t key; /* its tag, or its rank */
    size_t index; /* in its buffer */
} stranger;

/* What is known of one buffer's states. */
typedef struct sifting {
    id_list ids; /* a stranger's is filled in by intake_add */
    LIST(stranger) strangers;
} sifting;

typedef LIST(index_slot) slot_list;

typedef struct shard {
    slot_list slots;
    size_t filed;
} shard;

/* Zeroed, it is ready to begin. */
typedef struct intake {
    store *seen;
    slot_list recent; /* a hash table of the states added since intake_begin */
    uint32_t shard_count;
    shard shards[INTAKE_MOST_SHARDS];
} intake;

/* Makes room to sift `count` states, and forgets the earlier ones. */
bool sifting_reset(sifting *sifted, heap *memory, size_t count);
void sifting_free(sifting *sifted, heap *memory);

/* Any thread may call this, with a buffer that has its own rules, while the store is unchanged. */
bool intake_sift(const store *seen, const moves *buffer, sifting *sifted);

/* From here until intake_finish, states can be read by id but not found. After a failure that
 * stays so. `strangers` counts those of all the buffers. */
bool intake_begin(intake *entry, store *seen, size_t strangers);
bool intake_add(intake *entry, const moves *buffer, sifting *sifted);
bool intake_finish(intake *entry);

void intake_free(intake *entry, heap *memory);

#endif
