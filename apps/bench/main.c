/* ferry-bench: measures Ferry beside its yardsticks. docs/performance.md has the method. */
#include "bench.h"

#include <err.h>
#include <popt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { EXIT_USAGE = 2, MOST_RUNS = 1000 };

typedef struct benchmark {
    const char *name;
    const char *summary;
    bool (*run)(const bench_settings *settings);
} benchmark;

static const benchmark benchmarks[] = {
    {"hanoi", "every state of four-peg Hanoi, on one thread", bench_hanoi},
    {"threads", "the same on two threads, against one", bench_threads},
    {"growth", "the cost of ten times the states", bench_growth},
    {"frames", "the CPU time that 99.9% of 1 ms steps stay within", bench_frames},
    {"rushhour", "the hardest Rush Hour boards, beside fogleman/rush", bench_rushhour},
    {"wasm", "the same boards in WebAssembly, against native code", bench_wasm},
    {"korf", "Korf's hundred 15-puzzles, against a special-purpose IDA*", bench_korf},
    {"boards", "the first plan for random 5x5 and 6x6 tiles", bench_boards},
    {"playouts", "Monte Carlo playouts a second in Connect Four", bench_playouts},
    {"table", "a hint from a saved table", bench_table},
    {"lua", "the 8-puzzle as a rule file, against the C model", bench_lua},
    {"microban", "the Microban levels of Sokoban, with fewest pushes", bench_microban},
    {"plans", "first plans and shorter ones, for puzzles with no heuristic", bench_plans},
    {"puzzlescript", "the levels of PuzzleScript's examples, beside its own engine",
     bench_puzzlescript},
    {"design", "generating levels, and analysing a pack on two threads", bench_design},
    {"connect4", "exact Connect Four scores, beside PascalPons/connect4", bench_connect4},
    {"deadline", "the slowest Connect Four hint, given 50 ms", bench_deadline},
    {"skills", "each skill level against the one below, at Connect Four", bench_skills},
    {"skirmish", "a scripted decision on a 12x12 map with 8 units a side", bench_skirmish},
    {"diagram", "all of Klotski as a PNG, against sfdp", bench_diagram},
    {"browser", "the studio after an edit, and Klotski's page, in Chromium", bench_browser},
    {"startup", "`ferry hint river` as a whole process", bench_startup},
};

static void list_benchmarks(FILE *stream)
{
    fputs("\nBenchmarks (default: all):\n", stream);
    for (size_t i = 0; i < COUNT_OF(benchmarks); i++)
        fprintf(stream, "  %-12s %s\n", benchmarks[i].name, benchmarks[i].summary);
}

static bool choose(const char *name, bool *chosen)
{
    for (size_t i = 0; i < COUNT_OF(benchmarks); i++)
        if (strcmp(benchmarks[i].name, name) == 0) return chosen[i] = true;
    warnx("\"%s\" is not a benchmark", name);
    list_benchmarks(stderr);
    return false;
}

static bool check_peer(const char *peer)
{
    const char *equals = strchr(peer, '=');
    if (equals && equals != peer && access(equals + 1, X_OK) == 0) return true;
    warnx("--peer takes NAME=PATH with the path of a program, not \"%s\"", peer);
    return false;
}

const char *bench_peer(const bench_settings *settings, const char *name)
{
    const size_t length = strlen(name);
    for (const char **peer = settings->peers; peer && *peer; peer++)
        if (strncmp(*peer, name, length) == 0 && (*peer)[length] == '=') return *peer + length + 1;
    return NULL;
}

char *read_text(const char *folder, const char *name)
{
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    char *text = NULL;
    size_t capacity = 0;
    FILE *file = fopen(path, "rb");
    const bool ok = file && getdelim(&text, &capacity, '\0', file) > 0;
    if (!ok) warn("%s", path);
    if (file) fclose(file);
    if (ok) return text;
    free(text);
    return NULL;
}

static bool check_settings(const bench_settings *settings)
{
    if (settings->runs < 1 || settings->runs > MOST_RUNS) {
        warnx("--runs must be from 1 to %d", MOST_RUNS);
        return false;
    }
    if (settings->sample < 0) {
        warnx("--sample cannot be negative");
        return false;
    }
    if (settings->data && access(settings->data, R_OK | X_OK) != 0) {
        warn("--data %s", settings->data);
        return false;
    }
    for (const char **peer = settings->peers; peer && *peer; peer++)
        if (!check_peer(*peer)) return false;
    return true;
}

/* In a process of its own, since a child inherits its parent's peak of memory. */
static bool run_apart(const benchmark *chosen, const bench_settings *settings)
{
    fflush(stdout);
    const pid_t child = fork();
    if (child == 0) exit(chosen->run(settings) && fflush(stdout) == 0 ? 0 : EXIT_FAILURE);
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) < 0) err(EXIT_FAILURE, "%s", chosen->name);
    if (WIFSIGNALED(status)) warnx("%s: %s", chosen->name, strsignal(WTERMSIG(status)));
    return status == 0;
}

/* Runs those that are named, or else all, in the order of the table. */
static int run_benchmarks(const char **names, const bench_settings *settings)
{
    bool chosen[COUNT_OF(benchmarks)] = {false};
    for (const char **name = names; name && *name; name++)
        if (!choose(*name, chosen)) return EXIT_USAGE;

    int status = EXIT_SUCCESS;
    for (size_t i = 0; i < COUNT_OF(benchmarks); i++) {
        if (names && !chosen[i]) continue;
        printf("%s: %s\n", benchmarks[i].name, benchmarks[i].summary);
        if (!run_apart(&benchmarks[i], settings)) status = EXIT_FAILURE;
    }
    return fflush(stdout) == 0 ? status : EXIT_FAILURE;
}

int main(int argc, const char **argv)
{
    /* Static, since the texts that popt copies into it are needed until the end. */
    static bench_settings settings = {.runs = 3};
    int help = 0;
    const struct poptOption options[] = {
        {"data", 0, POPT_ARG_STRING, (void *)&settings.data, 0, "the folder of benchmark instances",
         "DIR"},
        {"runs", 0, POPT_ARG_INT | POPT_ARGFLAG_SHOW_DEFAULT, &settings.runs, 0,
         "how many runs a median is taken of", "N"},
        {"quick", 0, POPT_ARG_NONE, &settings.quick, 0,
         "small sizes: check the answers, and judge no target", NULL},
        {"whole", 0, POPT_ARG_NONE, &settings.whole, 0,
         "run a slow yardstick on every instance, instead of scaling from a few", NULL},
        {"puzzle", 0, POPT_ARG_STRING, (void *)&settings.puzzle, 0, "plans: only this puzzle",
         "NAME"},
        {"sample", 0, POPT_ARG_INT, &settings.sample, 0,
         "plans: only so many instances of a puzzle, with a line for each", "N"},
        {"first", 0, POPT_ARG_NONE, &settings.first, 0, "plans: stop at the first plan", NULL},
        {"peer", 0, POPT_ARG_ARGV, (void *)&settings.peers, 0,
         "another solver, for a benchmark that compares with it", "NAME=PATH"},
        {"help", 'h', POPT_ARG_NONE, &help, 0, "show this help", NULL},
        POPT_TABLEEND};
    poptContext parser = poptGetContext(NULL, argc, argv, options, 0);
    poptSetOtherOptionHelp(parser, "[NAME...] [OPTION...]");

    int status = EXIT_USAGE;
    const int result = poptGetNextOpt(parser);
    if (result < -1) {
        warnx("%s: %s", poptBadOption(parser, 0), poptStrerror(result));
    } else if (help) {
        poptPrintHelp(parser, stdout, 0);
        list_benchmarks(stdout);
        status = EXIT_SUCCESS;
    } else if (check_settings(&settings)) {
        status = run_benchmarks(poptGetArgs(parser), &settings);
    }
    poptFreeContext(parser);
    return status;
}
