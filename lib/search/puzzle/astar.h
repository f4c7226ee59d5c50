#ifndef FERRY_SEARCH_PUZZLE_ASTAR_H
#define FERRY_SEARCH_PUZZLE_ASTAR_H

#include "base/queue.h"
#include "search/puzzle/search_tree.h"

extern const solver_type astar_solver;
/* The same, trusting the estimate only where it says "dead": exact whatever else that claims. */
extern const solver_type dijkstra_solver;
/* Weighted A*, again and again with less weight: a plan early, then better ones, then the proof. */
extern const solver_type anytime_solver;

/* ---- For IDA*, which searches on from the leaves of an A* search ---- */

typedef struct astar_node {
    int64_t cost;
    int64_t estimate; /* below 0 where no goal can be reached */
    uint32_t length;
    bool is_goal;
    bool is_expanded; /* at this cost */
} astar_node;

typedef struct astar {
    solver base;
    search_tree tree;
    column nodes;
    queue open;
    moves successors;
    bool guided;
    size_t round;
} astar;

static inline astar_node *astar_node_at(const astar *self, uint32_t id)
{
    return &COLUMN_AT(&self->nodes, astar_node, id);
}

/* The cost and length to beat: those of the plan, if there is one. */
static inline queue_key astar_plan_key(const astar *self)
{
    const outcome *known = &self->base.found->result;
    if (known->verdict != FERRY_SOLVABLE) return (queue_key){INT64_MAX, 0};
    return (queue_key){known->cost, known->moves_left};
}

bool astar_is_admissible(const astar *self);
/* One node's work. */
bool astar_visit_next(astar *self);
/* Finishes, since nothing that is left could beat the plan, or give one. */
void astar_conclude(astar *self);

#endif
