#include "memory.h"

#include "base/compiler.h"

#include <assert.h>
#include <string.h>

void *memory_resize(memory_pool *pool, void *block, size_t old_size, size_t new_size)
{
    assert(block && new_size && old_size <= pool->used);
    if (memory_grains(MIN(old_size, new_size)) <= MEMORY_CLASSES) {
        void *fresh = memory_take(pool, new_size);
        if (!fresh) return NULL;
        memcpy(fresh, block, MIN(old_size, new_size));
        memory_give_back(pool, block, old_size);
        return fresh;
    }
    if (new_size > MEMORY_CAP - (pool->used - old_size)) return NULL;
    memory_header *header =
        realloc((memory_header *)block - 1, memory_grains(new_size) * MEMORY_GRAIN);
    if (!header) return NULL;
    pool->used += new_size - old_size;
    return header + 1;
}

void memory_drain(memory_pool *pool)
{
    assert(pool->used == 0);
    for (size_t i = 0; i <= MEMORY_CLASSES; i++) {
        while (pool->spare[i]) {
            memory_header *header = pool->spare[i];
            pool->spare[i] = header->next_spare;
            free(header);
        }
    }
    pool->kept = 0;
}
