/* Depth-first search that goes first where the fewest moves remain: Warnsdorff's rule (1823) for
 * the knight's tour. It suits puzzles that ask for a path over everything, where no state looks
 * nearer the goal than another of its depth, and a corner that is left for later gets cut off. */
#ifndef FERRY_SEARCH_PUZZLE_DIVE_H
#define FERRY_SEARCH_PUZZLE_DIVE_H

#include "search/puzzle/width.h"

/* One state's work, on a width search's open list, in place of width_step. */
bool dive_step(width_search *self, search_graph *graph);

#endif
