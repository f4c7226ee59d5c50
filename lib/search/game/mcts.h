/* Monte Carlo tree search, for any game: UCT that also proves what it can. */
#ifndef FERRY_SEARCH_GAME_MCTS_H
#define FERRY_SEARCH_GAME_MCTS_H

#include "search/solver.h"

/* A node of its budget is a playout. It finishes at a proof, or long after its tree has stopped
 * growing; if that is because the tree is full, it has run out of memory. */
extern const solver_type mcts_solver;
/* The same beside other solvers. It takes less of the memory and never asks for more, and a node
 * is an expansion, as theirs are. It also checks its move by a shallow exact search. */
extern const solver_type mcts_partner_solver;

#endif
