/* Storing in the transposition table, and growing it.
 *
 * It grows by linear hashing: a new block takes over half the entries of one old block. So growth
 * comes in pieces of a few microseconds, and stops at any size. */
#include "search/transposition.h"

enum {
    BLOCK_ENTRIES = TABLE_BUCKETS * TABLE_WAYS,
    STORES_PER_GROWTH = 256,
    WORTH_OF_YOUTH = 8 /* as effort */
};

_Static_assert(TABLE_BUCKETS * sizeof(table_bucket) == HEAP_BLOCK_SIZE, "buckets fill a block");

void table_init(transposition_table *table, heap *memory, uint64_t most_bytes)
{
    *table = (transposition_table){.memory = memory,
                                   .most_blocks = (size_t)(most_bytes / HEAP_BLOCK_SIZE)};
}

void table_free(transposition_table *table)
{
    for (size_t i = 0; i < table->blocks.count; i++)
        heap_give_block(table->memory, table->blocks.items[i]);
    LIST_FREE(table->memory, &table->blocks);
}

void table_grow_older(transposition_table *table)
{
    table->age = (table->age + 1) & FACT_AGE_MASK;
}

/* Moves the entries whose hash has `bit` from `old` to `fresh`, and clears the rest of `fresh`. */
static void split_block(table_bucket *old, table_bucket *fresh, uint64_t bit)
{
    static const table_entry empty;
    for (size_t i = 0; i < TABLE_BUCKETS; i++) {
        for (size_t way = 0; way < TABLE_WAYS; way++) {
            table_entry entry = old[i].ways[way];
            bool leaves = entry.tag & bit;
            fresh[i].ways[way] = leaves ? entry : empty;
            old[i].ways[way] = leaves ? empty : entry;
        }
    }
}

/* A doubling starts when half the entries are in use, and runs to its end, since until then the
 * blocks that were not split are twice as crowded as the rest. */
static bool wants_block(const transposition_table *table)
{
    size_t count = table->blocks.count;
    return count < table->most_blocks &&
           (count <= table->block_mask || table->filled > count * (BLOCK_ENTRIES / 2));
}

static void grow(transposition_table *table)
{
    size_t count = table->blocks.count;
    if (!wants_block(table) || !LIST_RESERVE(table->memory, &table->blocks, count + 1)) return;
    table_bucket *fresh = heap_take_block(table->memory);
    if (!fresh) return;
    table->blocks.items[table->blocks.count++] = fresh;
    if (count == 0) {
        memset(fresh, 0, HEAP_BLOCK_SIZE);
        return;
    }
    if (count > table->block_mask) table->block_mask = table->block_mask * 2 + 1;
    size_t half = table->block_mask / 2 + 1;
    split_block(table->blocks.items[count - half], fresh, (uint64_t)half << TABLE_BUCKET_BITS);
}

static uint32_t worth_of(const transposition_table *table, const table_entry *entry)
{
    uint32_t effort = entry->tag & TAG_EFFORT;
    bool young = (entry->facts >> FACT_MOVE_BITS & FACT_AGE_MASK) == table->age;
    return effort && young ? effort + WORTH_OF_YOUTH : effort;
}

/* The entry of the same state and kind, or else the one that is cheapest to lose. */
static table_entry *place_for(const transposition_table *table, table_entry *ways, uint64_t tag)
{
    table_entry *cheapest = ways;
    uint32_t least_worth = UINT32_MAX;
    for (table_entry *entry = ways; entry < ways + TABLE_WAYS; entry++) {
        if ((entry->tag ^ tag) <= TAG_EFFORT) return entry;
        uint32_t worth = worth_of(table, entry);
        cheapest = worth < least_worth ? entry : cheapest;
        least_worth = MIN(worth, least_worth);
    }
    return cheapest;
}

void table_store(transposition_table *table, uint64_t hash, const table_record *record)
{
    if (table->until_growth-- == 0) {
        table->until_growth = STORES_PER_GROWTH;
        grow(table);
    }
    if (!table->blocks.count) return;
    uint64_t tag = (hash - hash % TABLE_BUCKETS) | (record->upper ? TAG_UPPER : 0U) |
                   (record->found.proven ? TAG_PROVEN : 0U) | MIN(record->effort, TAG_EFFORT);
    table_entry *entry = place_for(table, table_bucket_of(table, hash)->ways, tag);
    table->filled += entry->tag == 0;
    entry->tag = tag;
    entry->facts = (uint64_t)(record->found.value + SCORE_INFINITE / 2) << FACT_SCORE_SHIFT |
                   table->age << FACT_MOVE_BITS |
                   (record->move <= FACT_MOVE_MASK ? record->move : 0);
}
