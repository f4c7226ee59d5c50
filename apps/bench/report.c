/* The lines of the report. */
#include "bench.h"

#include <stdio.h>

static void print_time(double seconds, const char *kind)
{
    const bool brief = seconds < 1;
    printf(" %8.2f %-2s %s", brief ? seconds * 1e3 : seconds, brief ? "ms" : "s", kind);
}

void report_cost(const char *name, const cost *median)
{
    printf("  %-40s", name);
    print_time(median->cpu, "CPU");
    print_time(median->wall, "wall");
    printf(" %8.1f MiB\n", median->memory / (1 << 20));
}

void report_figure(const bench_settings *settings, const char *name, double figure, bound kind,
                   double target, const char *unit)
{
    const bool met = kind == AT_LEAST ? figure >= target : figure <= target;
    const char *verdict = met ? "met" : "MISSED";
    printf("  %-40s %8.2f %-2s target: at %s %g %s, %s\n", name, figure, unit,
           kind == AT_LEAST ? "least" : "most", target, unit,
           settings->quick ? "not judged" : verdict);
}
