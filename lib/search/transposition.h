/* The transposition table: bounds on the scores of states that were searched before.
 *
 * It is a cache, so any entry may be dropped. A state is known by its 64-bit hash, all of which is
 * kept: ten bits by the bucket's place in its block, the rest in the entry. That is exact for
 * states of at most 8 bytes, whose hash is one-to-one. A longer state is taken for another with a
 * chance of about (entries in the table) / 2^64 at each look-up. */
#ifndef FERRY_SEARCH_TRANSPOSITION_H
#define FERRY_SEARCH_TRANSPOSITION_H

#include "core/list.h"
#include "search/minimax_score.h"

enum {
    TABLE_WAYS = 4,
    TABLE_BUCKET_BITS = 10,
    TABLE_BUCKETS = 1 << TABLE_BUCKET_BITS, /* in a block */
    /* An entry's tag: the hash, with these in place of the bucket's bits. A state can have one
     * entry for each pair of flags. */
    TAG_UPPER = 1 << 9,
    TAG_PROVEN = 1 << 8,
    TAG_EFFORT = 0xFF, /* 0 in an empty entry */
    /* An entry's facts, from the top: the score, the age, the move. */
    FACT_MOVE_BITS = 9,
    FACT_MOVE_MASK = (1 << FACT_MOVE_BITS) - 1,
    FACT_AGE_MASK = 7,
    FACT_SCORE_SHIFT = 64 - SCORE_BITS
};

typedef struct table_entry {
    uint64_t tag;
    uint64_t facts;
} table_entry;

typedef struct table_bucket {
    table_entry ways[TABLE_WAYS];
} table_bucket;

/* Zeroed apart from `memory` and `most_blocks`, it is empty. */
typedef struct transposition_table {
    heap *memory;
    size_t most_blocks;
    LIST(table_bucket *) blocks;
    size_t block_mask; /* one less than the count, rounded up to a power of two */
    size_t filled;
    uint32_t until_growth; /* in stores */
    uint32_t age;
} transposition_table;

/* One side of a state's score. */
typedef struct bound {
    score value;
    bool proven; /* otherwise it rests on a guess, where a search was cut short */
} bound;

/* What a search of one state found. Plies count from that state. */
typedef struct table_record {
    bound found;
    bool upper;
    /* From 1: if proven, the bits in the count of nodes that it took; otherwise the depth. */
    uint32_t effort;
    uint32_t move; /* the place, in the search's order, of the move that made a lower bound */
} table_record;

/* It will take at most `most_bytes`, and less if the heap refuses. Allocates nothing yet. */
void table_init(transposition_table *table, heap *memory, uint64_t most_bytes);
void table_free(transposition_table *table);
/* Makes all present entries the first to be replaced. */
void table_grow_older(transposition_table *table);
void table_store(transposition_table *table, uint64_t hash, const table_record *record);

/* Needs a block. */
static inline table_bucket *table_bucket_of(const transposition_table *table, uint64_t hash)
{
    size_t block = (size_t)(hash >> TABLE_BUCKET_BITS) & table->block_mask;
    if (block >= table->blocks.count) block &= table->block_mask >> 1;
    return &table->blocks.items[block][hash % TABLE_BUCKETS];
}

static inline void table_prefetch(const transposition_table *table, uint64_t hash)
{
    if (table->blocks.count) PREFETCH(table_bucket_of(table, hash));
}

static inline score table_entry_score(const table_entry *entry)
{
    return (score)(entry->facts >> FACT_SCORE_SHIFT) - SCORE_INFINITE / 2;
}

/* Whether the table tells if a state `ply` plies from the root scores at least `target`, by a proof
 * or by a search of at least `depth`. If not, it may still set `move`, the one to try first. */
static inline bool table_settles(const transposition_table *table, uint64_t hash, score target,
                                 uint32_t ply, uint32_t depth, bound *found, uint32_t *move)
{
    if (!table->blocks.count) return false;
    const table_entry *ways = table_bucket_of(table, hash)->ways;
    bool settled = false;
    for (const table_entry *entry = ways; entry < ways + TABLE_WAYS; entry++) {
        uint32_t effort = entry->tag & TAG_EFFORT;
        if ((entry->tag ^ hash) >= TABLE_BUCKETS || !effort) continue;
        bool upper = entry->tag & TAG_UPPER;
        bool proven = entry->tag & TAG_PROVEN;
        score value = score_delayed(table_entry_score(entry), ply);
        if (!upper) *move = entry->facts & FACT_MOVE_MASK;
        if (upper != (value < target) || (!proven && effort < depth)) continue;
        *found = (bound){value, proven};
        if (proven) return true;
        settled = true;
    }
    return settled;
}

#endif
