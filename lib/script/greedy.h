/* The solver that plays a script's choice. It looks no further, and never claims a proof. */
#ifndef FERRY_SCRIPT_GREEDY_H
#define FERRY_SCRIPT_GREEDY_H

#include "search/solver.h"

#include <ferry/agent.h>

/* It goes by the options' `script`, `skill` and `seed`. */
extern const solver_type greedy_solver;

/* Whether the model gives it anything to go by. */
static inline bool greedy_fits(const rules *game)
{
    return (game->model.scripts && game->model.scripts->name) ||
           (rules_declare(game, FERRY_MODEL_GAME) && game->model.evaluate);
}

#endif
