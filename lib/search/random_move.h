/* A move drawn by lot: an opponent to measure others against. */
#ifndef FERRY_SEARCH_RANDOM_MOVE_H
#define FERRY_SEARCH_RANDOM_MOVE_H

#include "base/random.h"
#include "search/solver.h"

/* Fits any model, and never claims a proof. The session's seed fixes its series of moves. */
extern const solver_type random_solver;

/* The index of one of `choices`, of which there are some, drawn as their weights say. A weight
 * that is no likelihood fails the rules. */
size_t draw_by_likelihood(const moves *choices, random_stream *stream);

#endif
