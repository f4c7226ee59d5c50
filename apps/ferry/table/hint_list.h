/* Every hint of a solved space, as text. */
#ifndef HINT_LIST_H
#define HINT_LIST_H

#include <ferry/space.h>

#include <stdbool.h>

typedef struct hint_entry {
    char *state;      /* owns the move's text too */
    const char *move; /* the name of a best move */
} hint_entry;

/* The entries are valid UTF-8, and their states are distinct and in strcmp order. */
typedef struct hint_list {
    hint_entry *entries;
    size_t count;
    uint64_t memory; /* the bytes that it may still take; set this first */
    double deadline; /* on platform_clock, or 0 for none; set this first */
} hint_list;

/* The space must be solved, complete and without symmetry. Fails if two states have one text but
 * different hints. Call hint_list_free even after a failure. */
bool hint_list_fill(hint_list *list, ferry_space *space, ferry_error *error);
void hint_list_free(hint_list *list);
/* Takes `size` bytes from what is left of `memory`, and allocates them. */
void *hint_list_allocate(hint_list *list, size_t size, ferry_error *error);

#endif
