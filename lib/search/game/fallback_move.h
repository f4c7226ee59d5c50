/* A game's move with no search, for when there is no time or memory for one. */
#ifndef FERRY_SEARCH_GAME_FALLBACK_MOVE_H
#define FERRY_SEARCH_GAME_FALLBACK_MOVE_H

#include "model/position.h"

/* One of a player's moves, of which there are some: a win in one, or else the one that `evaluate`
 * likes best among those that do not lose in one. It does without the memory that it cannot get.
 * Fails only when the model does. */
bool fallback_move(ferry_position *position, ferry_move *move);

#endif
