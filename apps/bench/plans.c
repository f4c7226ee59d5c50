/* Plans for puzzles that are written plainly, with no heuristic: how soon `auto` has one, and how
 * short it is after 5 s. One thread, CPU time from opening the model, and every plan is replayed.
 */
#include "bench.h"

#include <ferry/ferry.h>
#include <ferry/lua.h>
#include <ferry/models.h>

#include <err.h>
#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static const double SLICE = 1e-3, QUICK_SECONDS = 0.1, FAST_DOWNWARD_SECONDS = 5;
enum { MOST_INSTANCES = 100, SECONDS = 5, SOKOBAN_SECONDS = 2, PROOF_SECONDS = 60 };

/* A figure for each instance; infinite where there is no plan, or no proof. */
typedef struct results {
    size_t count;
    double first_seconds[MOST_INSTANCES];
    double proof_seconds[MOST_INSTANCES];
    double moves[MOST_INSTANCES];
    double excess[MOST_INSTANCES]; /* over the optimum, in percent */
} results;

typedef struct family {
    const char *name;
    const char *file;
    const char *parameter; /* which numbers the instances; NULL for a single one */
    int count;
    int seconds;
    void (*judge)(const bench_settings *settings, results *all);
    bool first_only; /* no target is about its plans' length */
    bool in_data;
    /* Parameters that add a symmetry and an admissible estimate, by which A* finds the optimum. */
    const char *tuned;
} family;

static ferry_model *open_instance(const family *puzzle, const char *source, int number,
                                  const char *more, ferry_error *error)
{
    char params[64] = "";
    if (puzzle->parameter)
        snprintf(params, sizeof params, "%s=%d%s", puzzle->parameter, number, more);
    const ferry_model_options options = {
        .size = sizeof options, .params = params, .source = source, .source_size = strlen(source)};
    return strstr(puzzle->file, ".lua") ? ferry_model_open(ferry_lua_type(), &options, error)
                                        : ferry_bundled_open("sokoban", &options, error);
}

static ferry_session *open_session(const ferry_model *model, const char *solver, ferry_error *error)
{
    static const ferry_host host = {.size = sizeof host, .clock = cpu_clock};
    const ferry_session_options options = {.size = sizeof options, .solver = solver, .host = &host};
    return model ? ferry_session_create(model, &options, error) : NULL;
}

static bool replays(const ferry_model *model, const ferry_answer *answer, ferry_error *error)
{
    ferry_position *walker = ferry_position_create(model, NULL, error);
    bool ok = walker != NULL;
    for (uint32_t i = 0; ok && i < answer->plan_length; i++)
        ok = !ferry_position_play(walker, answer->plan[i], error);
    if (ok && ferry_position_turn(walker) != FERRY_END_SOLVED) {
        snprintf(error->message, sizeof error->message, "the plan does not end at a goal");
        ok = false;
    }
    ferry_position_destroy(walker);
    return ok;
}

/* `moves` is -1 for an instance that cannot be solved. */
static bool find_optimum(const family *puzzle, const char *source, int number, int64_t *moves,
                         ferry_error *error)
{
    const ferry_budget budget = {.size = sizeof budget, .seconds = PROOF_SECONDS};
    ferry_model *model = open_instance(puzzle, source, number, puzzle->tuned, error);
    ferry_session *session = open_session(model, "astar", error);
    bool ok = session && !ferry_session_step(session, &budget, error);
    if (ok) {
        const ferry_answer *answer = ferry_session_answer(session);
        *moves = answer->moves_left;
        ok = answer->optimal || answer->verdict == FERRY_DEAD;
        if (!ok) snprintf(error->message, sizeof error->message, "A* did not find the optimum");
    }
    ferry_session_destroy(session);
    ferry_model_close(model);
    return ok;
}

/* Adds the instance to the results. `optimum` is 0 if it is not known. */
static bool time_instance(const bench_settings *settings, const family *puzzle, const char *source,
                          int number, int64_t optimum, results *all, ferry_error *error)
{
    const double seconds = settings->quick ? QUICK_SECONDS : puzzle->seconds;
    const ferry_budget slice = {.size = sizeof slice, .seconds = SLICE};
    const double start = cpu_seconds();
    ferry_model *model = open_instance(puzzle, source, number, "", error);
    ferry_session *session = open_session(model, NULL, error);
    bool ok = session != NULL;
    if (ok) {
        ferry_session_ask(session, FERRY_ASK_PLAN);
        const ferry_answer *answer = ferry_session_answer(session);
        double first = INFINITY;
        double spent = 0;
        while (ok && spent < seconds && !answer->finished &&
               !(answer->has_move && (settings->first || puzzle->first_only))) {
            ok = !ferry_session_step(session, &slice, error);
            spent = cpu_seconds() - start;
            if (answer->has_move) first = fmin(first, spent);
        }
        ok = ok && (!answer->has_move || replays(model, answer, error));

        const size_t i = all->count++;
        all->first_seconds[i] = first;
        all->proof_seconds[i] = answer->optimal ? spent : INFINITY;
        all->moves[i] = answer->has_move ? (double)answer->plan_length : INFINITY;
        all->excess[i] = optimum ? 100 * (all->moves[i] / (double)optimum - 1) : 0;
        if (settings->sample)
            printf("  %s %d: first plan in %.3f s; %g moves after %llu nodes\n", puzzle->name,
                   number, first, all->moves[i], (unsigned long long)answer->nodes);
    }
    ferry_session_destroy(session);
    ferry_model_close(model);
    return ok;
}

/* ---- Targets ---- */

/* In percent. */
static double share_within(const double *values, size_t count, double most)
{
    size_t within = 0;
    for (size_t i = 0; i < count; i++) within += values[i] <= most;
    return 100.0 * (double)within / (double)count;
}

static void judge_slowest(const bench_settings *settings, results *all, double seconds)
{
    report_figure(settings, "the slowest first plan", quantile(all->first_seconds, all->count, 1),
                  AT_MOST, seconds, "s");
}

static void judge_solved(const bench_settings *settings, const results *all, double share)
{
    report_figure(settings, "with a plan in time", share_within(all->moves, all->count, DBL_MAX),
                  AT_LEAST, share, "%");
}

static void judge_median_plan(const bench_settings *settings, results *all, double moves)
{
    if (settings->first) return;
    report_figure(settings, "moves in the median plan", quantile(all->moves, all->count, 0.5),
                  AT_MOST, moves, "");
}

static void judge_ball_sort(const bench_settings *settings, results *all)
{
    judge_slowest(settings, all, 0.25);
    if (settings->first) return;
    report_figure(settings, "the worst plan, over the optimum",
                  quantile(all->excess, all->count, 1), AT_MOST, 10, "%");
}

static void judge_freecell(const bench_settings *settings, results *all)
{
    const double median = quantile(all->first_seconds, all->count, 0.5);
    judge_solved(settings, all, 97);
    report_figure(settings, "the median first plan", median, AT_MOST, 0.5, "s");
    report_figure(settings, "speed-up over Fast Downward's figure", FAST_DOWNWARD_SECONDS / median,
                  AT_LEAST, 10, "x");
    judge_median_plan(settings, all, 100);
}

static void judge_pegs(const bench_settings *settings, results *all)
{
    judge_slowest(settings, all, 1);
}

static void judge_flood_it(const bench_settings *settings, results *all)
{
    judge_slowest(settings, all, 0.1);
    if (settings->first) return;
    report_figure(settings, "within the game's 25 moves", share_within(all->moves, all->count, 25),
                  AT_LEAST, 90, "%");
}

static void judge_pancakes(const bench_settings *settings, results *all)
{
    judge_slowest(settings, all, 0.25);
    if (settings->first) return;
    report_figure(settings, "flips in the longest plan", quantile(all->moves, all->count, 1),
                  AT_MOST, 18, "");
}

static void judge_fifteen(const bench_settings *settings, results *all)
{
    judge_solved(settings, all, 90);
    judge_median_plan(settings, all, 110);
}

static void judge_cube(const bench_settings *settings, results *all)
{
    if (settings->first) return;
    report_figure(settings, "moves", all->moves[0], AT_MOST, 10, "");
    report_figure(settings, "proven in", all->proof_seconds[0], AT_MOST, 1, "s");
}

static void judge_store_room(const bench_settings *settings, results *all)
{
    judge_slowest(settings, all, SOKOBAN_SECONDS);
}

static void judge_grigoriev(const bench_settings *settings, results *all)
{
    judge_solved(settings, all, 90);
}

static const family FAMILIES[] = {
    {"ball-sort", "ball-sort.lua", "seed", 20, SECONDS, judge_ball_sort, .tuned = ",tune=2"},
    {"freecell", "freecell.lua", "deal", 100, SECONDS, .judge = judge_freecell},
    {"peg-solitaire", "peg-solitaire.lua", NULL, 1, SECONDS, judge_pegs, .first_only = true},
    {"flood-it", "flood-it.lua", "seed", 20, SECONDS, .judge = judge_flood_it},
    {"pancakes", "pancakes.lua", "seed", 20, SECONDS, .judge = judge_pancakes},
    {"fifteen", "fifteen.lua", "seed", 20, SECONDS, .judge = judge_fifteen},
    {"pocket-cube", "pocket-cube.lua", NULL, 1, SECONDS, .judge = judge_cube},
    {"store-room", "store-room.xsb", NULL, 1, SECONDS, judge_store_room, .first_only = true},
    {"grigr2001", "grigr2001.xsb", "level", 100, SOKOBAN_SECONDS, judge_grigoriev,
     .first_only = true, .in_data = true},
};

/* A sample is spread evenly over the instances. */
static bool time_family(const bench_settings *settings, const family *puzzle)
{
    char *source =
        read_text(puzzle->in_data ? settings->data : BENCH_FOLDER "/puzzles", puzzle->file);
    if (!source) return false;
    int count = settings->sample ? settings->sample : settings->quick ? 1 : puzzle->count;
    if (count > puzzle->count) count = puzzle->count;
    results all = {0};
    ferry_error error;
    bool ok = true;
    for (int i = 0; ok && i < count; i++) {
        const int number = 1 + i * puzzle->count / count;
        int64_t optimum = 0;
        ok = !puzzle->tuned || settings->quick ||
             find_optimum(puzzle, source, number, &optimum, &error);
        if (ok && optimum >= 0)
            ok = time_instance(settings, puzzle, source, number, optimum, &all, &error);
        if (!ok) warnx("%s %d: %s", puzzle->name, number, error.message);
    }
    free(source);
    printf("  %s, %zu of %d\n", puzzle->name, all.count, puzzle->count);
    if (ok && all.count) puzzle->judge(settings, &all);
    return ok;
}

bool bench_plans(const bench_settings *settings)
{
    bool is_known = false;
    for (const family *puzzle = FAMILIES; puzzle != FAMILIES + COUNT_OF(FAMILIES); puzzle++) {
        if (settings->puzzle && strcmp(settings->puzzle, puzzle->name) != 0) continue;
        is_known = true;
        if (puzzle->in_data && !settings->data)
            printf("  %s skipped: it needs --data\n", puzzle->name);
        else if (!time_family(settings, puzzle))
            return false;
    }
    if (!is_known) warnx("--puzzle: `plans` has none that is called \"%s\"", settings->puzzle);
    return is_known;
}
