#include "base/budget.h"

#include "base/error.h"
#include "base/sized.h"

static const double READING_INTERVAL = 25e-6;
static const double SHORT_STEP_SECONDS = 0.2;
static const double LEAST_TIME_FOR_BULK = 5e-3, LONGEST_BULK = 20e-3;
enum { SHORT_STEP_NODES = 100000, LONGEST_STRIDE = 1024, UNTIMED_STRIDE = 16384 };

/* Page faults are best paid at the start of a step, where the clock can be read after each. */
static void warm_memory(heap *memory, double until)
{
    while (heap_warm_page(memory) && memory->host.clock(memory->host.user) < until) continue;
}

bool meter_start(meter *gauge, const ferry_budget *budget, heap *memory, ferry_error *error)
{
    const ferry_host *host = &memory->host;
    *gauge = (meter){.pause = UINT64_MAX, .stride = UNTIMED_STRIDE, .host = host};
    ferry_budget *own = &gauge->budget;
    if (!sized_read(own, sizeof *own, budget, "ferry_budget", error)) return false;
    if (!(own->seconds >= 0)) {
        error_set(error, FERRY_BAD_INPUT, "a budget's seconds cannot be negative");
        return false;
    }
    if (!own->nodes) own->nodes = UINT64_MAX;
    memory->in_short_step =
        own->nodes < SHORT_STEP_NODES || (own->seconds > 0 && own->seconds < SHORT_STEP_SECONDS);
    if (own->seconds > 0) {
        gauge->stride = 1;
        gauge->last_reading = host->clock(host->user);
        gauge->deadline = gauge->last_reading + own->seconds;
        if (memory->in_short_step) warm_memory(memory, gauge->deadline);
    }
    return true;
}

/* The first node is always granted, so that even the shortest steps get somewhere. */
static bool time_is_up(meter *gauge)
{
    uint64_t done = gauge->spent - gauge->spent_at_reading;
    if (gauge->budget.seconds == 0 || done == 0) return false;
    double now = gauge->host->clock(gauge->host->user);
    double took = now - gauge->last_reading;
    if (took > READING_INTERVAL)
        gauge->stride = (uint64_t)((double)done * READING_INTERVAL / took) + 1;
    else if (done >= gauge->stride)
        gauge->stride *= 2;
    gauge->stride = MIN(gauge->stride, (uint64_t)LONGEST_STRIDE);
    gauge->pace = took / (double)done;
    gauge->last_reading = now;
    gauge->spent_at_reading = gauge->spent;
    return now >= gauge->deadline;
}

static ferry_stop reason_to_stop(meter *gauge)
{
    if (gauge->budget.cancel && *gauge->budget.cancel) return FERRY_STOP_CANCELLED;
    if (gauge->spent >= gauge->budget.nodes) return FERRY_STOP_NODES;
    return time_is_up(gauge) ? FERRY_STOP_TIME : FERRY_STOP_PENDING;
}

bool meter_refill(meter *gauge)
{
    if (!gauge->stop) gauge->stop = reason_to_stop(gauge);
    if (gauge->stop || gauge->spent >= gauge->pause) return false;
    gauge->checkpoint = MIN(gauge->spent + gauge->stride, MIN(gauge->budget.nodes, gauge->pause));
    return true;
}

size_t meter_available_in_bulk(meter *gauge, size_t wanted)
{
    if (!meter_available(gauge, 1)) return 0;
    uint64_t nodes = MIN((uint64_t)wanted, MIN(gauge->budget.nodes, gauge->pause) - gauge->spent);
    if (gauge->budget.seconds == 0) return (size_t)nodes;
    double left = gauge->deadline - gauge->last_reading;
    if (left < LEAST_TIME_FOR_BULK || !(gauge->pace > 0)) return 0;
    return (size_t)MIN((double)nodes, MIN(left / 4, LONGEST_BULK) / gauge->pace);
}

void meter_watch_clock(meter *gauge)
{
    if (gauge->budget.seconds == 0 || gauge->host->clock(gauge->host->user) < gauge->deadline)
        return;
    gauge->stop = FERRY_STOP_TIME;
    gauge->checkpoint = gauge->spent;
}

uint64_t meter_pause_after(meter *gauge, uint64_t nodes)
{
    uint64_t outer = gauge->pause;
    if (outer > gauge->spent && nodes < outer - gauge->spent) gauge->pause = gauge->spent + nodes;
    gauge->checkpoint = MIN(gauge->checkpoint, gauge->pause);
    return outer;
}

void meter_resume(meter *gauge, uint64_t outer_pause)
{
    gauge->pause = outer_pause;
}
