/* The textbook searches of puzzles, a visit at a time. */
#ifndef FERRY_TRACE_PUZZLE_SEARCH_H
#define FERRY_TRACE_PUZZLE_SEARCH_H

#include "base/queue.h"
#include "trace/tree.h"

typedef enum puzzle_algorithm {
    TRACE_BFS,
    TRACE_DFS,
    TRACE_IDDFS,
    TRACE_UCS,
    TRACE_GBFS,
    TRACE_ASTAR,
    TRACE_IDASTAR
} puzzle_algorithm;

/* A node's time in the frontier: it is there after the steps from `entered` until before `left`. */
typedef struct frontier_stay {
    queue_key key;
    uint32_t entered, left;
} frontier_stay;

typedef struct puzzle_search {
    trace_tree *tree;
    puzzle_algorithm algorithm;
    queue frontier; /* a replaced node stays in it, and is passed over */
    uint32_t frontier_size;
    column path_costs; /* each node's g, as a weight */
    column reached;    /* in a graph search, each state's latest node */
    uint32_t root;
    int64_t limit, next_limit; /* of this round and the next, in an iterative search */
    LIST(frontier_stay) stays; /* sorted by key, once the search is done */
} puzzle_search;

/* Closing is needed after a failure too, and accepts a zeroed search. */
bool puzzle_search_open(puzzle_search *search, trace_tree *tree, puzzle_algorithm algorithm);
void puzzle_search_close(puzzle_search *search);
/* Visits one node. After the last, the tree's totals say that it is done. */
bool puzzle_search_step(puzzle_search *search);
/* As ferry_trace_frontier. */
uint32_t puzzle_search_frontier(const puzzle_search *search, uint32_t step, uint32_t *nodes,
                                uint32_t room);

#endif
