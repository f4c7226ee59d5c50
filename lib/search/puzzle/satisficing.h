#ifndef FERRY_SEARCH_PUZZLE_SATISFICING_H
#define FERRY_SEARCH_PUZZLE_SATISFICING_H

#include "search/solver.h"

/* A plan early, and then shorter ones, with or without an estimate. */
extern const solver_type width_solver;

#endif
