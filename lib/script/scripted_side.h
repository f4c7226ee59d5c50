/* One side of a game, fixed to a script. To a search its turns are chance's, with the script's own
 * odds, so every solver for games of chance works against it unchanged. */
#ifndef FERRY_SCRIPT_SCRIPTED_SIDE_H
#define FERRY_SCRIPT_SCRIPTED_SIDE_H

#include "script/scores.h"

typedef struct scripted_side {
    overlay layer;
    character who;
    ferry_turn side;
    /* While false the rules are the model's own, as the player's position needs them. It changes
     * only between steps. */
    bool as_chance;
} scripted_side;

/* Lays it over rules that are open and have no workers yet. It must outlive them. */
void scripted_side_attach(scripted_side *fixed, model_context *ctx);

#endif
