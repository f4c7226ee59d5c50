/* A hint from the command line, as a script that asks for one at a time pays for it. */
#include "bench.h"

enum { REPEATS = 100 }; /* of each run, since one takes about a millisecond */

bool bench_startup(const bench_settings *settings)
{
    const side sides[] = {
        {.name = "empty C program",
         .command = (const char *[]){"yardstick-empty", NULL},
         .answer = ""},
        {.name = "ferry hint river",
         .command = (const char *[]){"ferry", "hint", "river", NULL},
         .answer = "in 11 moves, proven shortest"},
    };
    cost costs[COUNT_OF(sides)];
    if (!measure(sides, COUNT_OF(sides), settings->runs * (settings->quick ? 1 : REPEATS), costs))
        return false;
    report_figure(settings, "time, against the empty program", costs[1].cpu / costs[0].cpu, AT_MOST,
                  5, "x");
    return true;
}
