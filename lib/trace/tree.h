/* The search tree of one traced search, with its steps and totals. */
#ifndef FERRY_TRACE_TREE_H
#define FERRY_TRACE_TREE_H

#include "store/store.h"

#include <ferry/trace.h>

typedef struct trace_tree {
    model_context *ctx;
    ferry_trace_options options;
    ferry_trace_summary totals;
    store states;
    moves successors; /* of the node last expanded */
    column nodes, steps, updates;
    id_list plan;
} trace_tree;

/* Closing is needed after a failure too, and accepts a zeroed tree. */
bool tree_open(trace_tree *tree, model_context *ctx, const ferry_trace_options *options);
void tree_close(trace_tree *tree);

static inline ferry_trace_node *tree_node(const trace_tree *tree, uint32_t id)
{
    assert(id < tree->nodes.count);
    return &COLUMN_AT(&tree->nodes, ferry_trace_node, id);
}

static inline bool tree_has_flag(const trace_tree *tree, uint32_t flag)
{
    return (tree->options.flags & flag) != 0;
}

static inline bool tree_is_too_long(const trace_tree *tree)
{
    return tree->options.most_nodes && tree->totals.generated > tree->options.most_nodes;
}

/* Adds a root at the options' start, as the last node. */
bool tree_add_root(trace_tree *tree);
/* Gives a node a child for each move, in the model's order, and leaves the moves in `successors`.
 */
bool tree_expand(trace_tree *tree, uint32_t id);
/* Where only totals are kept, frees the nodes from `first` on for reuse. */
void tree_forget_from(trace_tree *tree, uint32_t first);

/* Starts the step that visits a node. */
bool tree_visit(trace_tree *tree, uint32_t id, uint32_t root, double limit);
/* Adds to the current step. */
bool tree_update(trace_tree *tree, const ferry_trace_update *update);
void tree_note_frontier(trace_tree *tree, uint32_t size);

/* Whether the options' depth keeps a node from being expanded. If so, the totals say so. */
bool tree_stops_at(trace_tree *tree, const ferry_trace_node *node);
/* Whether an ancestor has the node's state. */
bool tree_closes_cycle(const trace_tree *tree, const ferry_trace_node *node);

#endif
