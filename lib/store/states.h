/* A sequence of states, numbered from 0, that never move. States of a fixed size lie side by side;
 * those that vary lie in an arena, with a pointer to each. */
#ifndef FERRY_STORE_STATES_H
#define FERRY_STORE_STATES_H

#include "base/column.h"
#include "model/context.h"

typedef struct state_list {
    column items;
    size_t fixed_size;
    LIST(unsigned char *) arena; /* blocks */
    size_t arena_used;           /* of the last */
} state_list;

void states_init(state_list *states, const model_context *ctx);
/* Gives back its memory and leaves it empty. Accepts a zeroed list. */
void states_clear(state_list *states);

bool states_push_variable(state_list *states, const void *state);

/* In these two, `size` is the list's fixed size, passed so that it can be a constant. */
SPECIALISED const void *states_item(const state_list *states, size_t id, size_t size)
{
    if (size) return column_item(&states->items, id, size);
    return COLUMN_AT(&states->items, const void *, id);
}

SPECIALISED bool states_push(state_list *states, const void *state, size_t size)
{
    if (!size) return states_push_variable(states, state);
    void *copy = column_push(&states->items);
    if (copy) memcpy(copy, state, size);
    return copy != NULL;
}

static inline const void *states_at(const state_list *states, size_t id)
{
    return states_item(states, id, states->fixed_size);
}

/* Gives `function(arguments..., size)`, with a constant size for the commonest states. */
#define WITH_STATE_SIZE(size, function, ...)    \
    ((size) == 4    ? function(__VA_ARGS__, 4)  \
     : (size) == 8  ? function(__VA_ARGS__, 8)  \
     : (size) == 16 ? function(__VA_ARGS__, 16) \
                    : function(__VA_ARGS__, size))

#endif
