/* The hash index of a store: from a state's 32-bit hash, its tag, to the state's number.
 *
 * This is extendible hashing (Fagin and others, 1979). The top bits of a tag pick a segment from a
 * directory, and the low bits a bucket in it: one cache line of slots, from whose start probing is
 * linear. A full segment splits in two, alone, so growth never pauses a search or holds two copies
 * of the table. Slots keep their tags, so a split reads no state. The first segment starts small.
 * It costs 11 to 21 bytes a state. */
#ifndef FERRY_STORE_INDEX_H
#define FERRY_STORE_INDEX_H

#include "base/compiler.h"
#include "base/heap.h"

enum { INDEX_BUCKET_SLOTS = 8 };

typedef struct index_slot {
    uint32_t tag;
    uint32_t number; /* the state's id plus 1; 0 in an empty slot */
} index_slot;

typedef struct index_segment {
    index_slot *slots;
    /* Slots that may still be filled. A segment that was split less often than others has several
     * directory entries; this is kept in the first. */
    uint32_t room;
    uint32_t alias_mask; /* the number of those entries, less 1 */
} index_segment;

typedef struct hash_index {
    index_segment *directory;
    uint64_t segment_count; /* a power of two */
    uint32_t slot_mask;
    heap *memory;
} hash_index;

bool index_init(hash_index *index, heap *memory);
/* Accepts a zeroed index. */
void index_free(hash_index *index);

/* Makes room in the segment of `tag`. Its slots move. */
bool index_grow(hash_index *index, uint32_t tag);

/* A shard is the tags that share their top bits. Gives the most shards, a power of two up to
 * `most`, into which the index divides with no segment in two of them. */
uint32_t index_shard_count(const hash_index *index, uint32_t most);

static inline uint32_t index_shard(uint32_t tag, uint32_t shard_count)
{
    return (uint32_t)((uint64_t)tag * shard_count >> 32);
}

/* Files slots for states that the index lacks, from slot `*done` on, and advances that. If
 * `shared`, other threads may be filing other shards, so it stops short where the directory would
 * have to grow. */
bool index_file(hash_index *index, const index_slot *slots, size_t count, size_t *done,
                bool shared);

static inline size_t index_entry(const hash_index *index, uint32_t tag)
{
    return (size_t)(tag * index->segment_count >> 32);
}

static inline index_slot *index_slots(const hash_index *index, uint32_t tag)
{
    return index->directory[index_entry(index, tag)].slots;
}

/* Where in its segment a probe for `tag` starts. */
static inline uint32_t index_home(uint32_t tag, uint32_t slot_mask)
{
    return tag * INDEX_BUCKET_SLOTS & slot_mask;
}

static inline const index_slot *index_bucket(const hash_index *index, uint32_t tag)
{
    return index_slots(index, tag) + index_home(tag, index->slot_mask);
}

/* The number beside `tag` in its own bucket, found without a branch. It is only a guess: 0 if the
 * tag overflowed into a later bucket, and a blend of numbers if several states share the tag. */
static inline uint32_t index_guess(const hash_index *index, uint32_t tag)
{
    const index_slot *bucket = index_bucket(index, tag);
    uint32_t number = 0;
    KEEP_LOOP
    for (int i = 0; i < INDEX_BUCKET_SLOTS; i++)
        number |= bucket[i].number & (0U - (bucket[i].tag == tag));
    return number;
}

/* False only if no slot has that tag: its bucket lacks it, and has not overflowed. */
static inline bool index_may_hold(const hash_index *index, uint32_t tag)
{
    return index_bucket(index, tag)[INDEX_BUCKET_SLOTS - 1].number || index_guess(index, tag);
}

/* Fills the empty slot at which a probe for `tag` ended. */
static inline bool index_fill(hash_index *index, index_slot *slot, uint32_t tag, uint32_t id)
{
    size_t entry = index_entry(index, tag);
    *slot = (index_slot){tag, id + 1};
    return --index->directory[entry & ~(size_t)index->directory[entry].alias_mask].room > 0 ||
           index_grow(index, tag);
}

#endif
