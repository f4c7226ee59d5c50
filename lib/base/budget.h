/* The budget of one step, as solvers spend it.
 *
 * A solver asks for nodes before it works on them. The clock is read about every 25 microseconds,
 * however slow or quick the model is: the stride between readings adapts. So the sizes of grants
 * depend on timing, and no result may depend on them. */
#ifndef FERRY_BASE_BUDGET_H
#define FERRY_BASE_BUDGET_H

#include "base/compiler.h"
#include "base/heap.h"

typedef struct meter {
    uint64_t spent;
    uint64_t checkpoint; /* the budget is looked at again when `spent` gets here */
    uint64_t pause;      /* where the solver that is running must give way to another */
    uint64_t stride;
    ferry_stop stop; /* FERRY_STOP_PENDING while there is budget left */
    ferry_budget budget;
    const ferry_host *host;
    double deadline;
    double last_reading;
    double pace; /* seconds a node, between the last two readings; 0 before those */
    uint64_t spent_at_reading;
} meter;

/* Starts a step of the handle that owns `memory`. */
bool meter_start(meter *gauge, const ferry_budget *budget, heap *memory, ferry_error *error);

/* Looks at the budget, and sets the next checkpoint if anything is left. */
bool meter_refill(meter *gauge);

/* How many nodes may be spent now, up to `wanted`. At 0 the solver must return. */
static inline size_t meter_available(meter *gauge, size_t wanted)
{
    if (gauge->spent >= gauge->checkpoint && !meter_refill(gauge)) return 0;
    return (size_t)MIN((uint64_t)wanted, gauge->checkpoint - gauge->spent);
}

/* The same for work that threads share, which needs far more nodes at once than lie between two
 * readings. It is 0 near a deadline, where waiting for a thread could overrun it. */
size_t meter_available_in_bulk(meter *gauge, size_t wanted);

/* Spends one node, if there is one. */
static inline bool meter_take(meter *gauge)
{
    if (!meter_available(gauge, 1)) return false;
    gauge->spent++;
    return true;
}

/* For a node that may take long: looks at the clock in the middle of it, and grants no more if the
 * time is up. */
void meter_watch_clock(meter *gauge);

/* Grants at most `nodes` more until meter_resume. Returns what to pass to that. */
uint64_t meter_pause_after(meter *gauge, uint64_t nodes);
void meter_resume(meter *gauge, uint64_t outer_pause);

#endif
