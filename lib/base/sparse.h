/* A large array of zeros whose pages appear when first used, for tables indexed by rank. */
#ifndef FERRY_BASE_SPARSE_H
#define FERRY_BASE_SPARSE_H

#include "base/heap.h"

typedef struct sparse {
    unsigned char **pages;
    size_t page_count;
    size_t page_size;
    heap *memory;
} sparse;

bool sparse_init(sparse *array, heap *memory, uint64_t size);
/* Accepts a zeroed array. */
void sparse_free(sparse *array);

/* The byte at `offset`; NULL when out of memory. */
static inline void *sparse_at(sparse *array, uint64_t offset)
{
    unsigned char **page = &array->pages[offset / HEAP_BLOCK_SIZE];
    if (!*page) *page = heap_take_page(array->memory, array->page_size);
    return *page ? *page + offset % HEAP_BLOCK_SIZE : NULL;
}

/* The same without allocating: NULL where nothing was written. */
static inline const void *sparse_peek(const sparse *array, uint64_t offset)
{
    const unsigned char *page = array->pages[offset / HEAP_BLOCK_SIZE];
    return page ? page + offset % HEAP_BLOCK_SIZE : NULL;
}

#endif
