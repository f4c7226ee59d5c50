/* The transposition table: bounds on the scores of states that were searched before.
 *
 * It is a cache, so any entry may be dropped. A state is known by its 64-bit hash, all of which is
 * kept: ten bits by the bucket's place in its block, the rest in the entry. That is exact for
 * states of at most 8 bytes, whose hash is one-to-one. A longer state is taken for another with a
 * chance of about (entries in the table) / 2^64 at each look-up. */
#ifndef FERRY_SEARCH_GAME_TRANSPOSITION_H
#define FERRY_SEARCH_GAME_TRANSPOSITION_H

#include "base/list.h"
#include "search/game/score.h"

enum {
    TT_WAYS = 4,
    TT_BUCKET_BITS = 10,
    TT_BUCKETS = 1 << TT_BUCKET_BITS, /* in a block */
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

typedef struct tt_entry {
    uint64_t tag;
    uint64_t facts;
} tt_entry;

typedef struct tt_bucket {
    tt_entry ways[TT_WAYS];
} tt_bucket;

typedef struct transposition_table {
    heap *memory;
    size_t most_blocks;
    LIST(tt_bucket *) blocks;
    size_t mask; /* the count of blocks rounded up to a power of two, less one */
    uint32_t age;
    bool is_frugal; /* it would rather lose cheap entries than grow */
    uint64_t stores;
    int64_t costly_entries;
} transposition_table;

/* One side of a state's score. */
typedef struct score_bound {
    score value;
    bool proven; /* otherwise it rests on a guess, where a search was cut short */
} score_bound;

/* What a search of one state found. Plies count from that state. */
typedef struct tt_record {
    score_bound found;
    bool upper;
    /* From 1: if proven, the bits in the count of nodes that it took; otherwise the depth. */
    uint32_t effort;
    uint32_t move; /* the place, in the search's order, of the move that made a lower bound */
} tt_record;

/* It will take at most `most_bytes`, and less if the heap refuses. Allocates nothing yet. */
void tt_init(transposition_table *table, heap *memory, uint64_t most_bytes, bool is_frugal);
void tt_free(transposition_table *table);
/* Makes all present entries the first to be replaced. */
void tt_age(transposition_table *table);
void tt_store(transposition_table *table, uint64_t hash, const tt_record *record);

/* NULL while there is no block. */
static inline tt_bucket *tt_bucket_of(const transposition_table *table, uint64_t hash)
{
    if (!table->blocks.count) return NULL;
    size_t block = (size_t)(hash >> TT_BUCKET_BITS) & table->mask;
    if (block >= table->blocks.count) block &= table->mask >> 1; /* it is not split yet */
    return &table->blocks.items[block][hash % TT_BUCKETS];
}

static inline void tt_prefetch(const transposition_table *table, uint64_t hash)
{
    PREFETCH(tt_bucket_of(table, hash));
}

static inline score tt_entry_score(const tt_entry *entry)
{
    return (score)(entry->facts >> FACT_SCORE_SHIFT) - SCORE_INFINITE / 2;
}

/* Most look-ups find nothing, which this tells with one branch in place of four. */
static inline bool tt_may_hold(const tt_bucket *bucket, uint64_t hash)
{
    uint64_t nearest = UINT64_MAX;
    for (size_t way = 0; way < TT_WAYS; way++) {
        uint64_t difference = bucket->ways[way].tag ^ hash;
        nearest = MIN(nearest, difference);
    }
    return nearest < TT_BUCKETS;
}

/* Whether the table tells if a state `ply` plies from the root scores at least `target`, by a proof
 * or by a search of at least `depth`. If not, it may still set `move`, the hash move. */
static inline bool tt_probe(const transposition_table *table, uint64_t hash, score target,
                            uint32_t ply, uint32_t depth, score_bound *found, uint32_t *move)
{
    const tt_bucket *bucket = tt_bucket_of(table, hash);
    if (!bucket || !tt_may_hold(bucket, hash)) return false;
    bool settled = false;
    for (size_t way = 0; way < TT_WAYS; way++) {
        tt_entry entry = bucket->ways[way];
        uint32_t effort = entry.tag & TAG_EFFORT;
        if ((entry.tag ^ hash) >= TT_BUCKETS || !effort) continue;
        bool upper = entry.tag & TAG_UPPER;
        bool proven = entry.tag & TAG_PROVEN;
        score value = score_delayed(tt_entry_score(&entry), ply);
        if (!upper) *move = entry.facts & FACT_MOVE_MASK;
        if (upper != (value < target) || (!proven && effort < depth)) continue;
        *found = (score_bound){value, proven};
        if (proven) return true;
        settled = true;
    }
    return settled;
}

#endif
