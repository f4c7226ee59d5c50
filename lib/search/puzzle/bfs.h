#ifndef FERRY_SEARCH_PUZZLE_BFS_H
#define FERRY_SEARCH_PUZZLE_BFS_H

#include "search/solver.h"

extern const solver_type bfs_solver;

#endif
