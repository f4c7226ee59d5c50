#include "base/budget.h"

#include "base/error.h"
#include "base/sized.h"

static const double READING_INTERVAL = 25e-6, QUICK_NODE_SECONDS = 100e-9;
static const double SHORT_STEP_SECONDS = 0.2;
static const double LEAST_TIME_FOR_BULK = 5e-3, LONGEST_BULK = 20e-3;
enum { SHORT_STEP_NODES = 100000, LONGEST_STRIDE = 1024, UNTIMED_STRIDE = 16384 };

/* Page faults are best paid at the start of a step, where the clock can be read after each. */
static void warm_memory(heap *memory, double until)
{
    while (heap_warm_page(memory) && memory->host.clock(memory->host.user) < until) continue;
}

bool budget_start(step_budget *budget, const ferry_budget *limits, heap *memory, ferry_error *error)
{
    const ferry_host *host = &memory->host;
    *budget = (step_budget){.pause = UINT64_MAX, .stride = UNTIMED_STRIDE, .host = host};
    ferry_budget *own = &budget->limits;
    if (!sized_read(own, sizeof *own, limits, "ferry_budget", error)) return false;
    if (!(own->seconds >= 0)) {
        error_set(error, FERRY_BAD_INPUT, "a budget's seconds cannot be negative");
        return false;
    }
    if (!own->nodes) own->nodes = UINT64_MAX;
    memory->in_short_step =
        own->nodes < SHORT_STEP_NODES || (own->seconds > 0 && own->seconds < SHORT_STEP_SECONDS);
    if (own->seconds > 0) {
        budget->stride = 1;
        budget->last_reading = host->clock(host->user);
        budget->deadline = budget->last_reading + own->seconds;
        if (memory->in_short_step) warm_memory(memory, budget->deadline);
    }
    return true;
}

/* The first node is always granted, so that even the shortest steps get somewhere. */
static bool time_is_up(step_budget *budget)
{
    uint64_t done = budget->spent - budget->spent_at_reading;
    if (budget->limits.seconds == 0 || done == 0) return false;
    double now = budget->host->clock(budget->host->user);
    double took = now - budget->last_reading;
    if (took > READING_INTERVAL)
        budget->stride = (uint64_t)((double)done * READING_INTERVAL / took) + 1;
    else if (done >= budget->stride)
        budget->stride *= 2;
    budget->stride = MIN(budget->stride, (uint64_t)LONGEST_STRIDE);
    budget->pace = took / (double)done;
    if (budget->uneven_pace && budget->pace > QUICK_NODE_SECONDS) budget->stride = 1;
    budget->last_reading = now;
    budget->spent_at_reading = budget->spent;
    return now >= budget->deadline;
}

static ferry_stop reason_to_stop(step_budget *budget)
{
    if (budget->limits.cancel && *budget->limits.cancel) return FERRY_STOP_CANCELLED;
    if (budget->spent >= budget->limits.nodes) return FERRY_STOP_NODES;
    return time_is_up(budget) ? FERRY_STOP_TIME : FERRY_STOP_PENDING;
}

bool budget_refill(step_budget *budget)
{
    if (!budget->stop) budget->stop = reason_to_stop(budget);
    if (budget->stop || budget->spent >= budget->pause) return false;
    budget->checkpoint =
        MIN(budget->spent + budget->stride, MIN(budget->limits.nodes, budget->pause));
    return true;
}

size_t budget_available_in_bulk(step_budget *budget, size_t wanted)
{
    if (!budget_available(budget, 1)) return 0;
    uint64_t nodes =
        MIN((uint64_t)wanted, MIN(budget->limits.nodes, budget->pause) - budget->spent);
    if (budget->limits.seconds == 0) return (size_t)nodes;
    double left = budget->deadline - budget->last_reading;
    if (left < LEAST_TIME_FOR_BULK || !(budget->pace > 0)) return 0;
    return (size_t)MIN((double)nodes, MIN(left / 4, LONGEST_BULK) / budget->pace);
}

void budget_watch_clock(step_budget *budget)
{
    if (budget->limits.seconds == 0 || budget->host->clock(budget->host->user) < budget->deadline)
        return;
    budget->stop = FERRY_STOP_TIME;
    budget->checkpoint = budget->spent;
}

uint64_t budget_pause_after(step_budget *budget, uint64_t nodes)
{
    uint64_t outer = budget->pause;
    if (outer > budget->spent && nodes < outer - budget->spent)
        budget->pause = budget->spent + nodes;
    budget->checkpoint = MIN(budget->checkpoint, budget->pause);
    return outer;
}

void budget_resume(step_budget *budget, uint64_t outer_pause)
{
    budget->pause = outer_pause;
}
