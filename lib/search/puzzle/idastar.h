#ifndef FERRY_SEARCH_PUZZLE_IDASTAR_H
#define FERRY_SEARCH_PUZZLE_IDASTAR_H

#include "search/solver.h"

extern const solver_type idastar_solver;

#endif
