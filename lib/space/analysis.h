/* Sums up a solved space, in slices.
 *
 * It first passes over every state for the totals. In a puzzle it then walks forwards from the
 * start along best moves only, to count the best solutions and to rate how hard one is to find.
 * Each best move leaves exactly one move fewer, even where it costs nothing, so in a first-in,
 * first-out walk every way into a state is known before the state's turn comes. */
#ifndef FERRY_SPACE_ANALYSIS_H
#define FERRY_SPACE_ANALYSIS_H

#include "space/explorer.h"

/* The paths from the start to some state by best moves. Logarithms keep long solutions in range. */
typedef struct path_count {
    uint64_t count; /* stops at FERRY_MAX_SOLUTIONS */
    double log2_count;
    double log2_chance; /* that a guessing player takes one of them */
} path_count;

typedef struct analysis_run {
    space_explorer *explorer;
    column places; /* for each state that has been tallied, its place in `route` or NO_STATE */
    column route;  /* the states on best solutions, in the order of the walk */
    size_t walked;
    moves successors;
    id_list onward; /* where the best moves of the state being walked lead */
    path_count to_goal;
    outcome hardest;
    ferry_analysis totals;
} analysis_run;

/* Allocates nothing yet. */
void analysis_init(analysis_run *self, space_explorer *explorer);
/* Accepts a zeroed analysis. */
void analysis_free(analysis_run *self);

/* The explorer must be done. */
bool analysis_step(analysis_run *self, step_budget *budget);

static inline bool analysis_is_done(const analysis_run *self)
{
    return self->places.count == self->explorer->graph.nodes.count &&
           self->walked == self->route.count;
}

/* Once it is done. */
ferry_analysis analysis_report(const analysis_run *self);

#endif
