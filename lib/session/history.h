/* The states that the player has been in, and how many of them are known to be solvable.
 *
 * Each follows from the one before by a move, so the solvable ones come first, and the place where
 * the puzzle became dead can be found by bisection. */
#ifndef FERRY_SESSION_HISTORY_H
#define FERRY_SESSION_HISTORY_H

#include "search/result.h"

typedef struct history {
    model_context *ctx;
    byte_list bytes;
    LIST(size_t) offsets;  /* of each state; the last is where the player is */
    size_t solvable;       /* states before this index are solvable */
    size_t first_dead;     /* and those from this one on are not; SIZE_MAX if none is known */
    uint32_t dead_assumes; /* what the proof for that one rests on */
} history;

void history_free(history *past);

/* Makes sure that one history_push, or history_restart, cannot fail. */
bool history_reserve(history *past);
void history_restart(history *past, const void *state);
void history_push(history *past, const void *state);
void history_pop(history *past);

/* The index of the player's state, which is also the number of moves made. */
static inline size_t history_now(const history *past)
{
    return past->offsets.count - 1;
}

static inline const void *history_state(const history *past, size_t index)
{
    return past->bytes.items + past->offsets.items[index];
}

static inline bool history_is_dead(const history *past)
{
    return past->first_dead != SIZE_MAX;
}

void history_record(history *past, size_t index, const search_result *found);
/* As ferry_answer's `undo`. */
int64_t history_undo_count(const history *past);
/* The state whose verdict narrows that down most, while it is -1. */
size_t history_probe(const history *past);

#endif
