/* What an answer says of the model's declarations: those that it rests on, and those it lacked. */
#ifndef FERRY_SESSION_ASSUMPTIONS_H
#define FERRY_SESSION_ASSUMPTIONS_H

#include "search/solver.h"

/* The FERRY_DECLARED_ flags of the model that a solver takes on trust. */
uint32_t assumptions_of_solver(const solver_type *type, const model_context *ctx);
/* Those of a result's `assumes` that its claim needs. */
uint32_t assumptions_of_result(const search_result *found);
/* As ferry_answer's `advice`. */
uint32_t advice_for(const model_context *ctx);

#endif
