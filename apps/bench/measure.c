/* Medians of several runs. The sides take turns, so that a slow spell falls on all of them. */
#include "process.h"

#include <ctype.h>
#include <err.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { CPU, WALL, MEMORY, QUANTITIES };

static int compare(const void *left, const void *right)
{
    const double a = *(const double *)left;
    const double b = *(const double *)right;
    return (a > b) - (a < b);
}

double cpu_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

double cpu_clock(void *user)
{
    (void)user;
    return cpu_seconds();
}

double quantile(double *values, size_t count, double share)
{
    qsort(values, count, sizeof *values, compare);
    const double place = share * (double)(count - 1);
    const double below = values[(size_t)floor(place)];
    const double above = values[(size_t)ceil(place)];
    return isinf(above) ? above : below + (above - below) * (place - floor(place));
}

static double median(double *values, size_t count)
{
    return quantile(values, count, 0.5);
}

static bool says(const char *output, const char *answer)
{
    for (const char *at = strstr(output, answer); at; at = strstr(at + 1, answer))
        if (at == output || !isalnum((unsigned char)at[-1])) return true;
    return false;
}

static bool run_checked(const side *runner, cost *spent)
{
    char output[OUTPUT_SIZE];
    if (!process_run(runner, spent, output)) return false;
    if (says(output, runner->answer)) return true;
    warnx("%s is wrong. It should say:\n%s\nIt said:\n%s", runner->name, runner->answer, output);
    return false;
}

/* `samples` has a row of `runs` values for each quantity of each side. */
static bool take_samples(const side *sides, size_t count, size_t runs, double *samples)
{
    for (size_t run = 0; run < runs; run++)
        for (size_t i = 0; i < count; i++) {
            cost spent;
            if (!run_checked(&sides[i], &spent)) return false;
            double *rows = samples + i * QUANTITIES * runs;
            rows[CPU * runs + run] = spent.cpu;
            rows[WALL * runs + run] = spent.wall;
            rows[MEMORY * runs + run] = spent.memory;
        }
    return true;
}

bool measure(const side *sides, size_t count, int runs, cost *medians)
{
    const size_t length = (size_t)runs;
    double *samples = calloc(count * QUANTITIES * length, sizeof *samples);
    if (!samples) warnx("out of memory");
    const bool ok = samples && take_samples(sides, count, length, samples);
    for (size_t i = 0; ok && i < count; i++) {
        double *rows = samples + i * QUANTITIES * length;
        medians[i] = (cost){.cpu = median(rows + CPU * length, length),
                            .wall = median(rows + WALL * length, length),
                            .memory = median(rows + MEMORY * length, length)};
        report_cost(sides[i].name, &medians[i]);
    }
    free(samples);
    return ok;
}
