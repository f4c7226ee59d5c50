/* The part of a puzzle's state graph that has been seen, with its moves kept forwards. Any node can
 * be expanded at any time, so searches and random walks share the model's work. Node 0 is the
 * start.
 */
#ifndef FERRY_DESIGN_LEVEL_GRAPH_H
#define FERRY_DESIGN_LEVEL_GRAPH_H

#include "base/budget.h"
#include "store/store.h"

#include <ferry/rating.h>

#define NO_DEPTH UINT32_MAX

/* What a node is known to lead to, as of the last pass of design/fates.h. */
enum {
    FATE_GOAL = 1 << 0,
    FATE_UNSEEN = 1 << 1, /* a node that is not expanded, and may be solvable */
    FATE_DEAD = 1 << 2,   /* a dead node, which may be itself */
    FATE_STUCK = 1 << 3   /* nothing but its own component, and lost nodes */
};

typedef struct level_node {
    uint32_t first_edge;
    uint32_t depth; /* NO_DEPTH until the breadth-first search gets here */
    uint16_t edge_count;
    unsigned turn : 3;
    bool expanded : 1; /* an end is so from the first */
    bool hopeless : 1; /* by the model's estimate */
    bool odd_pass : 1; /* which pass `fate` is from */
    uint8_t fate;
} level_node;

typedef struct level_graph {
    model_context *ctx;
    bool merged; /* a node stands for all the states symmetric to its own */
    bool odd_pass;
    store seen;
    moves successors;
    column nodes;
    column targets;
    column costs; /* of each edge, unless all are the same */
    /* The breadth-first search: the nodes that it has found, and how many it has expanded. */
    column order;
    size_t searched;
    LIST(uint64_t) depths;
    ferry_census census; /* its counts, without the fields of a step */
    uint32_t goal_depth; /* of the first goal that it found; or NO_DEPTH */
    uint32_t spare_ticks;
} level_graph;

/* Closing is needed after a failure too, and accepts a zeroed graph. */
bool level_graph_open(level_graph *graph, model_context *ctx, const void *start, bool merge);
void level_graph_close(level_graph *graph);

/* Does nothing to a node that is expanded already. After a failure the graph can only be closed. */
bool level_graph_expand(level_graph *graph, uint32_t id);
/* Takes the breadth-first search one node further. */
bool level_graph_grow(level_graph *graph);

/* A whole graph as a model that never calls the real one. Its states stand in for the real states,
 * which the second function gives. */
ferry_model level_graph_as_model(const level_graph *graph);
const void *level_graph_state(const level_graph *graph, const void *stand_in);

/* Spends the budget for looking at a node without calling the model, which is a part of a node. */
static inline bool level_graph_tick(level_graph *graph, step_budget *budget)
{
    enum { TICKS_PER_NODE = 16 };
    if (!graph->spare_ticks && !budget_take(budget)) return false;
    graph->spare_ticks = (graph->spare_ticks ? graph->spare_ticks : TICKS_PER_NODE) - 1;
    return true;
}

/* After a call of the model, which uses up the node that the last tick was a part of. */
static inline void level_graph_spend_node(level_graph *graph)
{
    graph->spare_ticks = 0;
}

static inline level_node *level_at(const level_graph *graph, uint32_t id)
{
    return &COLUMN_AT(&graph->nodes, level_node, id);
}

static inline uint32_t level_target(const level_graph *graph, const level_node *node, uint32_t edge)
{
    return COLUMN_AT(&graph->targets, uint32_t, node->first_edge + edge);
}

static inline int64_t level_cost(const level_graph *graph, const level_node *node, uint32_t edge)
{
    if (model_declares(graph->ctx, FERRY_MODEL_UNIT_COST)) return graph->ctx->model.cost_scale;
    return COLUMN_AT(&graph->costs, int64_t, node->first_edge + edge);
}

static inline bool level_graph_is_whole(const level_graph *graph)
{
    return graph->searched == graph->order.count;
}

/* The node that the breadth-first search expands next. */
static inline uint32_t level_graph_frontier(const level_graph *graph)
{
    return COLUMN_AT(&graph->order, uint32_t, graph->searched);
}

/* Every node within this depth has been given its own. */
static inline uint32_t level_graph_known_depth(const level_graph *graph)
{
    if (level_graph_is_whole(graph)) return NO_DEPTH - 1;
    return level_at(graph, level_graph_frontier(graph))->depth;
}

/* Whether the simple player would consider a move. */
static inline bool level_is_playable(const level_graph *graph, uint32_t from, uint32_t to)
{
    return to != from && level_at(graph, to)->turn != FERRY_END_LOST;
}

static inline bool level_is_dead(const level_node *node)
{
    return !(node->fate & (FATE_GOAL | FATE_UNSEEN)) && node->turn != FERRY_END_LOST;
}

/* Whether the simple player is sure to finish from it. */
static inline bool level_is_safe(const level_node *node)
{
    return node->fate == FATE_GOAL;
}

#endif
