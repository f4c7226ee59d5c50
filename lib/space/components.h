/* The strongly connected components of a directed graph, one at a time, each after all those that
 * it leads to. */
#ifndef FERRY_SPACE_COMPONENTS_H
#define FERRY_SPACE_COMPONENTS_H

#include "base/column.h"
#include "base/sparse.h"

/* Gives the target of a node's first edge from `*edge` on, and moves `*edge` past it. False if
 * there is none. */
typedef bool edge_reader(const void *graph, uint32_t id, uint32_t *edge, uint32_t *target);

typedef struct components {
    const void *graph;
    edge_reader *next_edge;
    size_t node_count;
    sparse ranks; /* by id: 0 until visited, then the order of the visit, from 1 */
    column path;  /* of the depth-first search */
    column open;  /* the ids that it has left and that are in no finished component */
    size_t size;  /* of the component, which is on top of `open`; 0 while there is none */
    uint32_t next_root;
    uint32_t visited;
} components;

/* Freeing is needed after a failure too, and accepts a zeroed search. */
bool components_init(components *self, heap *memory, const void *graph, edge_reader *next_edge,
                     size_t node_count);
void components_free(components *self);

/* Enters or leaves one node, which may complete a component. */
bool components_advance(components *self);

/* The component's nodes come each after those that it leads to, so far as cycles allow. */
static inline uint32_t components_member(const components *self, size_t index)
{
    return COLUMN_AT(&self->open, uint32_t, self->open.count - self->size + index);
}

/* Call it for each member in order, and the search can go on after the last. It takes one member at
 * a time since a component may be too large for one step's budget. Gives the member. */
uint32_t components_finish_member(components *self, size_t index);

static inline bool components_are_done(const components *self)
{
    return self->graph && self->next_root == self->node_count && !self->path.count && !self->size;
}

#endif
