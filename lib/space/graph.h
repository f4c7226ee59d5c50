/* A state graph, held for solving backwards.
 *
 * It has a node for each state in the explorer's store, under the same id. A move is kept only as a
 * link in a chain from the state that it leads to, since solving goes against the moves. Going
 * forwards needs no links: the model expands the state again, and the store finds each successor.
 * That costs 24 bytes a state and 8 a move, or 16 where moves differ in cost.
 *
 * A game of chance is the exception. Averages are taken over a state's own moves, so those are kept
 * forwards, for space/expectation.h: 44 bytes a state and 12 a move. */
#ifndef FERRY_SPACE_GRAPH_H
#define FERRY_SPACE_GRAPH_H

#include "base/budget.h"
#include "base/queue.h"
#include "search/result.h"
#include "space/expectation.h"

#define NO_LINK UINT32_MAX

typedef struct graph_node {
    union {
        int64_t cost; /* puzzles: to the nearest goal */
        double value; /* games: the first player's payoff */
    };
    uint32_t plies;
    union {
        uint32_t first_in;
        uint32_t first_out; /* with chance */
    };
    uint32_t depth;
    union {
        uint16_t open_moves; /* games: moves not yet known to lose */
        uint16_t move_count; /* with chance */
    };
    uint8_t turn;
    bool cut : 1;     /* the depth limit left its moves out */
    bool reached : 1; /* solving has given it a cost or a value */
    bool settled : 1; /* and has passed that on */
} graph_node;

typedef struct graph_link {
    uint32_t from;
    uint32_t next_in;
} graph_link;

struct state_graph {
    model_context *ctx;
    column nodes;
    column links;   /* with chance, only the id that each leads to */
    column weights; /* each link's cost, if `has_costs`; with chance, its likelihood */
    bool has_costs;
    bool has_chance;
    bool partial; /* some node is cut */
    /* Solving: the nodes still to pass on, and how far along its links the current one is. */
    queue frontier;
    uint32_t current;
    uint32_t next_link;
    expectation chance;
};

void graph_init(state_graph *graph, model_context *ctx);
/* Accepts a zeroed graph. */
void graph_free(state_graph *graph);

static inline bool graph_has_chance(const state_graph *graph)
{
    return graph->has_chance;
}

static inline graph_node *graph_at(const state_graph *graph, uint32_t id)
{
    return &COLUMN_AT(&graph->nodes, graph_node, id);
}

/* With chance: where a node's move leads, and its likelihood. */
static inline uint32_t graph_target(const state_graph *graph, const graph_node *node, uint32_t move)
{
    return COLUMN_AT(&graph->links, uint32_t, node->first_out + move);
}

static inline int64_t graph_likelihood(const state_graph *graph, const graph_node *node,
                                       uint32_t move)
{
    return COLUMN_AT(&graph->weights, int64_t, node->first_out + move);
}

/* ---- Building, in the order of the ids, and with each node's links in a row ---- */

bool graph_add_node(state_graph *graph, uint32_t depth);
/* Records what the model says of a node. */
bool graph_describe(state_graph *graph, uint32_t id, const void *state, ferry_turn turn, bool cut);
bool graph_add_link(state_graph *graph, uint32_t from, uint32_t to, const ferry_successor *move);

/* ---- Solving, once it is built ---- */

bool graph_solve_step(state_graph *graph, step_budget *budget);

static inline bool graph_is_solved(const state_graph *graph)
{
    if (graph_has_chance(graph)) return expectation_is_done(graph);
    return queue_is_empty(&graph->frontier) && graph->next_link == NO_LINK;
}

outcome graph_outcome(const state_graph *graph, uint32_t id);
bool graph_is_best(const state_graph *graph, uint32_t from, uint32_t to, int64_t weight);

#endif
