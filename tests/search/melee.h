/* A wide game for tests: four fighters a side, three actions a turn, and some fifty moves a state.
 * An action moves any fighter up to two steps, or strikes a neighbour. It has an `evaluate`. */
#ifndef TESTS_SEARCH_MELEE_H
#define TESTS_SEARCH_MELEE_H

#include "support/testing.h"

extern const ferry_model melee_model;

#endif
