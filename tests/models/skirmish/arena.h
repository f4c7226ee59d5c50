/* Positions of skirmish on maps that a test draws. */
#ifndef TESTS_MODELS_SKIRMISH_ARENA_H
#define TESTS_MODELS_SKIRMISH_ARENA_H

#include "models/fixture.h"

#define OPEN_FIELD ".......\n.......\n.......\n.......\n.......\n.......\n.......\n"

/* `ground` is a scenario without units, in which a1 and a2 are no walls. `change` may be NULL. */
fixture arena_open(const char *ground, const char *state, const ferry_weight *change);
/* A member of a group, which must be there. */
const ferry_field *arena_field(const ferry_field *group, const char *name);

#endif
