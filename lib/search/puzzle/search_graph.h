/* The part of a puzzle's state space that has been generated, with its edges, for several searches
 * to share. The rules are asked about each state only once, and the plan is the cheapest path in
 * the graph, whichever searches found its pieces.
 *
 * When an edge lowers the cost of a state that was expanded, the saving is passed on later, by
 * Dijkstra's algorithm. Until then a cost may be too high, but following parents never costs more.
 */
#ifndef FERRY_SEARCH_PUZZLE_SEARCH_GRAPH_H
#define FERRY_SEARCH_PUZZLE_SEARCH_GRAPH_H

#include "base/queue.h"
#include "store/store.h"

typedef enum node_kind { NODE_OPEN, NODE_EXPANDED, NODE_GOAL, NODE_DEAD_END } node_kind;

typedef struct graph_node {
    int64_t cost;     /* from the root, which is node 0 */
    int64_t estimate; /* the model's own */
    uint32_t length;
    uint32_t parent;
    uint32_t first_edge;
    uint16_t edge_count;
    uint16_t reached_by; /* a bit for each width search */
    uint32_t visit;      /* the last traversal that reached it */
    uint8_t kind;
} graph_node;

typedef struct graph_edge {
    int64_t cost;
    uint32_t to;
} graph_edge;

typedef struct search_graph {
    model_context *ctx;
    store states; /* as their representatives under symmetry */
    column nodes, edges;
    queue lowered; /* expanded nodes whose children have yet to gain by it */
    moves successors;
    bool uses_candidates;
    uint32_t goal; /* the cheapest, or NO_STATE */
    uint32_t visits;
    uint64_t expansions;
} search_graph;

/* Forgets everything but `root`. Accepts a zeroed graph, as search_graph_free does. */
bool search_graph_restart(search_graph *graph, model_context *ctx, const void *root,
                          bool uses_candidates);
void search_graph_free(search_graph *graph);

static inline graph_node *graph_node_at(const search_graph *graph, uint32_t id)
{
    return &COLUMN_AT(&graph->nodes, graph_node, id);
}

static inline const void *graph_state(const search_graph *graph, uint32_t id)
{
    return store_state(&graph->states, id);
}

static inline uint32_t graph_child(const search_graph *graph, const graph_node *node,
                                   uint32_t index)
{
    return COLUMN_AT(&graph->edges, graph_edge, node->first_edge + index).to;
}

static inline bool node_is_end(const graph_node *node)
{
    return node->kind >= NODE_GOAL;
}

/* Paths are compared by cost, and then by length. */
static inline queue_key node_key(const graph_node *node)
{
    return (queue_key){node->cost, node->length};
}

/* Gives the node its edges, unless it has them or is an end. */
bool search_graph_expand(search_graph *graph, uint32_t id);
/* Records a legal move from a node, and gives the node that it leads to; NO_STATE on failure. */
uint32_t search_graph_add_step(search_graph *graph, uint32_t from, const void *state, int64_t cost);

static inline bool graph_is_settled(const search_graph *graph)
{
    return queue_is_empty(&graph->lowered);
}

/* Passes on some savings: about as much work as an expansion. */
bool search_graph_settle(search_graph *graph);

/* The nodes from `last` back to the root's child. */
bool search_graph_trace(const search_graph *graph, uint32_t last, id_list *path);

#endif
