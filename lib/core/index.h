/* The hash index of a store: from a state's 32-bit hash, its tag, to the state's number.
 *
 * This is extendible hashing. The top bits of a tag pick a segment from a directory, and the low
 * bits a slot in it, with linear probing. A full segment splits in two, alone, so growth never
 * pauses a search or holds two copies of the table. Slots keep their tags, so a split reads no
 * state. The first segment starts small. It costs 11 to 21 bytes a state. */
#ifndef FERRY_CORE_INDEX_H
#define FERRY_CORE_INDEX_H

#include "core/heap.h"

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

static inline size_t index_entry(const hash_index *index, uint32_t tag)
{
    return (size_t)(tag * index->segment_count >> 32);
}

static inline index_slot *index_slots(const hash_index *index, uint32_t tag)
{
    return index->directory[index_entry(index, tag)].slots;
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
