/* A game's move with no search, for when there is no time or memory for one. */
#ifndef FERRY_SEARCH_GAME_FALLBACK_MOVE_H
#define FERRY_SEARCH_GAME_FALLBACK_MOVE_H

#include "model/position.h"
#include "search/result.h"

/* Plans one of a player's moves, of which there are some: a win in one, or else the one that
 * `evaluate` likes best among those that do not lose in one. Without the memory to list the replies
 * to a move, it takes the move to be safe. */
bool fallback_move(ferry_position *position, search_result *found);

#endif
