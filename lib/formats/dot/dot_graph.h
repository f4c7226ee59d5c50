/* The states and moves of a DOT model, which live in the model's own memory. */
#ifndef DOT_GRAPH_H
#define DOT_GRAPH_H

#include "dot_parse.h"

/* A table is freed with the model. Whoever adds to one has a `setup` in scope. */
#define HASH_NONFATAL_OOM 1
#define uthash_malloc(size) ferry_setup_allocate(setup, size)
#define uthash_free(block, size) ((void)0)
#include <uthash.h>

#define DOT_GREATEST_COST 1e12
#define DOT_GREATEST_WEIGHT                                              \
    1e15 /* a double holds it exactly, and a thousand add up within 2^60 \
          */

typedef struct dot_move {
    const char *name;
    bool labelled; /* otherwise it is named after the state that it leads to */
    uint32_t from, to;
    Agedge_t *edge; /* only while the model is being opened */
    double amount;  /* the cost, or the likelihood */
    int64_t weight;
} dot_move;

typedef struct dot_state {
    const char *text, *label;
    ferry_turn turn;
    bool marker; /* it only points at the start, and no move leads to it */
    double payoff;
    double estimate; /* of the cost to a goal, or in a game of the payoff */
    double x, y;
    dot_move *moves;
    uint32_t move_count;
    uint32_t line;
    UT_hash_handle hh;
} dot_state;

/* A state's number and a move's place are in saved tables, so both follow the order of the file. */
typedef struct dot_graph {
    dot_state *states;
    dot_state *by_text;
    uint32_t state_count;
    dot_move *moves; /* those of one state are together */
    size_t move_count;
    uint32_t start;
    const char *start_from, *costs_from; /* for answers to say */
    bool game;
    bool lacks_goal; /* and does not say that none is meant */
    bool has_estimates, has_places;
    bool unit_cost;
    int64_t cost_scale;
} dot_graph;

/* In this order. Each returns false if the setup has failed. */
bool dot_read_states(ferry_setup *setup, Agraph_t *drawn, dot_graph *graph);
bool dot_find_start(ferry_setup *setup, Agraph_t *drawn, dot_graph *graph);
bool dot_read_moves(ferry_setup *setup, Agraph_t *drawn, dot_graph *graph);

/* Sets the `amount` of each of a puzzle's moves. Returns the attribute that they came from, or NULL
 * if every move counts 1. */
const char *dot_read_costs(ferry_setup *setup, dot_graph *graph);
/* Turns a puzzle's amounts into whole weights. */
void dot_weigh_costs(ferry_setup *setup, Agraph_t *drawn, dot_graph *graph);
/* Each state's least cost to a goal, or INFINITY, given a cost for each of the graph's moves. NULL
 * if the setup has failed. */
double *dot_distances(ferry_setup *setup, const dot_graph *graph, const double *costs);
int64_t dot_estimate(const dot_graph *graph, const dot_state *state);
bool dot_estimates_are_admissible(ferry_setup *setup, const dot_graph *graph);

bool dot_is_start_marker(Agnode_t *node);
/* The state with this text, or else the only one with it as a label, forgiving case and spaces.
 * Otherwise NULL, and `*problem` says why. */
dot_state *dot_find_state(const dot_graph *graph, const char *text, const char **problem);
/* The state that a parameter's value names. Otherwise fails the setup and returns NULL. */
dot_state *dot_named_state(ferry_setup *setup, const dot_graph *graph, const char *parameter,
                           const char *text);

/* The number of a node's state. cgraph numbers nodes from 1, as it meets them. */
static inline uint32_t dot_state_number(Agnode_t *node)
{
    return (uint32_t)AGSEQ(node) - 1;
}

static inline bool dot_is_end(const dot_state *state)
{
    return state->turn > FERRY_TURN_CHANCE;
}

#endif
