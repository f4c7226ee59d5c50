/* The nodes that every solution passes through, on a graph whose start is known to be solvable. The
 * graph must not grow meanwhile. */
#ifndef FERRY_DESIGN_FORCED_H
#define FERRY_DESIGN_FORCED_H

#include "design/level_graph.h"

typedef struct forced_pass {
    level_graph *graph;
    enum { FORCED_FINDING, FORCED_TRACING, FORCED_SCANNING, FORCED_DONE } phase;
    sparse marks; /* by node */
    column queue;
    size_t taken;
    id_list path;      /* one solution, backwards: its goal is first */
    uint32_t place;    /* the one in the path that was last scanned from */
    uint32_t nearest;  /* to the goal, of the places that the scan has led to */
    bool may_bypass;   /* the scan has met a node that is not expanded */
    id_list proven;    /* in the order of play */
    uint32_t possible; /* those, and the ones that only an unseen part of the graph could bypass */
} forced_pass;

/* Freeing is needed after a failure too, and accepts a zeroed pass. */
bool forced_begin(forced_pass *pass, level_graph *graph);
void forced_free(forced_pass *pass);
bool forced_step(forced_pass *pass, step_budget *budget);

#endif
