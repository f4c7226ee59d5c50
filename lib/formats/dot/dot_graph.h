/* The states and moves of a DOT model, which live in the model's own memory. */
#ifndef RENDER_DOT_GRAPH_H
#define RENDER_DOT_GRAPH_H

#include "dot_parse.h"

/* A table is freed with the model. Whoever adds to one has a `setup` in scope. */
#define HASH_NONFATAL_OOM 1
#define uthash_malloc(size) ferry_setup_allocate(setup, size)
#define uthash_free(block, size) ((void)0)
#include <uthash.h>

typedef struct dot_move {
    const char *name;
    uint32_t from, to;
    uint32_t line;
    uint64_t order; /* in the file */
    double amount;  /* the cost, or the likelihood */
    int64_t weight;
} dot_move;

typedef struct dot_state {
    const char *text, *label;
    ferry_turn turn;
    double payoff;
    dot_move *moves;
    uint32_t move_count;
    uint32_t line;
    UT_hash_handle hh;
} dot_state;

typedef struct dot_graph {
    dot_state *states; /* in the order of the file */
    dot_state *by_text;
    uint32_t state_count;
    uint32_t start;
    bool game;
    bool unit_cost;
    int64_t cost_scale;
} dot_graph;

/* In this order. Each returns false if the setup has failed. */
bool dot_read_states(ferry_setup *setup, Agraph_t *drawn, dot_graph *graph);
bool dot_read_moves(ferry_setup *setup, Agraph_t *drawn, dot_graph *graph);

/* The number of a node's state. cgraph numbers nodes from 1, as it meets them. */
static inline uint32_t dot_state_number(Agnode_t *node)
{
    return (uint32_t)AGSEQ(node) - 1;
}

#endif
