/* What a level designer waits for: generated levels, and the analysis of a pack. `ferry generate`
 * exits with 0 only once it has every level that was asked for. */
#include "bench.h"

static bool time_generating(const bench_settings *settings)
{
    const bool quick = settings->quick;
    const char *tubes =
        quick ? "ABCD/ABCD/ABCD/ABCD/." : "ABCD/EFGH/ABCD/EFGH/ABCD/EFGH/ABCD/EFGH/./.";
    const side sides[] = {
        {.name = "100 Rush Hour levels of par 15 to 20",
         .command = (const char *[]){"ferry", "generate", "rushhour", "--count",
                                     quick ? "1" : "100", "--par", "15..20", NULL},
         .answer = "par"},
        {.name = "one of par 30 or more",
         .command = (const char *[]){"ferry", "generate", "rushhour", "--par",
                                     quick ? "10.." : "30..", NULL},
         .answer = "par"},
        {.name = "50 water sorts, by finish chance",
         .command = (const char *[]){"ferry", "generate", "water-sort", "--state", tubes, "--count",
                                     quick ? "1" : "50", "--finish-chance", "0.3..0.6", NULL},
         .answer = "par"},
    };
    const double targets[COUNT_OF(sides)] = {10, 30, 30};
    cost costs[COUNT_OF(sides)];
    if (!measure(sides, COUNT_OF(sides), settings->runs, costs)) return false;
    for (size_t i = 0; i < COUNT_OF(sides); i++)
        report_figure(settings, sides[i].name, costs[i].wall, AT_MOST, targets[i], "s");
    return true;
}

/* No time limit, so that both sides do the same work. */
static bool time_pack(const bench_settings *settings)
{
    const char *pack = settings->quick ? BENCH_FOLDER "/puzzles/ball-sort.lua:colours=3,seed=1..2"
                                       : BENCH_FOLDER
                           "/puzzles/ball-sort.lua:colours=3,seed=1..100";
    const side sides[] = {
        {.name = "a pack on one thread",
         .command = (const char *[]){"ferry", "analyze", pack, "--json", "--time=none",
                                     "--threads=1", NULL},
         .answer = "solvable"},
        {.name = "on two",
         .command = (const char *[]){"ferry", "analyze", pack, "--json", "--time=none",
                                     "--threads=2", NULL},
         .answer = "solvable"},
    };
    cost costs[COUNT_OF(sides)];
    if (!measure(sides, COUNT_OF(sides), settings->runs, costs)) return false;
    report_figure(settings, "a pack, two threads against one", costs[0].wall / costs[1].wall,
                  AT_LEAST, 1.7, "x");
    return true;
}

bool bench_design(const bench_settings *settings)
{
    return time_generating(settings) && time_pack(settings);
}
