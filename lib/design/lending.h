/* Lending part of a step's budget to the step of another handle. */
#ifndef FERRY_DESIGN_LENDING_H
#define FERRY_DESIGN_LENDING_H

#include "base/budget.h"

/* At most `nodes`, which is above 0. The budget must have some available. */
static inline ferry_budget budget_lend(const step_budget *budget, uint64_t nodes)
{
    ferry_budget loan = {.size = sizeof loan,
                         .cancel = budget->limits.cancel,
                         .nodes = MIN(nodes, budget->limits.nodes - budget->spent)};
    /* Spent time becomes the least possible, as zero would mean no limit. */
    if (budget->limits.seconds > 0) {
        const double left = budget->deadline - budget->host->clock(budget->host->user);
        loan.seconds = MAX(left, 1e-9);
    }
    return loan;
}

/* The clock is read before any more is granted. */
static inline void budget_repay(step_budget *budget, uint64_t spent)
{
    budget->spent += spent;
    budget->checkpoint = budget->spent;
    budget_watch_clock(budget);
}

#endif
