#include "base/heap.h"

#include "base/compiler.h"
#include "base/error.h"
#include "base/platform.h"
#include "base/sized.h"

#include <string.h>

enum {
    LARGEST_SLAB = 4 * PLATFORM_HUGE_PAGE,
    SMALL_PAGE = 4096,
    WARM_BLOCKS = 12,  /* more than a search takes in a millisecond */
    SLAB_SHARE = 4,    /* a new slab is this fraction of all that is in use */
    RESERVE_SHARE = 16 /* this fraction of the cap is kept from blocks, to report an answer in */
};

struct slab {
    slab *next;
    void *bytes;
    size_t size;
};

static void lock(heap *memory)
{
    while (shared_exchange(&memory->busy, 1)) RELAX();
}

static void unlock(heap *memory)
{
    shared_store(&memory->busy, 0);
}

static void count_use(heap *memory, size_t old_size, size_t new_size)
{
    assert(old_size <= memory->used);
    memory->used = memory->used - old_size + new_size;
    memory->peak = MAX(memory->peak, memory->used);
}

bool heap_refuse(heap *memory, heap_refusal cause)
{
    shared_store(&memory->refusal, (int32_t)cause);
    return false;
}

ferry_code heap_report(const heap *memory, ferry_error *error)
{
    const heap_refusal cause = (heap_refusal)shared_load(&memory->refusal);
    switch (cause) {
    case HEAP_AT_CAP:
        return error_set(error, FERRY_NO_MEMORY, "out of memory: the cap of %llu bytes is reached",
                         (unsigned long long)memory->cap);
    case HEAP_HOST_REFUSED:
        return error_set(error, FERRY_NO_MEMORY, "out of memory: the allocator has no more");
    case HEAP_TOO_LARGE:
        return error_set(error, FERRY_NO_MEMORY, "out of memory: a table is too large to address");
    default: return error_set(error, FERRY_SYSTEM, "a fault in Ferry: a call failed with no cause");
    }
}

static bool fits_cap(heap *memory, size_t more)
{
    return more <= memory->cap - memory->used || heap_refuse(memory, HEAP_AT_CAP);
}

static void *ask_host(heap *memory, void *block, size_t old_size, size_t new_size)
{
    if (new_size > old_size && !fits_cap(memory, new_size - old_size)) return NULL;
    void *result = memory->host.reallocate(memory->host.user, block, old_size, new_size);
    if (result || !new_size)
        count_use(memory, old_size, new_size);
    else
        heap_refuse(memory, HEAP_HOST_REFUSED);
    return result;
}

static void release_slabs(heap *memory)
{
    while (memory->slabs) {
        slab *first = memory->slabs;
        memory->slabs = first->next;
        ask_host(memory, first->bytes, first->size, 0);
        ask_host(memory, first, sizeof *first, 0);
    }
    memory->uncut_size = 0;
    memory->free_blocks = memory->warming = NULL;
    memory->free_count = 0;
}

void *heap_open_handle(const ferry_host *host, uint64_t cap, size_t size, ferry_error *error)
{
    heap first = {.cap = cap ? cap : UINT64_MAX};
    if (!sized_read(&first.host, sizeof first.host, host, "ferry_host", error)) return NULL;
    if (!first.host.reallocate) first.host.reallocate = platform_reallocate;
    if (!first.host.clock) first.host.clock = platform_clock;
    heap *handle = heap_allocate(&first, size);
    if (!handle) {
        heap_report(&first, error);
        return NULL;
    }
    memcpy(handle, &first, sizeof first);
    return handle;
}

void heap_close_handle(heap *memory, size_t size)
{
    release_slabs(memory);
    memory->host.reallocate(memory->host.user, memory, size, 0);
}

void *heap_resize(heap *memory, void *block, size_t old_size, size_t new_size)
{
    lock(memory);
    void *result = ask_host(memory, block, old_size, new_size);
    if (!result && new_size && memory->slabs && !memory->blocks_out) {
        release_slabs(memory);
        result = ask_host(memory, block, old_size, new_size);
    }
    unlock(memory);
    return result;
}

void *heap_allocate(heap *memory, size_t size)
{
    void *block = heap_resize(memory, NULL, 0, size);
    return block ? memset(block, 0, size) : NULL;
}

void heap_free(heap *memory, void *block, size_t size)
{
    if (block) heap_resize(memory, block, size, 0);
}

static size_t next_slab_size(const heap *memory)
{
    uint64_t limit = memory->cap - memory->cap / RESERVE_SHARE;
    uint64_t room = limit > memory->used ? limit - memory->used : 0;
    uint64_t wanted = MAX(memory->used / SLAB_SHARE, (uint64_t)HEAP_BLOCK_SIZE);
    size_t size = (size_t)MIN(MIN(wanted, room), (uint64_t)LARGEST_SLAB);
    return size - size % (size >= PLATFORM_HUGE_PAGE ? PLATFORM_HUGE_PAGE : HEAP_BLOCK_SIZE);
}

static bool is_aligned_by_platform(const heap *memory, size_t size)
{
    return PLATFORM_ALIGNS_LARGE && size >= PLATFORM_HUGE_PAGE &&
           memory->host.reallocate == platform_reallocate;
}

static void *allocate_slab_bytes(heap *memory, size_t size)
{
    if (!is_aligned_by_platform(memory, size)) return ask_host(memory, NULL, 0, size);
    void *bytes = platform_allocate_large(size, !memory->in_short_step);
    if (bytes)
        count_use(memory, 0, size);
    else
        heap_refuse(memory, HEAP_HOST_REFUSED);
    return bytes;
}

void *heap_allocate_large(heap *memory, size_t *size)
{
    if (*size >= PLATFORM_HUGE_PAGE) *size += (0 - *size) % PLATFORM_HUGE_PAGE;
    lock(memory);
    void *bytes = fits_cap(memory, *size) ? allocate_slab_bytes(memory, *size) : NULL;
    unlock(memory);
    return bytes;
}

static bool add_slab(heap *memory)
{
    slab *fresh = ask_host(memory, NULL, 0, sizeof *fresh);
    if (!fresh) return false;
    size_t size = next_slab_size(memory);
    size_t slack = is_aligned_by_platform(memory, size) ? 0 : CACHE_LINE;
    unsigned char *bytes = size ? allocate_slab_bytes(memory, size + slack) : NULL;
    if (!bytes) {
        if (!size) heap_refuse(memory, HEAP_AT_CAP);
        ask_host(memory, fresh, sizeof *fresh, 0);
        return false;
    }
    *fresh = (slab){memory->slabs, bytes, size + slack};
    memory->slabs = fresh;
    memory->uncut = bytes + (0 - (uintptr_t)bytes) % CACHE_LINE;
    memory->uncut_size = size;
    return true;
}

static void *cut_block(heap *memory)
{
    if (!memory->uncut_size && !add_slab(memory)) return NULL;
    memory->uncut += HEAP_BLOCK_SIZE;
    memory->uncut_size -= HEAP_BLOCK_SIZE;
    return memory->uncut - HEAP_BLOCK_SIZE;
}

static void shelve_block(heap *memory, void *block)
{
    *(void **)block = memory->free_blocks;
    memory->free_blocks = block;
    memory->free_count++;
}

void *heap_take_block(heap *memory)
{
    lock(memory);
    void *block = memory->free_blocks;
    if (block) {
        memory->free_blocks = *(void **)block;
        memory->free_count--;
    } else {
        block = memory->warming ? memory->warming : cut_block(memory);
        memory->warming = NULL;
    }
    if (block) memory->blocks_out++;
    unlock(memory);
    return block;
}

void heap_give_block(heap *memory, void *block)
{
    lock(memory);
    assert(memory->blocks_out > 0);
    shelve_block(memory, block);
    memory->blocks_out--;
    unlock(memory);
}

bool heap_warm_page(heap *memory)
{
    if (!memory->warming) {
        if (memory->free_count >= MIN(memory->blocks_out / 2, (size_t)WARM_BLOCKS)) return false;
        memory->warming = cut_block(memory);
        memory->warmed = 0;
        if (!memory->warming) return false;
    }
    memory->warming[memory->warmed] = 0;
    memory->warmed += SMALL_PAGE;
    if (memory->warmed < HEAP_BLOCK_SIZE) return true;
    shelve_block(memory, memory->warming);
    memory->warming = NULL;
    return true;
}

void *heap_take_page(heap *memory, size_t size)
{
    if (size < HEAP_BLOCK_SIZE) return heap_allocate(memory, size);
    void *block = heap_take_block(memory);
    return block ? memset(block, 0, size) : NULL;
}

void heap_give_page(heap *memory, void *page, size_t size)
{
    if (size < HEAP_BLOCK_SIZE)
        heap_free(memory, page, size);
    else if (page)
        heap_give_block(memory, page);
}
