/* The Microban levels with fewest pushes, each in a process of its own and given 5 s of CPU. */
#include "process.h"

#include <ferry/ferry.h>
#include <ferry/models.h>

#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { LEVELS = 155, QUICK_LEVELS = 10, SECONDS = 5, FESTIVAL_SECONDS = 35 };

typedef struct task {
    const char *collection;
    int level;
} task;

typedef struct tally {
    int proven, planned;
    double total, slowest; /* CPU seconds, of those proven */
} tally;

/* Prints the plan's pushes, or 0; and then 1 if they are proven fewest. */
static bool solve_level(const void *argument)
{
    const task *self = argument;
    char spec[32];
    snprintf(spec, sizeof spec, "sokoban:level=%d", self->level);
    const ferry_model_options options = {.size = sizeof options,
                                         .source = self->collection,
                                         .source_size = strlen(self->collection)};
    const ferry_budget budget = {.size = sizeof budget, .seconds = SECONDS};
    const ferry_host host = {.size = sizeof host, .clock = cpu_clock};
    const ferry_session_options timed = {.size = sizeof timed, .host = &host};
    ferry_error error;
    ferry_model *model = ferry_bundled_open(spec, &options, &error);
    ferry_session *session = model ? ferry_session_create(model, &timed, &error) : NULL;
    if (session) ferry_session_ask(session, FERRY_ASK_PLAN);
    const bool ok = session && !ferry_session_step(session, &budget, &error);
    if (ok) {
        const ferry_answer *answer = ferry_session_answer(session);
        printf("%u %d\n", answer->plan_length, answer->optimal != 0);
    } else {
        warnx("%s", error.message);
    }
    ferry_session_destroy(session);
    ferry_model_close(model);
    return ok;
}

/* 0 where the table has none. */
static long listed_pushes(const char *table, int level)
{
    char start[16];
    const int length = snprintf(start, sizeof start, "\n%d\t", level);
    const char *row = strstr(table, start);
    return row ? strtol(row + length, NULL, 10) : 0;
}

static bool time_level(const task *level, long listed, tally *sum)
{
    const side runner = {.name = "ferry", .work = solve_level, .task = level};
    char output[OUTPUT_SIZE];
    cost spent;
    if (!process_run(&runner, &spent, output)) return false;
    char *rest = NULL;
    const long pushes = strtol(output, &rest, 10);
    const bool proven = strtol(rest, NULL, 10) != 0;
    if (listed && (proven ? pushes != listed : pushes && pushes < listed)) {
        warnx("level %d is wrong: %ld pushes, not %ld", level->level, pushes, listed);
        return false;
    }
    if (!proven) {
        sum->planned += pushes > 0;
        return true;
    }
    sum->proven++;
    sum->total += spent.cpu;
    if (spent.cpu > sum->slowest) sum->slowest = spent.cpu;
    return true;
}

static bool time_levels(const bench_settings *settings, const char *collection, const char *table)
{
    const int levels = settings->quick ? QUICK_LEVELS : LEVELS;
    tally sum = {0};
    for (task level = {collection, 1}; level.level <= levels; level.level++)
        if (!time_level(&level, listed_pushes(table, level.level), &sum)) return false;
    printf("  of %d levels, %d have only a plan and %d have none\n", levels, sum.planned,
           levels - sum.proven - sum.planned);
    report_figure(settings, "fewest pushes proven", sum.proven, AT_LEAST, 150, "");
    report_figure(settings, "the slowest of those", sum.slowest, AT_MOST, SECONDS, "s");
    report_figure(settings, "all of those, against Festival's figure", sum.total, AT_MOST,
                  FESTIVAL_SECONDS, "s");
    return true;
}

bool bench_microban(const bench_settings *settings)
{
    if (!settings->data) {
        puts("  skipped: it needs --data");
        return true;
    }
    char *collection = read_text(settings->data, "microban.xsb");
    char *table = read_text(settings->data, "microban-optimal.tsv");
    const bool ok = collection && table && time_levels(settings, collection, table);
    free(collection);
    free(table);
    return ok;
}
