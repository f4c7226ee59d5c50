#ifndef FERRY_SEARCH_PUZZLE_BIDIRECTIONAL_H
#define FERRY_SEARCH_PUZZLE_BIDIRECTIONAL_H

#include "search/solver.h"

/* For a model with a `goal`. Its plan is proven best only if the model is reversible. */
extern const solver_type bidirectional_solver;

#endif
