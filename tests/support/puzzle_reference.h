/* The right answers for a random puzzle, by the plainest algorithms and without the library. */
#ifndef TESTS_SUPPORT_PUZZLE_REFERENCE_H
#define TESTS_SUPPORT_PUZZLE_REFERENCE_H

#include "support/random_puzzle.h"

/* A space as it should be. Its arrays are indexed by node, except `order` and `depths`. */
typedef struct reference {
    bool merge;
    int states, moves, solved, lost, cut_count, depth_count;
    int order[PUZZLE_MOST_NODES];
    int depths[PUZZLE_MOST_NODES];
    int id[PUZZLE_MOST_NODES]; /* NOWHERE if not reached */
    int depth[PUZZLE_MOST_NODES];
    bool cut[PUZZLE_MOST_NODES];
    distance to_goal[PUZZLE_MOST_NODES];
} reference;

/* The node that stands for this one. */
static inline int reference_key(bool merge, int node)
{
    return merge ? node & ~1 : node;
}

/* The distance by way of a move. */
distance distance_before(distance after, int64_t weight);
bool distance_less(distance a, distance b);

/* Bellman-Ford, over the moves of the nodes that are `open`. */
void reference_distances(const puzzle *p, const bool *open, bool merge, distance *out);
/* Reads `start`, `flags` and `depth`. */
void reference_explore(const puzzle *p, const ferry_space_options *options, reference *out);
ferry_verdict reference_verdict(const puzzle *p, int node);

#endif
