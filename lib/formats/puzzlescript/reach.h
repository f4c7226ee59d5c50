/* What can ever happen in a level, worked out from its rules before any search. */
#ifndef FERRY_PUZZLESCRIPT_REACH_H
#define FERRY_PUZZLESCRIPT_REACH_H

#include "planes.h"
#include "rules.h"

typedef struct ps_reach {
    const ps_game *game;
    const ps_rules *rules;
    const ps_grid *grid;
    /* For each plane, the cells where its bit may ever be set, and those where it always is. */
    uint64_t *may, *must;
    /* For each object, the most that a board can hold between turns. */
    uint32_t *most;
    uint64_t *work; /* planes 0 and 3; the two between stay empty, for shifted reads of the first */
} ps_reach;

/* Covers all that can follow from some boards. The first three fields must be set. */
bool ps_reach_find(const ps_loader *loader, ps_reach *reach, const uint64_t *const *boards,
                   size_t board_count);

bool ps_rule_may_match(const ps_reach *reach, const ps_rule *rule);
/* The cells where a segment may match, until the next call of either function. */
const uint64_t *ps_segment_starts(const ps_reach *reach, const ps_rule *rule,
                                  const ps_segment *segment);

#endif
