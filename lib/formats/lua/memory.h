/* An interpreter's memory: capped, with small blocks kept for reuse. A search makes and drops a few
 * small tables for every state, in bursts that are too long for malloc's own caches. */
#ifndef FERRY_LUA_MEMORY_H
#define FERRY_LUA_MEMORY_H

#include <stddef.h>

enum {
    MEMORY_GRAIN = 16,
    MEMORY_CLASSES = 32,   /* sizes of block that are kept, in grains */
    MEMORY_CAP = 256 << 20 /* bytes */
};

typedef struct memory_pool {
    size_t used; /* by live blocks */
    size_t kept; /* by the blocks in `spare` */
    void *spare[MEMORY_CLASSES + 1];
} memory_pool;

/* As Lua's allocators do: frees if `new_size` is 0, and returns NULL if it cannot allocate. */
void *memory_resize(memory_pool *pool, void *block, size_t old_size, size_t new_size);
/* Frees the blocks that were kept. */
void memory_drain(memory_pool *pool);

#endif
