/* One side of a game, fixed to a script. This makes a second model, in which that side's turns are
 * chance's, with the script's own odds. So every solver for games of chance works against a script
 * unchanged. */
#ifndef FERRY_SCRIPT_SCRIPTED_SIDE_H
#define FERRY_SCRIPT_SCRIPTED_SIDE_H

#include "script/scores.h"

typedef struct scripted_side {
    const ferry_model *game; /* with its defaults filled in */
    heap *memory;
    character who; /* it may change between searches */
    ferry_turn side;
} scripted_side;

/* The side must outlive the model's contexts. */
ferry_model scripted_side_model(const scripted_side *fixed);

#endif
