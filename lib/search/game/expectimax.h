/* Minimax for games of chance: the dice's turns are averaged. */
#ifndef FERRY_SEARCH_GAME_EXPECTIMAX_H
#define FERRY_SEARCH_GAME_EXPECTIMAX_H

#include "search/solver.h"

/* Looks ever deeper, so it has a move and an estimate early. The value is proven only once every
 * line has been followed to its end, which a cycle rules out. So in a game that may have cycles it
 * also finishes at EXPECTIMAX_DEEPEST plies, with an estimate. */
extern const solver_type expectimax_solver;

enum { EXPECTIMAX_DEEPEST = 100 };

#endif
