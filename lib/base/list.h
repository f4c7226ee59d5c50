/* A growing array in one piece, for what stays small: plans, stacks, tables of pages. Growth may
 * move the items. What grows with a search is a column instead. */
#ifndef FERRY_BASE_LIST_H
#define FERRY_BASE_LIST_H

#include "base/heap.h"

/* Declares a list of `type`. Zeroed, it is empty. */
#define LIST(type)                                            \
    struct {                                                  \
        type *items; /* NOLINT(bugprone-macro-parentheses) */ \
        size_t count, capacity;                               \
    }

/* These evaluate their arguments more than once. The first three give false when out of memory. */
#define LIST_RESERVE(memory, list, wanted) \
    ((wanted) <= (list)->capacity ||       \
     list_grow(memory, &(list)->items, &(list)->capacity, LIST_ITEM_SIZE(list), wanted))
#define LIST_RESIZE(memory, list, wanted) \
    (LIST_RESERVE(memory, list, wanted) && ((list)->count = (wanted), true))
#define LIST_PUSH(memory, list, item)                 \
    (LIST_RESERVE(memory, list, (list)->count + 1) && \
     ((list)->items[(list)->count] = (item), (list)->count++, true))
#define LIST_LAST(list) ((list)->items[(list)->count - 1])
#define LIST_FREE(memory, list)                                                         \
    (heap_free(memory, (void *)(list)->items, (list)->capacity * LIST_ITEM_SIZE(list)), \
     (list)->items = NULL, (list)->count = (list)->capacity = 0)
#define LIST_ITEM_SIZE(list) sizeof *(list)->items /* NOLINT(bugprone-*) */

typedef LIST(unsigned char) byte_list;
typedef LIST(uint32_t) id_list;

bool list_grow(heap *memory, void *items, size_t *capacity, size_t item_size, size_t wanted);

#endif
