/* Spot checks of what a proof takes on trust: that the rules are pure, that `canonical` merges only
 * states that are alike, and that an estimate is what it is declared to be.
 *
 * A mistake fails the context with FERRY_BAD_MODEL, and names a state that shows it. A check that
 * cannot get its memory passes. */
#ifndef FERRY_MODEL_AUDIT_H
#define FERRY_MODEL_AUDIT_H

#include "base/budget.h"
#include "model/position.h"

/* Asks about the state twice, and about its representative. It must not lie in `ctx->spare`. */
bool model_audit_state(model_context *ctx, const void *state);

/* Whether the root still has the moves that it had; then the same as above for the states nearest
 * to it, unmerged. It takes each of those off `states_left`, and stops early at the deadline. */
bool model_audit_around(const ferry_position *root, uint64_t *states_left, step_budget *budget);

/* Holds the estimates of the first `length` states of a plan against the cost that is left there.
 * `cost` and `move_count` are those of the whole plan. */
bool model_audit_plan(const ferry_position *root, const ferry_move *plan, size_t length,
                      int64_t cost, int64_t move_count);

#endif
