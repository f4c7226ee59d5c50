/* The solver that plays a script's choice. It looks no further, and never claims a proof. */
#ifndef FERRY_SCRIPT_GREEDY_H
#define FERRY_SCRIPT_GREEDY_H

#include "search/solver.h"

#include <ferry/agent.h>

/* It goes by the options' `script`, `skill` and `seed`. */
extern const solver_type greedy_solver;

/* Whether the model gives it anything to go by. */
static inline bool greedy_fits(const model_context *ctx)
{
    return (ctx->model.scripts && ctx->model.scripts->name) ||
           (model_declares(ctx, FERRY_MODEL_GAME) && ctx->model.evaluate);
}

#endif
