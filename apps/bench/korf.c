/* Korf's hundred 15-puzzles as one batch, with a cold cache and a warm one, against IDA* written
 * for that puzzle alone. The yardstick takes minutes, so unless --whole is given it is timed on the
 * first boards, and scaled by its count of nodes. */
#include "process.h"

#include <err.h>
#include <ftw.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { MOST_BOARDS = 1000, SAMPLE_BOARDS = 6, KORF_BOARDS = 100, KORF_MOVES = 5305, LINE = 4096 };
static const double KORF_NODES = 36.3e9; /* that the yardstick takes on all of them */

typedef struct board_set {
    char cells[MOST_BOARDS][64];
    long lengths[MOST_BOARDS];
    size_t count;
} board_set;

typedef struct trial {
    const char *const *command;
    const board_set *set;
    size_t count;
    const char *cache; /* NULL for the yardstick */
    bool is_cold;
    double *nodes; /* the yardstick's, in memory that the run shares */
} trial;

static bool read_boards(const char *folder, board_set *set)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/korf100.tsv", folder);
    FILE *file = fopen(path, "r");
    if (!file) {
        warn("%s", path);
        return false;
    }
    char length[8];
    while (set->count < MOST_BOARDS &&
           fscanf(file, " %63[0-9 ]\t%7[0-9]", set->cells[set->count], length) == 2)
        set->lengths[set->count++] = strtol(length, NULL, 10);
    const bool ok = feof(file) && set->count > 0;
    if (!ok) warnx("%s, board %zu: expected 16 numbers, a tab and a length", path, set->count + 1);
    fclose(file);
    return ok;
}

static bool is_korfs(const board_set *set)
{
    long moves = 0;
    for (size_t i = 0; i < set->count; i++) moves += set->lengths[i];
    return set->count == KORF_BOARDS && moves == KORF_MOVES;
}

static int remove_entry(const char *path, const struct stat *info, int kind, struct FTW *place)
{
    (void)info;
    (void)kind;
    return place->level > 0 ? remove(path) : 0;
}

static bool empty_folder(const char *path)
{
    return nftw(path, remove_entry, 4, FTW_DEPTH | FTW_PHYS) == 0;
}

/* The yardstick prints "moves nodes", and Ferry an object. */
static long proven_length(const trial *run, const char *line)
{
    static const char key[] = "\"moves_left\":";
    if (!run->nodes) {
        const char *field = strstr(line, key);
        return field && strstr(line, "\"optimal\":true") ? strtol(field + strlen(key), NULL, 10)
                                                         : -1;
    }
    char *rest = NULL;
    const long length = strtol(line, &rest, 10);
    *run->nodes += strtod(rest, NULL);
    return length;
}

static bool check_lengths(const trial *run, FILE *output)
{
    rewind(output);
    for (size_t i = 0; i < run->count; i++) {
        char line[LINE] = "";
        if (fgets(line, sizeof line, output) && proven_length(run, line) == run->set->lengths[i])
            continue;
        warnx("%s is wrong: %s takes %ld moves. It said:\n%s", run->command[0], run->set->cells[i],
              run->set->lengths[i], line);
        return false;
    }
    return true;
}

/* This is a process of its own, so it may change its input and its environment. */
static bool solve_boards(const void *task)
{
    const trial *run = task;
    FILE *input = tmpfile();
    FILE *output = tmpfile();
    if (!input || !output) err(EXIT_FAILURE, "cannot make a temporary file");
    for (size_t i = 0; i < run->count; i++) fprintf(input, "%s\n", run->set->cells[i]);
    rewind(input);
    if (run->cache) {
        setenv("XDG_CACHE_HOME", run->cache, 1);
        if (run->is_cold && !empty_folder(run->cache)) return false;
    }
    if (run->nodes) *run->nodes = 0;
    cost spent;
    const side program = {.name = run->command[0], .command = run->command};
    return dup2(fileno(input), STDIN_FILENO) >= 0 &&
           process_run_into(&program, fileno(output), &spent) && check_lengths(run, output);
}

static bool compare(const bench_settings *settings, const board_set *set, const char *cache,
                    double *nodes)
{
    enum { YARDSTICK, COLD, CACHED, SIDES };
    const char *ferry[] = {"ferry",  "solve", "tiles:blank=first,size=4x4", "--batch", "-",
                           "--json", NULL};
    const size_t count = settings->quick ? 1 : set->count;
    const bool is_scaled = !settings->whole && !settings->quick && is_korfs(set);
    const trial trials[SIDES] = {[YARDSTICK] = {(const char *[]){"yardstick-tiles_ida", NULL}, set,
                                                is_scaled ? SAMPLE_BOARDS : count, .nodes = nodes},
                                 [COLD] = {ferry, set, count, cache, .is_cold = true},
                                 [CACHED] = {ferry, set, count, cache, .is_cold = false}};
    const char *names[SIDES] = {is_scaled ? "IDA* yardstick, the first boards" : "IDA* yardstick",
                                "Ferry, building its tables", "Ferry, with its tables cached"};
    side sides[SIDES];
    for (size_t i = 0; i < SIDES; i++)
        sides[i] = (side){.name = names[i], .work = solve_boards, .task = &trials[i], .answer = ""};
    cost costs[SIDES];
    if (!measure(sides, SIDES, settings->runs, costs)) return false;

    const double yardstick = costs[YARDSTICK].cpu * (is_scaled ? KORF_NODES / *nodes : 1);
    if (is_scaled)
        printf("  the yardstick, scaled from %.2f to %.1f billion nodes: %.0f s\n", *nodes / 1e9,
               KORF_NODES / 1e9, yardstick);
    report_figure(settings, "speed-up, with the build", yardstick / costs[COLD].wall, AT_LEAST, 10,
                  "x");
    report_figure(settings, "speed-up, cached", yardstick / costs[CACHED].wall, AT_LEAST, 50, "x");
    report_figure(settings, "memory, with the build", costs[COLD].memory / 1e9, AT_MOST, 1, "GB");
    return true;
}

bool bench_korf(const bench_settings *settings)
{
    if (!settings->data) return puts("  skipped: it needs --data DIR") >= 0;
    board_set set = {0};
    if (!read_boards(settings->data, &set)) return false;
    char cache[] = P_tmpdir "/ferry-bench-XXXXXX";
    double *nodes =
        mmap(NULL, sizeof *nodes, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (nodes == MAP_FAILED || !mkdtemp(cache)) err(EXIT_FAILURE, "cannot make room for a cache");
    const bool ok = compare(settings, &set, cache, nodes);
    munmap(nodes, sizeof *nodes);
    return empty_folder(cache) && rmdir(cache) == 0 && ok;
}
