/* Ranges of whole numbers in a model's parameters, as in "deal=1..100,cells=3..4". They stand for
 * every combination, in which the last range changes fastest. */
#ifndef FERRY_BASE_PARAM_RANGE_H
#define FERRY_BASE_PARAM_RANGE_H

#include "base/error.h"

/* The combinations; 0 if there is no range. `params` may be NULL. Fails with FERRY_PAST_LIMIT if a
 * range is empty, or there are too many. */
bool param_range_count(const char *params, uint32_t *count, ferry_error *error);
/* Writes one combination twice: as all the parameters, and as only those that have ranges. Each
 * needs the room of `params`. */
void param_range_pick(const char *params, uint32_t index, char *all, char *picked);

#endif
