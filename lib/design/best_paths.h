/* The best solutions of a level: their cost, their number and their difficulty. It looks only at
 * the nodes within par, and expands those that it needs. */
#ifndef FERRY_DESIGN_BEST_PATHS_H
#define FERRY_DESIGN_BEST_PATHS_H

#include "base/queue.h"
#include "design/level_graph.h"

/* The best ways on from a node. Logarithms keep long solutions in range. */
typedef struct onward_paths {
    uint64_t count; /* stops at FERRY_MAX_SOLUTIONS */
    double log2_count;
    /* That a guessing player takes one. Where it is in doubt whether a move tempts, the first
     * supposes that it does not, and the second that it does. */
    double log2_best_chance, log2_worst_chance;
} onward_paths;

typedef struct best_paths {
    level_graph *graph;
    int64_t most_cost;
    queue open;
    column labels;  /* by node: the least cost, and then moves, from the start */
    column settled; /* the nodes within par, in order, with their onward paths */
    bool has_par;
    queue_key par;
    bool is_searching;
    size_t uncounted; /* of the settled nodes, which are counted from the last to the first */
} best_paths;

/* Some solution must cost at most `most_cost`. Freeing is needed after a failure too, and accepts a
 * zeroed one. */
bool best_paths_begin(best_paths *paths, level_graph *graph, int64_t most_cost);
void best_paths_free(best_paths *paths);
bool best_paths_step(best_paths *paths, step_budget *budget);

static inline bool best_paths_are_done(const best_paths *paths)
{
    return !paths->is_searching && paths->uncounted == 0;
}

/* These two are for when it is done. Counting again narrows the difficulty, once the graph's
 * breadth-first search has gone deeper. */
const onward_paths *best_paths_from_start(const best_paths *paths);
void best_paths_count_again(best_paths *paths);

#endif
