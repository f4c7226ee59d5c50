#ifndef FERRY_SEARCH_PUZZLE_REPAIR_H
#define FERRY_SEARCH_PUZZLE_REPAIR_H

#include "search/result.h"

/* Turns `known`, a whole plan from `left`, into an unproven one from `now`. It takes a few hundred
 * expansions at most. If it finds none, or fails, it gives false and changes nothing. */
bool plan_repair(search_result *known, model_context *ctx, const void *left, const void *now);

#endif
