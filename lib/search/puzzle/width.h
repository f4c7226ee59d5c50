/* Best-first width search (Lipovetzky and Geffner, 2017), on states whose rules are a black box
 * (Francès, Ramírez, Lipovetzky and Geffner, 2017). The open list is ordered by novelty, then by a
 * measure, then by depth; and novelty is taken among the states with the same value of the measure.
 * No state is pruned, so an empty open list means that the whole graph is expanded. */
#ifndef FERRY_SEARCH_PUZZLE_WIDTH_H
#define FERRY_SEARCH_PUZZLE_WIDTH_H

#include "search/puzzle/evaluator.h"
#include "search/puzzle/novelty.h"
#include "search/puzzle/search_graph.h"

enum { MOST_WIDTH_SEARCHES = 16 }; /* on one graph, whose nodes have a bit for each */

typedef struct width_recipe {
    measure kind;
    atom_view view;
    bool dives; /* ties go to the newest state, not the shallowest: a plan sooner, but longer */
} width_recipe;

typedef struct width_search {
    width_recipe recipe;
    uint32_t number;
    queue open;
    int64_t least;    /* the best value of the measure so far */
    uint32_t nearest; /* the node that has it; 0 before any */
    uint32_t records; /* how often it fell */
} width_search;

/* Starts at the graph's root. Freeing accepts a zeroed search. */
bool width_start(width_search *self, width_recipe recipe, uint32_t number, search_graph *graph);
void width_free(width_search *self);

static inline bool width_is_done(const width_search *self)
{
    return queue_is_empty(&self->open);
}

/* Whether the node is new to this search, and play goes on there. It is new only once. */
static inline bool width_claim(const width_search *self, graph_node *node)
{
    const uint16_t own_bit = (uint16_t)(1U << self->number);
    const bool is_new = !(node->reached_by & own_bit);
    node->reached_by |= own_bit;
    return is_new && !node_is_end(node);
}

/* Expands one state. Searches with different numbers may share all three parts. */
bool width_step(width_search *self, search_graph *graph, evaluator *measures,
                novelty_table *novelty);

#endif
