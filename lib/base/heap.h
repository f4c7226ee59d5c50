/* A handle's memory: the host's allocator behind a cap.
 *
 * Everything that grows with a search is built from blocks of one size, cut from slabs. So no step
 * copies or clears a large array, and a block that one solver gives back is reused by the next
 * without a trip to the system. Slabs go back to the host when the heap closes. */
#ifndef FERRY_BASE_HEAP_H
#define FERRY_BASE_HEAP_H

#include "base/atomic.h"

#include <ferry/base.h>

#include <stdbool.h>

enum { HEAP_BLOCK_SIZE = 64 << 10 };

typedef struct slab slab;

/* Why a request for memory was last turned down. */
typedef enum heap_refusal {
    HEAP_NO_REFUSAL,
    HEAP_AT_CAP,
    HEAP_HOST_REFUSED,
    HEAP_TOO_LARGE /* for a structure to address */
} heap_refusal;

typedef struct heap {
    ferry_host host;
    uint64_t cap;
    uint64_t used;
    uint64_t peak;
    slab *slabs;
    unsigned char *uncut; /* the part of the newest slab that was never handed out */
    size_t uncut_size;
    void *free_blocks; /* each holds a pointer to the next */
    size_t free_count;
    size_t blocks_out;
    unsigned char *warming; /* a block on its way to the free ones, or NULL */
    size_t warmed;          /* its bytes that have been touched */
    /* Huge pages spare each probe of a large table a TLB miss. But the first touch of one can take
     * milliseconds, so they are not asked for during a step that has to fit a frame. */
    bool in_short_step;
    shared_int refusal; /* a heap_refusal */
    shared_int busy;    /* workers share their handle's heap */
} heap;

/* A zeroed handle of `size` bytes whose first member is its own heap. A cap of 0 is none. */
void *heap_open_handle(const ferry_host *host, uint64_t cap, size_t size, ferry_error *error);
void heap_close_handle(heap *memory, size_t size);

/* Every allocation that fails records why, so its callers need only return false. This does the
 * same for a structure that cannot grow any larger, and gives false. */
bool heap_refuse(heap *memory, heap_refusal cause);
/* Writes the last refusal as FERRY_NO_MEMORY. Without one, the failure was Ferry's own fault. */
ferry_code heap_report(const heap *memory, ferry_error *error);

/* Zeroed. */
void *heap_allocate(heap *memory, size_t size);
/* Not zeroed. For a table that is read at random: `size` may be rounded up to whole huge pages. */
void *heap_allocate_large(heap *memory, size_t *size);
/* Leaves `block` alone on failure. New bytes are not zeroed. */
void *heap_resize(heap *memory, void *block, size_t old_size, size_t new_size);
/* Accepts NULL. */
void heap_free(heap *memory, void *block, size_t size);

/* Not zeroed. It starts on a cache line. */
void *heap_take_block(heap *memory);
void heap_give_block(heap *memory, void *block);

/* The system supplies a page when it is first touched, and a whole block's can cost half a frame.
 * This touches one page of a block that a growing search will soon take. Gives false once enough
 * are ready. No worker may be running. */
bool heap_warm_page(heap *memory);

/* Zeroed memory of at most HEAP_BLOCK_SIZE, which is a block when it is that large. */
void *heap_take_page(heap *memory, size_t size);
void heap_give_page(heap *memory, void *page, size_t size);

#endif
