/* The strongly connected components of a graph whose moves are kept forwards, one at a time, each
 * after all those that it leads to. Tarjan's algorithm, a move at a time. */
#ifndef FERRY_SPACE_COMPONENTS_H
#define FERRY_SPACE_COMPONENTS_H

#include "base/column.h"

typedef struct state_graph state_graph;

typedef struct components {
    column path; /* of the depth-first search */
    column open; /* the ids that it has left and that are not settled; the component is on top */
    size_t size; /* of the component; 0 while there is none */
    uint32_t next_root;
    uint32_t entered;
} components;

void components_init(components *self, heap *memory);
/* Accepts a zeroed one. */
void components_free(components *self);

/* Takes a step towards the next component, for which it borrows the `plies` of unsettled nodes. */
bool components_advance(components *self, state_graph *graph);

/* The states of the component, each after those that it leads to, so far as cycles allow. */
static inline uint32_t components_member(const components *self, size_t index)
{
    return COLUMN_AT(&self->open, uint32_t, self->open.count - self->size + index);
}

/* Moves on, once every member has been marked as settled. */
static inline void components_drop(components *self)
{
    self->open.count -= self->size;
    self->size = 0;
}

#endif
