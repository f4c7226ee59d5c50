/* Plan neighbourhood graph search (Nakhost and Müller, 2010): expands the states around a plan, so
 * that the graph's cheapest path takes any shortcut among them. This version goes breadth first
 * from all the plan's states at once, and only forwards. Where moves can be undone, that finds the
 * edges back to the plan as well. */
#ifndef FERRY_SEARCH_PUZZLE_NEIGHBOURHOOD_H
#define FERRY_SEARCH_PUZZLE_NEIGHBOURHOOD_H

#include "search/puzzle/search_graph.h"

typedef struct neighbourhood_search {
    column reached; /* ids, in order */
    size_t next, limit;
    uint32_t visit;
} neighbourhood_search;

/* Will expand `size` states for each of the plan's. The graph must have a goal. Both accept a
 * zeroed search. */
bool neighbourhood_start(neighbourhood_search *self, uint32_t size, search_graph *graph);
void neighbourhood_free(neighbourhood_search *self);

/* Whether it has expanded every state that the root leads to. */
static inline bool neighbourhood_is_whole(const neighbourhood_search *self)
{
    return self->next == self->reached.count;
}

static inline bool neighbourhood_is_done(const neighbourhood_search *self)
{
    return self->next == self->limit || neighbourhood_is_whole(self);
}

/* Expands one state, or passes several that the graph has expanded already. */
bool neighbourhood_step(neighbourhood_search *self, search_graph *graph);

#endif
