/* Finds the states that lie on a cycle. It runs over all moves for a model that declares itself
 * acyclic. It runs again for a game's hints, which can keep a win in hand and never finish it:
 * there the winner follows the hints, and the loser plays any move. */
#ifndef FERRY_CHECK_CYCLES_H
#define FERRY_CHECK_CYCLES_H

#include "check/context.h"

/* Each does one state's work, or moves on to the next phase. */
bool check_acyclic(ferry_check *check);
bool check_hint_cycles(ferry_check *check);

#endif
