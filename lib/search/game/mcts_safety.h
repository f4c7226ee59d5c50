/* A shallow exact search beside the playouts, so that MCTS does not name a move that loses by
 * force.
 */
#ifndef FERRY_SEARCH_GAME_MCTS_SAFETY_H
#define FERRY_SEARCH_GAME_MCTS_SAFETY_H

#include "search/game/alpha_beta.h"
#include "search/game/mcts_tree.h"

/* Zeroed, it can be freed. */
typedef struct safety_check {
    alpha_beta search;
    moves choices;      /* the root's */
    mcts_node *tested;  /* the root's child under test, or NULL */
    ferry_move refuter; /* the root's move in the place of the last refutation */
    bool has_refuter;
    uint64_t nodes_before; /* of the search, when this root was taken up */
} safety_check;

void safety_init(safety_check *self, model_context *ctx);
void safety_free(safety_check *self);

/* Takes up a root at which a player moves. */
bool safety_begin(safety_check *self, const void *root);

/* The root's child to test next; NULL if none needs it. Fewer than `least_visits` are noise. */
mcts_node *safety_choose(const safety_check *self, const mcts_node *root, uint32_t least_visits);

/* Spends a node on that child, and records in it what a finished test found. */
bool safety_advance(safety_check *self, const mcts_node *root, mcts_node *child,
                    step_budget *budget);

static inline uint64_t safety_nodes(const safety_check *self)
{
    return self->search.nodes - self->nodes_before;
}

#endif
