/* A growing array in pages, for what is kept for each state or move. Items never move, and growing
 * takes constant time.
 *
 * A page holds a power of two of items, so finding one is a shift and a mask. Pages are a few
 * kilobytes: the first few come straight from the allocator, which keeps small searches small, and
 * the rest are cut from the heap's blocks. */
#ifndef FERRY_BASE_COLUMN_H
#define FERRY_BASE_COLUMN_H

#include "base/list.h"

typedef struct column {
    LIST(unsigned char *) pages;
    size_t count;
    size_t item_size;
    size_t mask;
    unsigned shift;
    heap *memory;
} column;

/* `item_size` is at most HEAP_BLOCK_SIZE. */
void column_init(column *items, heap *memory, size_t item_size);
/* Gives back its memory and leaves it empty. Accepts a zeroed column. */
void column_clear(column *items);

/* Makes room for `wanted` items in all, without changing the count. */
bool column_reserve(column *items, size_t wanted);

/* `size` is the item size. Passing it lets a constant fold into the address. */
static inline void *column_item(const column *items, size_t index, size_t size)
{
    return items->pages.items[index >> items->shift] + (index & items->mask) * size;
}

#define COLUMN_AT(items, type, index) (*(type *)column_item(items, index, sizeof(type)))

/* Adds an item, not yet written. */
static inline void *column_push(column *items)
{
    if (items->count >> items->shift == items->pages.count &&
        !column_reserve(items, items->count + 1))
        return NULL;
    return column_item(items, items->count++, items->item_size);
}

static inline bool column_push_id(column *items, uint32_t id)
{
    uint32_t *slot = column_push(items);
    if (slot) *slot = id;
    return slot != NULL;
}

#endif
