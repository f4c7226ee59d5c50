/* Samples of the simple player: random walks from the start. */
#ifndef FERRY_DESIGN_WALKS_H
#define FERRY_DESIGN_WALKS_H

#include "base/random.h"
#include "design/level_graph.h"

typedef struct walk {
    random_stream random;
    uint32_t node, moves;
    uint32_t last_solvable; /* the moves after which it was last known to be so */
    uint32_t first_dead;    /* and first known to be dead; or NO_DEPTH */
} walk;

typedef struct running_mean {
    double sum, sum_of_squares;
} running_mean;

typedef struct walk_tally {
    uint32_t ended;
    uint32_t finished, failed; /* the rest are undecided */
    uint32_t stuck;            /* those of the failed whose doomed moves are over */
    uint32_t first_dead;
    running_mean least_doomed, most_doomed;
} walk_tally;

typedef struct walk_sample {
    level_graph *graph;
    uint64_t seed;
    uint32_t count;    /* of walks */
    uint32_t patience; /* the most moves in one */
    bool explores;     /* otherwise a walk ends where the graph does */
    walk current;
    walk_tally tally;
} walk_sample;

void walks_init(walk_sample *sample, level_graph *graph, uint64_t seed);
/* Begins a pass over all the walks. Each takes the same way in every pass. */
void walks_begin(walk_sample *sample, bool explores);
bool walks_step(walk_sample *sample, step_budget *budget);

static inline bool walks_are_done(const walk_sample *sample)
{
    return sample->tally.ended == sample->count;
}

/* These are for when a pass is done. The first doubles the next pass's work, if that is of use. */
bool walks_enlarge(walk_sample *sample);
ferry_measure walks_finish_chance(const walk_sample *sample);
ferry_measure walks_doomed_moves(const walk_sample *sample);

#endif
