#ifndef FERRY_SEARCH_BFS_H
#define FERRY_SEARCH_BFS_H

#include "core/solver.h"

extern const solver_type bfs_solver;

#endif
