/* The budget of one step, as solvers spend it.
 *
 * A solver asks for nodes before it works on them. The clock is read about every 25 microseconds,
 * however slow or quick the model is: the stride between readings adapts. So the sizes of grants
 * depend on timing, and no result may depend on them. */
#ifndef FERRY_BASE_BUDGET_H
#define FERRY_BASE_BUDGET_H

#include "base/compiler.h"
#include "base/heap.h"

typedef struct step_budget {
    uint64_t spent;
    uint64_t checkpoint; /* the budget is looked at again when `spent` gets here */
    uint64_t pause;      /* where the solver that is running must give way to another */
    uint64_t stride;
    ferry_stop stop; /* FERRY_STOP_PENDING while there is budget left */
    ferry_budget limits;
    const ferry_host *host;
    double deadline;
    double last_reading;
    double pace; /* seconds a node, between the last two readings; 0 before those */
    uint64_t spent_at_reading;
    /* Any node may take far longer than those before it, so the clock is read after each, unless
     * they are too quick for that. */
    bool uneven_pace;
} step_budget;

/* Starts a step of the handle that owns `memory`. */
bool budget_start(step_budget *budget, const ferry_budget *limits, heap *memory,
                  ferry_error *error);

/* Looks at the budget, and sets the next checkpoint if anything is left. */
bool budget_refill(step_budget *budget);

/* How many nodes may be spent now, up to `wanted`. At 0 the solver must return. */
static inline size_t budget_available(step_budget *budget, size_t wanted)
{
    if (budget->spent >= budget->checkpoint && !budget_refill(budget)) return 0;
    return (size_t)MIN((uint64_t)wanted, budget->checkpoint - budget->spent);
}

/* The same for work that threads share, which needs far more nodes at once than lie between two
 * readings. It is 0 near a deadline, where waiting for a thread could overrun it. */
size_t budget_available_in_bulk(step_budget *budget, size_t wanted);

/* Spends one node, if there is one. */
static inline bool budget_take(step_budget *budget)
{
    if (!budget_available(budget, 1)) return false;
    budget->spent++;
    return true;
}

/* For a node that may take long: looks at the clock in the middle of it, and grants no more if the
 * time is up. */
void budget_watch_clock(step_budget *budget);

/* Grants at most `nodes` more until budget_resume. Returns what to pass to that. */
uint64_t budget_pause_after(step_budget *budget, uint64_t nodes);
void budget_resume(step_budget *budget, uint64_t outer_pause);

#endif
