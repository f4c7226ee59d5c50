/* Rows for a game in which no position comes again. Where a position can be reached in few moves or
 * in many, rows by depth would send arrows upwards. Such a game reads better if all run down. */
#ifndef RENDER_DOWNHILL_H
#define RENDER_DOWNHILL_H

#include "arrows.h"

/* If rows by depth do not suit the game, and `dot` can find its own with at most `most_bends`
 * places along the arrows, turns each arrow the way that its moves go, and returns true. */
bool downhill_turn_arrows(render_job *job, const diagram *d, arrow_list *arrows,
                          uint64_t most_bends);

#endif
