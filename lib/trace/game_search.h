/* The textbook searches of games, a visit at a time. */
#ifndef FERRY_TRACE_GAME_SEARCH_H
#define FERRY_TRACE_GAME_SEARCH_H

#include "trace/tree.h"

/* One call of the recursive algorithm. */
typedef struct game_frame {
    ferry_trace_update known;
    double given_alpha, given_beta;
    uint32_t next_child; /* its place among the node's children */
    bool has_cuts;       /* anywhere below, so that the value may be only a bound */
    id_list line;        /* the moves of the best line so far, the last first */
} game_frame;

typedef struct game_search {
    trace_tree *tree;
    bool prunes;
    LIST(game_frame) path;
} game_search;

/* Closing is needed after a failure too, and accepts a zeroed search. */
bool game_search_open(game_search *search, trace_tree *tree, bool prunes);
void game_search_close(game_search *search);
/* Visits one node. After the last, the tree's totals say that it is done. */
bool game_search_step(game_search *search);

#endif
