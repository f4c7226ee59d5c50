/* One iteration of IDA*: a dive below each leaf of an A* search, shared among the crew. */
#ifndef FERRY_SEARCH_PUZZLE_IDASTAR_ITERATION_H
#define FERRY_SEARCH_PUZZLE_IDASTAR_ITERATION_H

#include "search/puzzle/astar.h"
#include "search/puzzle/depth_first.h"

typedef struct sweep {
    astar *crown;
    column leaves; /* ids in the crown, in the order in which they are taken */
    horizon limit;
    dive *dives;         /* one for each worker */
    step_budget *budget; /* of the run; only the calling thread touches it */
    char apart[CACHE_LINE];
    atomic_bool halt; /* read at every node, so it has a cache line to itself */
    char apart_again[CACHE_LINE];
    atomic_size_t taken;            /* leaves */
    _Atomic int64_t nodes_to_claim; /* in this run */
} sweep;

/* Closing is needed after a failure too, and accepts a zeroed sweep. */
bool sweep_open(sweep *self, astar *crown);
void sweep_close(sweep *self);
/* Drops the leaves and the dives, for the next iteration. */
void sweep_reset(sweep *self);

/* Visits up to `most` states, on every thread if `shared`. A goal ends the run, and becomes the
 * crown's plan if it is better. */
bool sweep_run(sweep *self, step_budget *budget, uint64_t most, bool shared);
bool sweep_is_done(const sweep *self);

#endif
