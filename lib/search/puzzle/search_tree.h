/* The states that a puzzle search has met, each with the one that it was reached from.
 *
 * States are kept as their representatives under symmetry, and moves are not kept at all. A plan is
 * made by replaying the trail from the true root, so it is in the player's own orientation. */
#ifndef FERRY_SEARCH_PUZZLE_SEARCH_TREE_H
#define FERRY_SEARCH_PUZZLE_SEARCH_TREE_H

#include "search/solver.h"
#include "store/store.h"

typedef struct trail {
    store seen;
    column parents; /* ids; the root is 0 */
} trail;

/* Forgets everything but the solver's root. Accepts a zeroed trail, as trail_free does. */
bool trail_restart(trail *met, const solver *owner);
void trail_free(trail *met);

static inline uint32_t *trail_parent(const trail *met, uint32_t id)
{
    return &COLUMN_AT(&met->parents, uint32_t, id);
}

/* Whether an id from store_add_all is new. If so, its parent is pushed next. */
static inline bool trail_is_new(const trail *met, uint32_t id)
{
    return id == met->parents.count;
}

/* Makes the way to `goal` the solver's finding, not yet called optimal. */
bool trail_publish(const trail *met, solver *owner, uint32_t goal);
/* The same for a way that leaves the trail at `last`. `rest` holds its later states, goal first. */
bool trail_publish_beyond(const trail *met, solver *owner, uint32_t last, const moves *rest);

#endif
