#include "session/assumptions.h"

#include "search/puzzle/astar.h"

static const char *const NAMES[] = {"estimate",     "goal",         "canonical",  "admissible",
                                    "unit_cost",    "reversible",   "candidates", "why_dead",
                                    "abstractions", "payoff_limit", "bounds",     "acyclic",
                                    "evaluate"};

enum {
    BLIND = FERRY_DECLARED_CANONICAL | FERRY_DECLARED_UNIT_COST,
    GUIDED =
        BLIND | FERRY_DECLARED_ESTIMATE | FERRY_DECLARED_ADMISSIBLE | FERRY_DECLARED_ABSTRACTIONS,
    GAME_TREE = FERRY_DECLARED_PAYOFF_LIMIT | FERRY_DECLARED_ACYCLIC,
    /* These bear on how cheap a plan can be, and not on whether there is one. */
    ABOUT_COST = FERRY_DECLARED_UNIT_COST | FERRY_DECLARED_ADMISSIBLE | FERRY_DECLARED_ABSTRACTIONS
};

static const struct {
    const char *solver;
    uint32_t trusts;
} SOLVERS[] = {
    {"bfs", BLIND},
    {"retrograde", BLIND},
    {"table", BLIND},
    {"astar", GUIDED},
    {"anytime", GUIDED},
    {"idastar", GUIDED},
    {"width", BLIND | FERRY_DECLARED_ESTIMATE},
    {"bidirectional", BLIND | FERRY_DECLARED_GOAL | FERRY_DECLARED_REVERSIBLE},
    {"minimax",
     GAME_TREE | FERRY_DECLARED_CANONICAL | FERRY_DECLARED_CANDIDATES | FERRY_DECLARED_BOUNDS},
    {"expectimax", GAME_TREE | FERRY_DECLARED_CANONICAL},
    {"mcts", GAME_TREE | FERRY_DECLARED_CANDIDATES},
    {"skill", FERRY_DECLARED_PAYOFF_LIMIT},
};

const char *ferry_declaration_name(uint32_t flag)
{
    for (size_t i = 0; i < COUNT_OF(NAMES); i++)
        if (flag == 1U << i) return NAMES[i];
    return NULL;
}

static uint32_t declared_by(const model_context *ctx)
{
    const ferry_model *model = &ctx->model;
    const bool is_puzzle = !model_declares(ctx, FERRY_MODEL_GAME);
    return (model->estimate ? FERRY_DECLARED_ESTIMATE : 0U) |
           (model->goal ? FERRY_DECLARED_GOAL : 0U) |
           (model->canonical ? FERRY_DECLARED_CANONICAL : 0U) |
           (model->estimate && model->flags & FERRY_MODEL_ADMISSIBLE ? FERRY_DECLARED_ADMISSIBLE
                                                                     : 0U) |
           (is_puzzle && model->flags & FERRY_MODEL_UNIT_COST ? FERRY_DECLARED_UNIT_COST : 0U) |
           (model->flags & FERRY_MODEL_REVERSIBLE ? FERRY_DECLARED_REVERSIBLE : 0U) |
           (model->candidates ? FERRY_DECLARED_CANDIDATES : 0U) |
           (ctx->patterns ? FERRY_DECLARED_ABSTRACTIONS : 0U) |
           (model->payoff_limit > 0 ? FERRY_DECLARED_PAYOFF_LIMIT : 0U) |
           (model->bounds ? FERRY_DECLARED_BOUNDS : 0U) |
           (model->flags & FERRY_MODEL_ACYCLIC ? FERRY_DECLARED_ACYCLIC : 0U) |
           (model->evaluate ? FERRY_DECLARED_EVALUATE : 0U);
}

uint32_t assumptions_of_solver(const solver_type *type, const model_context *ctx)
{
    /* A solver that is not listed is taken to trust all that it could, to be safe. */
    uint32_t trusts = GUIDED;
    for (size_t i = 0; i < COUNT_OF(SOLVERS); i++)
        if (strcmp(type->name, SOLVERS[i].solver) == 0) trusts = SOLVERS[i].trusts;
    if (type == &dijkstra_solver) trusts = BLIND; /* it goes by the name of A* */
    return trusts & declared_by(ctx);
}

uint32_t assumptions_of_result(const search_result *found)
{
    const uint32_t all = found->assumes;
    switch (found->result.verdict) {
    case FERRY_UNKNOWN: return 0;
    case FERRY_DEAD: return all & ~(uint32_t)ABOUT_COST;
    case FERRY_SOLVABLE:
        /* A plan is its own evidence, and `admissible` covers an estimate of -1. */
        if (!found->result.optimal) return 0;
        return all & FERRY_DECLARED_ADMISSIBLE ? all & ~(uint32_t)FERRY_DECLARED_ESTIMATE : all;
    default: return all;
    }
}

uint32_t advice_for(const model_context *ctx)
{
    const uint32_t useful =
        model_declares(ctx, FERRY_MODEL_GAME)
            ? FERRY_DECLARED_CANDIDATES | FERRY_DECLARED_EVALUATE
            : FERRY_DECLARED_ESTIMATE | FERRY_DECLARED_GOAL | FERRY_DECLARED_CANONICAL;
    return useful & ~declared_by(ctx);
}
