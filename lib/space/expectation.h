/* Solving a graph with chance in it: the expected payoff of every state, under best play.
 *
 * A value is closed in from above and below, so how near it is to the truth is always known. Here
 * the graph's moves are kept forwards, with their likelihoods. */
#ifndef FERRY_SPACE_EXPECTATION_H
#define FERRY_SPACE_EXPECTATION_H

#include "base/budget.h"
#include "search/result.h"
#include "space/components.h"

typedef struct state_graph state_graph;

enum { SIDES = 2 }; /* the first player and the second, numbered as their turns are */

/* The most that each side can expect. The one's, negated, is the other's lower bound. */
typedef struct upper_bounds {
    double of[SIDES];
} upper_bounds;

typedef struct expectation expectation;

/* The work on a component is a series of passes over its states. */
typedef struct expectation_pass {
    bool (*visit)(state_graph *graph, uint32_t id);
    /* Gives the pass that follows; NULL once the component is solved. */
    const struct expectation_pass *(*next)(expectation *self);
} expectation_pass;

struct expectation {
    column bounds; /* of each state */
    double greatest_payoff;
    components order;
    /* The component being solved. */
    const expectation_pass *pass; /* NULL between components */
    size_t visited;               /* of its states, in this pass */
    column held;                  /* their bounds before a deflation */
    upper_bounds best_exit;
    double widest_exit; /* the greatest gap between the bounds, where play leaves it */
    double widest;      /* the same inside it, in this pass */
    double change;      /* made by this pass */
    double swept;       /* what the last sweep took off the bounds */
    double deflated;    /* and what this deflation takes off */
    uint32_t sweeps, deflation_interval, next_deflation;
};

void expectation_init(expectation *self, heap *memory);
/* Accepts a zeroed one. */
void expectation_free(expectation *self);

bool expectation_step(state_graph *graph, step_budget *budget);
bool expectation_is_done(const state_graph *graph);

/* Of a state where play goes on. It is FERRY_UNKNOWN, with an estimate, if play can reach a state
 * that is cut, or if the bounds could not be brought together. */
outcome expectation_outcome(const state_graph *graph, uint32_t id);
bool expectation_is_best(const state_graph *graph, uint32_t from, uint32_t to);
/* Whether a player's move is proven to lower what that player can expect. */
bool expectation_falls(const state_graph *graph, uint32_t from, uint32_t to);

#endif
