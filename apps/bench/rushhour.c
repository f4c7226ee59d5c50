/* The hardest Rush Hour boards as one batch, beside the `solve` command of fogleman/rush. That
 * takes one board a process, so its start-up is measured on a solved board and left out of the
 * ratio. And the same boards in WebAssembly. */
#include "process.h"

#include <err.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SOLVED_BOARD "ooooooooooooooooAAoooooooooooooooooo"

enum { MOST_BOARDS = 256, MOST_SCRIPT_RUNS = 25 };

typedef struct board {
    char cells[sizeof SOLVED_BOARD];
    char length[8]; /* of its shortest solution */
} board;

typedef struct board_set {
    board boards[MOST_BOARDS];
    size_t count;
    const char *peer;
} board_set;

static bool read_boards(const char *path, board_set *set)
{
    FILE *file = fopen(path, "r");
    if (!file) {
        warn("%s", path);
        return false;
    }
    board next;
    while (set->count < MOST_BOARDS &&
           fscanf(file, "%36s %7[0-9]%*[^\n]", next.cells, next.length) == 2)
        set->boards[set->count++] = next;
    const bool ok = feof(file) && set->count > 0;
    if (!ok)
        warnx("%s: expected fewer than %d lines, each a board and its length", path, MOST_BOARDS);
    fclose(file);
    return ok;
}

/* Whether the command prints the board's length between these two texts. */
static bool finds_length(const char *const *command, const board *puzzle, const char *before,
                         const char *after)
{
    char output[OUTPUT_SIZE];
    char answer[64];
    cost spent;
    snprintf(answer, sizeof answer, "%s%s%s", before, puzzle->length, after);
    if (!process_run(&(side){.name = command[0], .command = command}, &spent, output)) return false;
    if (strstr(output, answer)) return true;
    warnx("%s is wrong: %s takes %s moves. It said:\n%s", command[0], puzzle->cells, puzzle->length,
          output);
    return false;
}

/* The harness keeps only the start of a batch's output, so the lengths are checked apart. */
static bool check_ferry(const board_set *set)
{
    for (const board *puzzle = set->boards; puzzle < set->boards + set->count; puzzle++) {
        const char *command[] = {"ferry",       "solve",  "rushhour", "--state",
                                 puzzle->cells, "--json", NULL};
        if (!finds_length(command, puzzle, "\"moves_left\":", ",")) return false;
    }
    return true;
}

static bool run_peer(const void *task)
{
    const board_set *set = task;
    for (const board *puzzle = set->boards; puzzle < set->boards + set->count; puzzle++)
        if (!finds_length((const char *[]){set->peer, puzzle->cells, NULL}, puzzle, "] ", " "))
            return false;
    return true;
}

bool bench_rushhour(const bench_settings *settings)
{
    if (!settings->data) return puts("  skipped: it needs --data DIR") >= 0;
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/rushhour-hardest.tsv", settings->data);
    board_set hard = {.peer = bench_peer(settings, "rush")};
    if (!read_boards(path, &hard) || !check_ferry(&hard)) return false;
    board_set solved = hard;
    for (size_t i = 0; i < solved.count; i++) solved.boards[i] = (board){SOLVED_BOARD, "0"};

    const side sides[] = {
        {.name = "ferry solve rushhour --batch",
         .command = (const char *[]){"ferry", "solve", "rushhour", "--batch", path, "--json", NULL},
         .answer = "\"optimal\":true"},
        {.name = "fogleman/rush", .work = run_peer, .task = &hard, .answer = ""},
        {.name = "fogleman/rush, start-up alone", .work = run_peer, .task = &solved, .answer = ""},
    };
    cost costs[COUNT_OF(sides)];
    if (!measure(sides, hard.peer ? COUNT_OF(sides) : 1, settings->runs, costs)) return false;
    if (!hard.peer) return puts("  the ratio was skipped: it needs --peer rush=PATH") >= 0;
    report_figure(settings, "speed-up, without the peer's start-up",
                  (costs[1].cpu - costs[2].cpu) / costs[0].cpu, AT_LEAST, 5, "x");
    return true;
}

/* The script reports its own CPU time, since starting Node takes longer than solving the boards. */
static bool time_script(const char *package, const char *path, double *seconds)
{
    const char *script = BENCH_FOLDER "/wasm.mjs";
    const char *command[] = {"/usr/bin/env", "node", script, package, path, NULL};
    char output[OUTPUT_SIZE];
    cost spent;
    if (!process_run(&(side){.name = "node", .command = command}, &spent, output)) return false;
    *seconds = strtod(output, NULL);
    return *seconds > 0;
}

bool bench_wasm(const bench_settings *settings)
{
    const char *package = bench_peer(settings, "wasm");
    if (!settings->data || !package)
        return puts("  skipped: it needs --data DIR and --peer wasm=PACKAGE") >= 0;
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/rushhour-hardest.tsv", settings->data);
    board_set hard = {0};
    if (!read_boards(path, &hard) || !check_ferry(&hard)) return false;

    const side native = {.name = "ferry solve rushhour --batch",
                         .command = (const char *[]){"ferry", "solve", "rushhour", "--batch", path,
                                                     "--threads", "1", "--json", NULL},
                         .answer = "\"optimal\":true"};
    cost native_cost;
    if (!measure(&native, 1, settings->runs, &native_cost)) return false;
    double seconds[MOST_SCRIPT_RUNS];
    const size_t runs =
        settings->runs < MOST_SCRIPT_RUNS ? (size_t)settings->runs : MOST_SCRIPT_RUNS;
    for (size_t i = 0; i < runs; i++)
        if (!time_script(package, path, &seconds[i])) return false;
    const double median = quantile(seconds, runs, 0.5);
    printf("  WebAssembly under Node, warmed up: %.1f ms\n", median * 1000);
    report_figure(settings, "WebAssembly against native", median / native_cost.cpu, AT_MOST, 3,
                  "x");
    return true;
}
