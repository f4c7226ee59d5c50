#include "memory.h"

#include <stdlib.h>
#include <string.h>

enum { LARGEST_KEPT = MEMORY_GRAIN * MEMORY_CLASSES, MOST_KEPT = 1 << 20 };

static size_t grains(size_t size)
{
    return (size + MEMORY_GRAIN - 1) / MEMORY_GRAIN;
}

static void *take(memory_pool *pool, size_t size)
{
    if (size > LARGEST_KEPT) return malloc(size);
    void *block = pool->spare[grains(size)];
    if (!block) return malloc(grains(size) * MEMORY_GRAIN);
    pool->spare[grains(size)] = *(void **)block;
    pool->kept -= grains(size) * MEMORY_GRAIN;
    return block;
}

static void give_back(memory_pool *pool, void *block, size_t size)
{
    if (size > LARGEST_KEPT || pool->kept > MOST_KEPT) {
        free(block);
        return;
    }
    *(void **)block = pool->spare[grains(size)];
    pool->spare[grains(size)] = block;
    pool->kept += grains(size) * MEMORY_GRAIN;
}

static void *move(memory_pool *pool, void *block, size_t old_size, size_t new_size)
{
    if (old_size > LARGEST_KEPT && new_size > LARGEST_KEPT) return realloc(block, new_size);
    void *fresh = take(pool, new_size);
    if (!fresh) return NULL;
    memcpy(fresh, block, old_size < new_size ? old_size : new_size);
    give_back(pool, block, old_size);
    return fresh;
}

void *memory_resize(memory_pool *pool, void *block, size_t old_size, size_t new_size)
{
    if (!block) old_size = 0; /* Lua passes the kind of object there */
    if (new_size == 0) {
        if (block) give_back(pool, block, old_size);
        pool->used -= old_size;
        return NULL;
    }
    if (new_size > MEMORY_CAP - (pool->used - old_size)) return NULL;
    void *fresh = block ? move(pool, block, old_size, new_size) : take(pool, new_size);
    if (fresh) pool->used += new_size - old_size;
    return fresh;
}

void memory_drain(memory_pool *pool)
{
    for (size_t i = 0; i <= MEMORY_CLASSES; i++) {
        while (pool->spare[i]) {
            void *block = pool->spare[i];
            pool->spare[i] = *(void **)block;
            free(block);
        }
    }
    pool->kept = 0;
}
