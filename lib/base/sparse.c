#include "base/sparse.h"

#include "base/compiler.h"

/* 128 GiB of pages; the table of more would itself be slow to clear. */
enum { MOST_PAGES = 1 << 21 };

bool sparse_init(sparse *array, heap *memory, uint64_t size)
{
    *array = (sparse){.memory = memory, .page_size = (size_t)MIN(size, (uint64_t)HEAP_BLOCK_SIZE)};
    uint64_t page_count = size / HEAP_BLOCK_SIZE + 1;
    if (page_count > MOST_PAGES) return heap_refuse(memory, HEAP_TOO_LARGE);
    array->pages = heap_allocate(memory, (size_t)page_count * sizeof *array->pages);
    if (array->pages) array->page_count = (size_t)page_count;
    return array->pages != NULL;
}

void sparse_free(sparse *array)
{
    for (size_t i = 0; i < array->page_count; i++)
        heap_give_page(array->memory, array->pages[i], array->page_size);
    heap_free(array->memory, array->pages, array->page_count * sizeof *array->pages);
    *array = (sparse){0};
}
