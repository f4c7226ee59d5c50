#ifndef FERRY_SEARCH_IDASTAR_H
#define FERRY_SEARCH_IDASTAR_H

#include "core/solver.h"

extern const solver_type idastar_solver;

#endif
