/* Play below full strength, at the skill in the session's options. */
#ifndef FERRY_HINT_SKILL_H
#define FERRY_HINT_SKILL_H

#include "core/solver.h"

/* For games. Its move depends only on the state, the skill and the seed. */
extern const solver_type skill_solver;

#endif
