/* How the cost of exploring grows with the space. */
#include "explore.h"

#include <math.h>

/* Two more discs make sixteen times the states. This is the same rate of growth over ten times. */
static double per_tenfold(double smaller, double larger)
{
    return pow(larger / smaller, log(10) / log(16));
}

static bool grow(const bench_settings *settings, ferry_store store)
{
    const int discs = settings->quick ? 8 : 12;
    exploration smaller = {.discs = discs - 2, .store = store};
    exploration larger = {.discs = discs, .store = store};
    const side sides[] = {explore_side(&smaller), explore_side(&larger)};
    cost costs[COUNT_OF(sides)];
    if (!measure(sides, COUNT_OF(sides), settings->runs, costs)) return false;

    report_figure(settings, "time, for ten times the states",
                  per_tenfold(costs[0].cpu, costs[1].cpu), AT_MOST, 15, "x");
    report_figure(settings, "memory, for ten times the states",
                  per_tenfold(costs[0].memory, costs[1].memory), AT_MOST, 12, "x");
    return true;
}

bool bench_growth(const bench_settings *settings)
{
    return grow(settings, FERRY_STORE_HASHED) && grow(settings, FERRY_STORE_RANKED);
}
