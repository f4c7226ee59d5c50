#ifndef FERRY_SPACE_RETROGRADE_H
#define FERRY_SPACE_RETROGRADE_H

#include "search/solver.h"

extern const solver_type retrograde_solver;

#endif
