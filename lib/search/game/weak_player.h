/* Play below full strength, at the skill in the session's options. */
#ifndef FERRY_SEARCH_GAME_WEAK_PLAYER_H
#define FERRY_SEARCH_GAME_WEAK_PLAYER_H

#include "search/solver.h"

/* For games. Its move depends only on the state, the skill and the seed. */
extern const solver_type skill_solver;

#endif
