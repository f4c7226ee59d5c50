/* A four-way transposition table that replaces the entry that took least effort, older ones first.
 *
 * It doubles when half full, by linear hashing (Litwin, 1980): a new block takes over half the
 * entries of one old block. So growth comes in pieces of a few microseconds, and stops at any size.
 *
 * With a quick model, a look-up that misses the processor's caches costs more than searching a few
 * states again. So past a small size, a frugal table grows only for entries that cost much. */
#include "search/game/transposition.h"

enum {
    BLOCK_ENTRIES = TT_BUCKETS * TT_WAYS,
    STORES_PER_GROWTH = 256,
    SMALL_TABLE_BLOCKS = 8, /* 512 KB */
    COSTLY_PROOF = 6,       /* as effort: 32 nodes */
    COSTLY_DEPTH = 4,
    WORTH_OF_YOUTH = 8 /* as effort */
};

_Static_assert(TT_BUCKETS * sizeof(tt_bucket) == HEAP_BLOCK_SIZE, "buckets fill a block");

void tt_init(transposition_table *table, heap *memory, uint64_t most_bytes, bool is_frugal)
{
    *table = (transposition_table){.memory = memory,
                                   .is_frugal = is_frugal,
                                   .most_blocks = (size_t)(most_bytes / HEAP_BLOCK_SIZE)};
}

void tt_free(transposition_table *table)
{
    for (size_t i = 0; i < table->blocks.count; i++)
        heap_give_block(table->memory, table->blocks.items[i]);
    LIST_FREE(table->memory, &table->blocks);
}

void tt_age(transposition_table *table)
{
    table->age = (table->age + 1) & FACT_AGE_MASK;
}

/* Moves the entries whose hash has `bit` from `old` to `fresh`, and clears the rest of `fresh`. */
static void split_block(tt_bucket *old, tt_bucket *fresh, uint64_t bit)
{
    for (size_t i = 0; i < TT_BUCKETS; i++) {
        for (size_t way = 0; way < TT_WAYS; way++) {
            tt_entry entry = old[i].ways[way];
            uint64_t leaves = entry.tag & bit ? UINT64_MAX : 0;
            fresh[i].ways[way] = (tt_entry){entry.tag & leaves, entry.facts & leaves};
            old[i].ways[way] = (tt_entry){entry.tag & ~leaves, entry.facts & ~leaves};
        }
    }
}

/* A doubling runs to its end, since until then the blocks that were not split are twice as crowded
 * as the rest. */
static bool wants_block(const transposition_table *table)
{
    size_t count = table->blocks.count;
    uint64_t entries = (uint64_t)count * BLOCK_ENTRIES;
    if (count >= table->most_blocks) return false;
    if (count & (count - 1)) return true;
    return count < SMALL_TABLE_BLOCKS ? table->stores > entries / 2
                                      : table->costly_entries > (int64_t)(entries / 2);
}

static void grow(transposition_table *table)
{
    size_t count = table->blocks.count;
    if (!LIST_RESERVE(table->memory, &table->blocks, count + 1)) return;
    tt_bucket *fresh = heap_take_block(table->memory);
    if (!fresh) return;
    table->blocks.items[table->blocks.count++] = fresh;
    if (count > table->mask) table->mask = table->mask * 2 + 1;
    size_t half = table->mask / 2 + 1;
    if (count == 0)
        memset(fresh, 0, HEAP_BLOCK_SIZE);
    else
        split_block(table->blocks.items[count - half], fresh, (uint64_t)half << TT_BUCKET_BITS);
}

static bool is_costly(const transposition_table *table, uint64_t tag)
{
    if (!table->is_frugal) return (tag & TAG_EFFORT) != 0;
    return (tag & TAG_EFFORT) >= (tag & TAG_PROVEN ? COSTLY_PROOF : COSTLY_DEPTH);
}

static uint32_t worth_of(const transposition_table *table, tt_entry entry)
{
    uint32_t effort = entry.tag & TAG_EFFORT;
    bool young = (entry.facts >> FACT_MOVE_BITS & FACT_AGE_MASK) == table->age;
    return effort + (uint32_t)(young & (effort != 0)) * WORTH_OF_YOUTH;
}

/* The entry of the same state and kind, or else the one that is cheapest to lose. Which one that is
 * cannot be predicted, so it is found without branches. */
static tt_entry *place_for(const transposition_table *table, tt_bucket *bucket, uint64_t tag)
{
    uint32_t least = UINT32_MAX;
    for (uint32_t way = 0; way < TT_WAYS; way++) {
        tt_entry entry = bucket->ways[way];
        uint32_t is_other = (entry.tag ^ tag) > TAG_EFFORT;
        uint32_t rank = is_other * (worth_of(table, entry) + 1) * TT_WAYS + way;
        least = MIN(least, rank);
    }
    return &bucket->ways[least % TT_WAYS];
}

void tt_store(transposition_table *table, uint64_t hash, const tt_record *record)
{
    assert(record->effort > 0);
    if ((++table->stores % STORES_PER_GROWTH == 0 || !table->blocks.count) && wants_block(table))
        grow(table);
    tt_bucket *bucket = tt_bucket_of(table, hash);
    if (!bucket) return;
    uint64_t tag = (hash - hash % TT_BUCKETS) | (record->upper ? TAG_UPPER : 0U) |
                   (record->found.proven ? TAG_PROVEN : 0U) | MIN(record->effort, TAG_EFFORT);
    uint64_t facts = (uint64_t)(record->found.value + SCORE_INFINITE / 2) << FACT_SCORE_SHIFT |
                     table->age << FACT_MOVE_BITS |
                     (record->move <= FACT_MOVE_MASK ? record->move : 0);
    tt_entry *place = place_for(table, bucket, tag);
    table->costly_entries += is_costly(table, tag) - is_costly(table, place->tag);
    *place = (tt_entry){tag, facts};
}
