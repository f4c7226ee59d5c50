#ifndef FERRY_SEARCH_ASTAR_H
#define FERRY_SEARCH_ASTAR_H

#include "core/solver.h"

extern const solver_type astar_solver;
/* The same, trusting the estimate only where it says "dead": exact whatever else that claims. */
extern const solver_type dijkstra_solver;
/* Weighted A*, again and again with less weight: a plan early, then better ones, then the proof. */
extern const solver_type anytime_solver;

#endif
