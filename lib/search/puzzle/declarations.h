/* Checks of what a puzzle declares to help a search. Each fails with FERRY_BAD_MODEL, and names a
 * state that shows the mistake. */
#ifndef FERRY_SEARCH_PUZZLE_DECLARATIONS_H
#define FERRY_SEARCH_PUZZLE_DECLARATIONS_H

#include "model/context.h"

/* Whether a search checks its expansion of this number: all the early ones, then ever fewer. */
static inline bool is_sampled(uint64_t expansion)
{
    return expansion < 16 || (expansion & (expansion - 1)) == 0 || expansion % 1024 == 0;
}

/* Replaces the contents of `out` with the model's `goal`, as its representative under symmetry.
 * It must be solved. */
bool read_goal(moves *out);

/* Each candidate from `state` leads where a legal move does. */
bool check_candidates(model_context *ctx, const void *state);
/* Each move from `state`, unless it loses or solves, is undone by one of the same cost. */
bool check_reversible(model_context *ctx, const void *state);
/* Fails, because no move of the same cost undoes the one between these states. */
bool refuse_reversible(model_context *ctx, const void *from, const void *to);

#endif
