#include "base/column.h"

enum { PAGE_SIZE_AIMED_AT = 4096 };

static size_t page_size(const column *items)
{
    return items->item_size << items->shift;
}

/* This many pages also come first, as allocations of their own. */
static size_t pages_per_block(const column *items)
{
    return HEAP_BLOCK_SIZE / page_size(items);
}

void column_init(column *items, heap *memory, size_t item_size)
{
    *items = (column){.memory = memory, .item_size = item_size};
    while (page_size(items) * 2 <= PAGE_SIZE_AIMED_AT) items->shift++;
    items->mask = ((size_t)1 << items->shift) - 1;
}

void column_clear(column *items)
{
    if (!items->memory) return;
    size_t per_block = pages_per_block(items);
    for (size_t i = 0; i < per_block && i < items->pages.count; i++)
        heap_free(items->memory, items->pages.items[i], page_size(items));
    for (size_t i = per_block; i < items->pages.count; i += per_block)
        heap_give_block(items->memory, items->pages.items[i]);
    LIST_FREE(items->memory, &items->pages);
    items->count = 0;
}

static unsigned char *next_page(const column *items)
{
    size_t per_block = pages_per_block(items);
    if (items->pages.count < per_block)
        return heap_resize(items->memory, NULL, 0, page_size(items));
    if (items->pages.count % per_block == 0) return heap_take_block(items->memory);
    return LIST_LAST(&items->pages) + page_size(items);
}

bool column_reserve(column *items, size_t wanted)
{
    while (items->pages.count << items->shift < wanted) {
        if (!LIST_RESERVE(items->memory, &items->pages, items->pages.count + 1)) return false;
        unsigned char *page = next_page(items);
        if (!page) return false;
        items->pages.items[items->pages.count++] = page;
    }
    return true;
}
