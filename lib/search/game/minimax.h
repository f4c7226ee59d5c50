/* Alpha-beta minimax, for two-player games without chance. */
#ifndef FERRY_SEARCH_GAME_MINIMAX_H
#define FERRY_SEARCH_GAME_MINIMAX_H

#include "search/solver.h"

/* Looks one ply deeper at a time, so it has a move and an estimate early. It finishes when the
 * result is proven. In a game that may have cycles it also finishes at MINIMAX_DEEPEST plies, with
 * whatever is proven by then: it cannot tell endless play from a result that lies further on.
 * There a win may stay inexact, and the best line stops at the first move not proven best. */
extern const solver_type minimax_solver;
/* Searches to the end from the start, which proves a result sooner but gives no estimate. Only for
 * a model with FERRY_MODEL_ACYCLIC. */
extern const solver_type minimax_proof_solver;

enum { MINIMAX_DEEPEST = 100 };

#endif
