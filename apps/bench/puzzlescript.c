/* The levels of PuzzleScript's example games: the pace of breadth-first search beside the
 * language's own engine, the fewest inputs, and plans within 5 s of CPU.
 *
 * With --peer puzzlescript=PATH, that program is run as `PATH GAME LEVEL STATES`. It must search
 * the level breadth first with PuzzleScript's engine until it has seen that many states, and print
 * the CPU seconds of the search. Without it, the seconds recorded in levels.tsv stand in. */
#include "process.h"

#include <ferry/ferry.h>
#include <ferry/puzzlescript.h>

#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_LEVELS = 200, QUICK_LEVELS = 4, PLAN_SECONDS = 5, PROOF_SECONDS = 60, SLICE = 64 };

/* A row of levels.tsv. */
typedef struct level {
    char game[64], number[8], states[16];
    long fewest; /* 0 if not known */
    double seconds;
    const char *folder;
} level;

static size_t read_levels(char *table, const char *folder, level *levels)
{
    size_t count = 0;
    strtok(table, "\n");
    for (char *row; count < MOST_LEVELS && (row = strtok(NULL, "\n"));) {
        level *each = &levels[count++];
        char fewest[16], seconds[16];
        if (sscanf(row, "%63s %7s %15s %15s %15s", each->game, each->number, fewest, each->states,
                   seconds) != 5) {
            warnx("levels.tsv has a bad row: %s", row);
            return 0;
        }
        each->fewest = strtol(fewest, NULL, 10);
        each->seconds = strtod(seconds, NULL);
        each->folder = folder;
    }
    return count;
}

static ferry_model *open_level(const level *self, ferry_error *error)
{
    char name[128], params[32];
    snprintf(name, sizeof name, "puzzlescript/games/%s.txt", self->game);
    snprintf(params, sizeof params, "level=%s", self->number);
    char *source = read_text(self->folder, name);
    const ferry_model_options options = {.size = sizeof options,
                                         .params = params,
                                         .source = source,
                                         .source_size = source ? strlen(source) : 0,
                                         .source_name = name};
    ferry_model *model = ferry_model_open(ferry_puzzlescript_type(), &options, error);
    free(source);
    return model;
}

/* Prints the CPU seconds, which include reading the game; and then the states seen. */
static bool explore_level(const void *argument)
{
    const level *self = argument;
    const double start = cpu_seconds();
    const ferry_budget slice = {.size = sizeof slice, .nodes = SLICE};
    const uint64_t wanted = strtoull(self->states, NULL, 10);
    ferry_error error;
    ferry_model *model = open_level(self, &error);
    ferry_space *space = model ? ferry_space_create(model, NULL, &error) : NULL;
    bool ok = space != NULL;
    const ferry_census *census = ok ? ferry_space_census(space) : NULL;
    while (ok && census->states < wanted && census->stop != FERRY_STOP_DONE)
        ok = !ferry_space_step(space, &slice, &error);
    if (ok)
        printf("%f %.0f\n", cpu_seconds() - start, (double)census->states);
    else
        warnx("%s", error.message);
    ferry_space_destroy(space);
    ferry_model_close(model);
    return ok;
}

/* Prints the plan's length, or 0; and then 1 if it is proven shortest. */
static bool solve(const level *self, uint32_t ask, double seconds)
{
    const ferry_budget budget = {.size = sizeof budget, .seconds = seconds};
    const ferry_host host = {.size = sizeof host, .clock = cpu_clock};
    const ferry_session_options timed = {.size = sizeof timed, .host = &host};
    ferry_error error;
    ferry_model *model = open_level(self, &error);
    ferry_session *session = model ? ferry_session_create(model, &timed, &error) : NULL;
    if (session) ferry_session_ask(session, FERRY_ASK_PLAN | ask);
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

static bool prove_level(const void *argument)
{
    return solve(argument, 0, PROOF_SECONDS);
}

static bool plan_level(const void *argument)
{
    return solve(argument, FERRY_ASK_VERDICT_ONLY, PLAN_SECONDS);
}

/* Gives the two numbers that a side prints. */
static bool run_side(const side *runner, double figures[2])
{
    char output[OUTPUT_SIZE], *rest = NULL;
    cost spent;
    if (!process_run(runner, &spent, output)) return false;
    figures[0] = strtod(output, &rest);
    figures[1] = strtod(rest, NULL);
    return true;
}

static bool run_ferry(bool (*work)(const void *), const level *each, double figures[2])
{
    return run_side(&(side){.name = "ferry", .work = work, .task = each}, figures);
}

static bool compare_pace(const bench_settings *settings, const level *levels, size_t count)
{
    const char *peer = bench_peer(settings, "puzzlescript");
    double own_seconds = 0, own_states = 0, peer_seconds = 0, peer_states = 0;
    for (const level *each = levels; each < levels + count; each++) {
        char path[4096];
        snprintf(path, sizeof path, "%s/puzzlescript/games/%.63s.txt", each->folder, each->game);
        const char *const command[] = {peer, path, each->number, each->states, NULL};
        double own[2], other[2] = {each->seconds};
        if (!run_ferry(explore_level, each, own) ||
            (peer && !run_side(&(side){.name = peer, .command = command}, other)))
            return false;
        own_seconds += own[0];
        own_states += own[1];
        peer_seconds += other[0];
        peer_states += strtod(each->states, NULL);
    }
    printf("  Ferry: %.0f states in %.2f s; PuzzleScript%s: %.0f in %.2f s\n", own_states,
           own_seconds, peer ? "" : ", as recorded", peer_states, peer_seconds);
    report_figure(settings, "states a second, against PuzzleScript's",
                  own_states / own_seconds / (peer_states / peer_seconds), AT_LEAST, 20, "x");
    return true;
}

static bool compare_plans(const bench_settings *settings, const level *levels, size_t count)
{
    int known = 0, matched = 0, planned = 0;
    for (const level *each = levels; each < levels + count; each++) {
        double any[2], best[2] = {0};
        if (!run_ferry(plan_level, each, any) ||
            (each->fewest && !run_ferry(prove_level, each, best)))
            return false;
        if (best[1] != 0 && (long)best[0] != each->fewest) {
            warnx("%s, level %s, is wrong: %.0f inputs, not %ld", each->game, each->number, best[0],
                  each->fewest);
            return false;
        }
        if (any[0] == 0) printf("  no plan for %s, level %s\n", each->game, each->number);
        known += each->fewest > 0;
        matched += best[1] != 0;
        planned += any[0] > 0;
    }
    report_figure(settings, "fewest inputs proven, as listed", matched, AT_LEAST, known, "");
    report_figure(settings, "levels with a plan within 5 s", planned, AT_LEAST, 100, "");
    return true;
}

bool bench_puzzlescript(const bench_settings *settings)
{
    if (!settings->data) {
        puts("  skipped: it needs --data");
        return true;
    }
    static level levels[MOST_LEVELS];
    char *table = read_text(settings->data, "puzzlescript/levels.tsv");
    size_t count = table ? read_levels(table, settings->data, levels) : 0;
    free(table);
    if (settings->quick && count > QUICK_LEVELS) count = QUICK_LEVELS;
    return count > 0 && compare_pace(settings, levels, count) &&
           compare_plans(settings, levels, count);
}
