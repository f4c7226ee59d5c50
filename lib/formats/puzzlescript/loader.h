/* What every stage of opening a game shares: memory, and errors that name a line. */
#ifndef FERRY_PUZZLESCRIPT_LOADER_H
#define FERRY_PUZZLESCRIPT_LOADER_H

#include "base/list.h"

#include "base/compiler.h"

#include <ferry/model_type.h>

typedef struct ps_loader {
    ferry_setup *setup;
    const char *file; /* its name, for messages */
} ps_loader;

/* Each returns false. Line 0 stands for the whole file. */
PRINTF_ARGS(3, 4) bool ps_mistake(const ps_loader *loader, uint32_t line, const char *format, ...);
PRINTF_ARGS(3, 4) bool ps_too_big(const ps_loader *loader, uint32_t line, const char *format, ...);

/* A zeroed array that lasts as the model does; NULL after recording a lack of memory. */
void *ps_allocate(const ps_loader *loader, size_t count, size_t size);
PRINTF_ARGS(2, 3) const char *ps_phrase(const ps_loader *loader, const char *format, ...);

/* LIST_PUSH for a list that lasts as the model does, and so is never freed. */
#define PS_PUSH(loader, list, item)                                                        \
    (((list)->count < (list)->capacity ||                                                  \
      ps_grow(loader, (void *)&(list)->items, &(list)->capacity, LIST_ITEM_SIZE(list))) && \
     ((list)->items[(list)->count] = (item), (list)->count++, true))

bool ps_grow(const ps_loader *loader, void *items, size_t *capacity, size_t item_size);

/* Consecutive items of some list. */
typedef struct ps_span {
    uint32_t first, end;
} ps_span;

#endif
