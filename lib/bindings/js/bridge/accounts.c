/* Counts the bytes that are allocated, by Ferry, Lua and Jansson alike. The linker's --wrap sends
 * their calls here, and sets the names. */
#include "bridge.h"

#include <malloc.h>

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);
void __real_free(void *block);

static size_t bytes_held;

EXPORT(bytesHeld) size_t bridge_bytes_held(void)
{
    return bytes_held;
}

static void *counted(void *block)
{
    bytes_held += malloc_usable_size(block);
    return block;
}

EXPORT(malloc) void *__wrap_malloc(size_t size)
{
    return counted(__real_malloc(size));
}

void *__wrap_calloc(size_t count, size_t size)
{
    return counted(__real_calloc(count, size));
}

void *__wrap_realloc(void *block, size_t size)
{
    const size_t before = malloc_usable_size(block);
    void *moved = __real_realloc(block, size);
    if (moved) bytes_held -= before;
    return counted(moved);
}

EXPORT(free) void __wrap_free(void *block)
{
    bytes_held -= malloc_usable_size(block);
    __real_free(block);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
