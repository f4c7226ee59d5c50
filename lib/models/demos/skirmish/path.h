/* Paths for the unit that acts. A walk is a small puzzle of its own, which Ferry's A* solves. */
#ifndef MODELS_SKIRMISH_PATH_H
#define MODELS_SKIRMISH_PATH_H

#include "battle.h"

/* The model's scratch. */
void *skirmish_open_path_finder(ferry_context *context);
void skirmish_close_path_finder(ferry_context *context);

/* It lasts until the next one is found. */
typedef struct battle_path {
    const ferry_move *cells; /* each that is entered, in order */
    uint32_t length;
} battle_path;

/* The cheapest way to a cell within `range` of `goal` on which the actor can stop, however many
 * turns it takes. False if there is none, or after failing the callback. */
bool skirmish_find_path(ferry_context *context, const battle *now, map_cell goal, int range,
                        battle_path *path);

/* The enemy that the actor can get in range of and whose `rank` is highest, with the path; or NULL.
 * Among equals it is the nearest, and then the first. */
const battle_unit *skirmish_find_quarry(ferry_context *context, const battle *now,
                                        const uint8_t rank[SIDE_UNITS], battle_path *path);

/* The walk as far along the path as the actor gets in this turn; WAIT if that is nowhere. */
ferry_move skirmish_follow_path(const battle_rules *rules, const battle *now,
                                const battle_path *path);

#endif
