/* Adding many buffers of states to a store on several threads, with the ids that store_add_all
 * would give. Nearly all the cost is in cache misses, and those fall in the first and last stage:
 *
 * 1. Threads look the buffers up, only reading the store, and list the unseen states.
 * 2. One thread numbers those in order. A table small enough for the cache finds repeats.
 * 3. Threads file the new states in the index, a shard each. */
#ifndef FERRY_STORE_BATCH_INSERT_H
#define FERRY_STORE_BATCH_INSERT_H

#include "store/store.h"

enum { MOST_SHARDS = 64 };

typedef struct unseen_state {
    uint64_t key; /* its tag, or its rank */
    size_t index; /* in its buffer */
} unseen_state;

/* What is known of one buffer's states. */
typedef struct lookup_result {
    id_list ids; /* an unseen state's is filled in by batch_insert_add */
    LIST(unseen_state) unseen;
} lookup_result;

typedef LIST(index_slot) slot_list;

typedef struct shard {
    slot_list slots;
    size_t filed;
} shard;

/* Zeroed, it is ready to begin. */
typedef struct batch_insert {
    store *seen;
    slot_list recent; /* a hash table of the states added since batch_insert_begin */
    uint32_t shard_count;
    shard shards[MOST_SHARDS];
} batch_insert;

/* Makes room to look up `count` states, and forgets the earlier ones. */
bool lookup_result_reset(lookup_result *looked_up, heap *memory, size_t count);
void lookup_result_free(lookup_result *looked_up, heap *memory);

/* Any thread may call this, with a buffer that has its own model context, while the store is
 * unchanged. */
bool batch_lookup(const store *seen, const moves *buffer, lookup_result *looked_up);

/* From here until batch_insert_finish, states can be read by id but not found. After a failure that
 * stays so. `unseen` counts those of all the buffers. */
bool batch_insert_begin(batch_insert *insert, store *seen, size_t unseen);
bool batch_insert_add(batch_insert *insert, const moves *buffer, lookup_result *looked_up);
bool batch_insert_finish(batch_insert *insert);

void batch_insert_free(batch_insert *insert, heap *memory);

#endif
