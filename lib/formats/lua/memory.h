/* An interpreter's memory: capped, with small blocks kept for reuse. A search makes and drops a few
 * small tables for every state, in bursts that are too long for malloc's own caches.
 *
 * Each block has a serial number before it, which tells the order in which objects were made. */
#ifndef FERRY_LUA_MEMORY_H
#define FERRY_LUA_MEMORY_H

#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

enum {
    MEMORY_GRAIN = 16,
    MEMORY_CLASSES = 32, /* sizes of block that are kept, in grains */
    MEMORY_MOST_KEPT = 1 << 20,
    MEMORY_CAP = 256 << 20
};

typedef union memory_header {
    uint64_t serial;
    union memory_header *next_spare;
} memory_header;

typedef struct memory_pool {
    size_t used; /* by live blocks */
    size_t kept; /* by the blocks in `spare` */
    uint64_t serial;
    memory_header *spare[MEMORY_CLASSES + 1];
} memory_pool;

static inline size_t memory_grains(size_t size)
{
    return (size + sizeof(memory_header) + MEMORY_GRAIN - 1) / MEMORY_GRAIN;
}

static inline uint64_t memory_serial(const void *block)
{
    return ((const memory_header *)block)[-1].serial;
}

/* NULL if it would pass the cap, or malloc fails. */
static inline void *memory_take(memory_pool *pool, size_t size)
{
    if (size > MEMORY_CAP - pool->used) return NULL;
    const size_t grains = memory_grains(size);
    memory_header *header = grains <= MEMORY_CLASSES ? pool->spare[grains] : NULL;
    if (header) {
        pool->spare[grains] = header->next_spare;
        pool->kept -= grains * MEMORY_GRAIN;
    } else {
        header = malloc(grains * MEMORY_GRAIN);
        if (!header) return NULL;
    }
    pool->used += size;
    header->serial = ++pool->serial;
    return header + 1;
}

static inline void memory_give_back(memory_pool *pool, void *block, size_t size)
{
    memory_header *header = (memory_header *)block - 1;
    const size_t grains = memory_grains(size);
    pool->used -= size;
    if (grains > MEMORY_CLASSES || pool->kept > MEMORY_MOST_KEPT) {
        free(header);
        return;
    }
    header->next_spare = pool->spare[grains];
    pool->spare[grains] = header;
    pool->kept += grains * MEMORY_GRAIN;
}

/* As realloc, for sizes above 0. */
void *memory_resize(memory_pool *pool, void *block, size_t old_size, size_t new_size);
/* Frees the blocks that were kept. */
void memory_drain(memory_pool *pool);

#endif
