#include "base/list.h"

#include "base/compiler.h"

#include <string.h>

enum { FIRST_CAPACITY = 8 };

/* `items` is the address of a pointer of any type, so that pointer is moved with memcpy. */
bool list_grow(heap *memory, void *items, size_t *capacity, size_t item_size, size_t wanted)
{
    size_t grown = MAX(MAX(wanted, *capacity * 2), (size_t)FIRST_CAPACITY);
    if (grown > SIZE_MAX / 2 / item_size) return heap_refuse(memory, HEAP_TOO_LARGE);
    void *block = NULL;
    memcpy(&block, items, sizeof block);
    block = heap_resize(memory, block, *capacity * item_size, grown * item_size);
    if (!block) return false;
    memcpy(items, &block, sizeof block);
    *capacity = grown;
    return true;
}
