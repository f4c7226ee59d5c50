/* Works out each node's `fate` from the graph as it stands, which must not grow meanwhile. */
#ifndef FERRY_DESIGN_FATES_H
#define FERRY_DESIGN_FATES_H

#include "design/level_graph.h"
#include "space/components.h"

/* A strongly connected component, as a run of `members`. */
typedef struct component_span {
    uint32_t first, count;
} component_span;

typedef struct fate_pass {
    level_graph *graph;
    components search;
    /* The component in hand: its members are read for its fate, and then given it. */
    size_t read, written;
    uint8_t fate;
    bool has_exit, hopeless;

    /* Only of a whole graph: the components in which the simple player's end is still open, or yet
     * to be noticed. Each comes after those that it leads to. */
    column spans;
    column members;

    uint64_t dead;
    uint32_t first_dead;     /* the least depth of a dead node; or NO_DEPTH */
    uint32_t first_doubtful; /* and of one that may be dead */
} fate_pass;

/* Freeing is needed after a failure too, and accepts a zeroed pass. */
bool fates_begin(fate_pass *pass, level_graph *graph);
void fates_free(fate_pass *pass);
bool fates_step(fate_pass *pass, step_budget *budget);

static inline bool fates_are_done(const fate_pass *pass)
{
    return components_are_done(&pass->search);
}

#endif
