/* What stays known of a puzzle when the player moves. This is why following hints always ends: an
 * unproven plan goes along with the player, and only a cheaper one takes its place. */
#ifndef FERRY_SESSION_CARRY_H
#define FERRY_SESSION_CARRY_H

#include "model/position.h"
#include "search/result.h"

/* Makes `known`, a result for the state `left`, one for the player's position; or clears it.
 * A plan is kept by taking the move back, if the rules allow that, or else is repaired. */
void carry_over(search_result *known, const void *left, const ferry_position *player);
/* The same, when the player got there by playing `move`. */
void carry_along(search_result *known, const void *left, const ferry_successor *move,
                 const ferry_position *player);
/* Makes a result of a plan from outside, once that is seen to solve the player's position. */
bool carry_offered_plan(search_result *found, const ferry_move *plan, size_t length,
                        const ferry_position *player);

#endif
