#ifndef FERRY_GRAPH_RETROGRADE_H
#define FERRY_GRAPH_RETROGRADE_H

#include "core/solver.h"

extern const solver_type retrograde_solver;

#endif
