/* One iteration of IDA*: a depth-first search below each leaf of A*, shared among the threads. */
#ifndef FERRY_SEARCH_PUZZLE_IDASTAR_ITERATION_H
#define FERRY_SEARCH_PUZZLE_IDASTAR_ITERATION_H

#include "search/puzzle/astar.h"
#include "search/puzzle/depth_first.h"

typedef struct ida_iteration {
    astar *frontier;
    column leaves; /* ids in the A* search, in the order in which they are taken */
    f_bound limit;
    dfs *workers;        /* one for each worker */
    step_budget *budget; /* of the run; only the calling thread touches it */
    char apart[CACHE_LINE];
    shared_int halt; /* read at every node, so it has a cache line to itself */
    char apart_again[CACHE_LINE];
    shared_int taken;          /* leaves */
    shared_int nodes_to_claim; /* in this run */
} ida_iteration;

/* Closing is needed after a failure too, and accepts a zeroed iteration. */
bool iteration_open(ida_iteration *self, astar *frontier);
void iteration_close(ida_iteration *self);
/* Drops the leaves and the depth-first searches, for the next iteration. */
void iteration_reset(ida_iteration *self);

/* Visits up to `most` states, on every thread if `shared`. A goal ends the run, and becomes the
 * solver's plan if it is better. */
bool iteration_run(ida_iteration *self, step_budget *budget, uint64_t most, bool shared);
bool iteration_is_done(const ida_iteration *self);

#endif
