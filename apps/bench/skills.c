/* Each skill level against the one below, by `ferry match`. Budgets are in nodes, so the scores are
 * the same on every machine. */
#include "bench.h"
#include "process.h"

#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SCORE_FIELD "\"score\":"

static const struct {
    const char *name;
    const char *spec;
} ladder[] = {
    {"random", "random"},        {"easy", "auto:skill=easy"},      {"normal", "auto:skill=normal"},
    {"hard", "auto:skill=hard"}, {"perfect", "auto:nodes=100000"},
};

static bool play_rung(const bench_settings *settings, size_t rung)
{
    const side match = {.name = "ferry match",
                        .command = (const char *[]){"ferry", "match", "connect4", "--first",
                                                    ladder[rung].spec, "--second",
                                                    ladder[rung - 1].spec, "--games",
                                                    settings->quick ? "2" : "200", "--json", NULL}};
    char output[OUTPUT_SIZE];
    cost spent;
    if (!process_run(&match, &spent, output)) return false;
    const char *field = strstr(output, SCORE_FIELD);
    if (!field) {
        warnx("ferry match gave no score");
        return false;
    }
    char name[64];
    snprintf(name, sizeof name, "%s against %s", ladder[rung].name, ladder[rung - 1].name);
    report_figure(settings, name, 100 * strtod(field + strlen(SCORE_FIELD), NULL), AT_LEAST, 65,
                  "%");
    return true;
}

bool bench_skills(const bench_settings *settings)
{
    for (size_t rung = 1; rung < COUNT_OF(ladder); rung++)
        if (!play_rung(settings, rung)) return false;
    return true;
}
