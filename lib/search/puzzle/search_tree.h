/* The states that a puzzle search has generated, each with the one that it was reached from.
 *
 * States are kept as their representatives under symmetry, and moves are not kept at all. A plan is
 * made by replaying a path from the true root, so it is in the player's own orientation. */
#ifndef FERRY_SEARCH_PUZZLE_SEARCH_TREE_H
#define FERRY_SEARCH_PUZZLE_SEARCH_TREE_H

#include "search/solver.h"
#include "store/store.h"

typedef struct search_tree {
    store seen;
    column parents; /* ids; the root is 0 */
} search_tree;

/* Forgets everything but `root`. Accepts a zeroed tree, as search_tree_free does. */
bool search_tree_restart(search_tree *tree, const solver *owner, const void *root);
void search_tree_free(search_tree *tree);

static inline uint32_t *search_tree_parent(const search_tree *tree, uint32_t id)
{
    return &COLUMN_AT(&tree->parents, uint32_t, id);
}

/* Whether an id from store_add_all is new. If so, its parent is pushed next. */
static inline bool search_tree_is_new(const search_tree *tree, uint32_t id)
{
    return id == tree->parents.count;
}

/* Makes the path to `goal` the solver's result, not yet called optimal. */
bool search_tree_publish(const search_tree *tree, solver *owner, uint32_t goal);
/* The same for a path that leaves the tree at `last`. `rest` holds its later states. */
bool search_tree_publish_beyond(const search_tree *tree, solver *owner, uint32_t last,
                                const moves *rest);

/* Adds a state to such a list. */
bool moves_append(moves *path, const void *state);

/* The index of the cheapest move to a state that `target` stands for; the count if there is none.
 */
size_t cheapest_move_to(const moves *successors, const void *target);
/* Plays that move from `walker`, and adds it to `plan`. `successors` is working room. */
bool plan_extend(search_result *plan, moves *successors, void *walker, const void *target);

#endif
