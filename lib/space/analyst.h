/* The analyst: sums up a solved space, in slices.
 *
 * It first passes over every state for the totals. In a puzzle it then walks forwards from the
 * start along best moves only, to count the best solutions and to rate how hard one is to find.
 * Each best move leaves exactly one move fewer, even where it costs nothing, so in a first-in,
 * first-out walk every way into a state is known before the state's turn comes. */
#ifndef FERRY_SPACE_ANALYST_H
#define FERRY_SPACE_ANALYST_H

#include "space/explorer.h"

/* The ways from the start to some place by best moves. Logarithms keep long solutions in range. */
typedef struct ways {
    uint64_t count; /* stops at FERRY_MAX_SOLUTIONS */
    double log2_count;
    double log2_chance; /* that a guessing player takes one of them */
} ways;

typedef struct analyst {
    explorer *scout;
    column places; /* for each state that has been tallied, its place in `route` or NO_STATE */
    column route;  /* the states on best solutions, in the order of the walk */
    size_t walked;
    moves successors;
    id_list onward; /* where the best moves of the state being walked lead */
    ways to_goal;
    outcome hardest;
    ferry_analysis totals;
} analyst;

/* Allocates nothing yet. */
void analyst_init(analyst *self, explorer *scout);
/* Accepts a zeroed analyst. */
void analyst_free(analyst *self);

/* The explorer must be done. */
bool analyst_step(analyst *self, step_budget *budget);

static inline bool analyst_is_done(const analyst *self)
{
    return self->places.count == self->scout->net.nodes.count && self->walked == self->route.count;
}

/* Once it is done. */
ferry_analysis analyst_report(const analyst *self);

#endif
