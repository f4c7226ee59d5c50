/* What the rest of the library may ask of a solved space, unchecked and in its own units. */
#ifndef FERRY_SPACE_SPACE_H
#define FERRY_SPACE_SPACE_H

#include "search/result.h"

#include <ferry/space.h>

const void *space_state(const ferry_space *space, uint32_t id);
outcome space_outcome(const ferry_space *space, uint32_t id);

#endif
