/* Monte Carlo tree search from the empty Connect Four board, on one thread. OpenSpiel is not run:
 * its rate on a reference machine is scaled by how fast the IDA* yardstick is here and was there.
 */
#include "process.h"

#include <ferry/models.h>
#include <ferry/session.h>

#include <err.h>
#include <stdio.h>
#include <unistd.h>

enum { PLAYOUTS = 500000, BOARD_COPIES = 8 };
/* On the reference machine, a second. */
static const double OPENSPIEL_PLAYOUTS = 85000, YARDSTICK_NODES = 36.3e9 / 243;
/* A shuffled 15-puzzle, and what the yardstick makes of it. */
static const char BOARD[] = "11 6 10 3 2 0 7 1 5 15 12 8 9 4 13 14", BOARD_ANSWER[] = "48 15028382";
static const double BOARD_NODES = 15028382;

/* This is a process of its own, so it may change its input. */
static bool run_yardstick(const void *task)
{
    FILE *input = tmpfile();
    for (int i = 0; input && i < *(const int *)task; i++) fprintf(input, "%s\n", BOARD);
    if (!input || fseek(input, 0, SEEK_SET) || dup2(fileno(input), STDIN_FILENO) < 0) {
        warn("cannot make a temporary file");
        return false;
    }
    const side program = {.name = "yardstick",
                          .command = (const char *[]){"yardstick-tiles_ida", NULL}};
    cost spent;
    return process_run_into(&program, STDOUT_FILENO, &spent);
}

/* A node of this solver is a playout, and in this game each runs to the end. */
static bool run_playouts(const void *task)
{
    const ferry_budget *budget = task;
    const ferry_session_options options = {.size = sizeof options, .solver = "mcts"};
    ferry_error error;
    ferry_model *model = ferry_bundled_open("connect4", NULL, &error);
    ferry_session *session = model ? ferry_session_create(model, &options, &error) : NULL;
    const bool ok = session && ferry_session_step(session, budget, &error) == FERRY_OK;
    if (ok)
        printf("%llu playouts\n", (unsigned long long)ferry_session_answer(session)->nodes);
    else
        warnx("%s", error.message);
    ferry_session_destroy(session);
    ferry_model_close(model);
    return ok;
}

bool bench_playouts(const bench_settings *settings)
{
    enum { YARDSTICK, FERRY, SIDES };
    const int copies = settings->quick ? 1 : BOARD_COPIES;
    const ferry_budget budget = {.size = sizeof budget,
                                 .nodes = settings->quick ? PLAYOUTS / 100 : PLAYOUTS};
    char answer[32];
    snprintf(answer, sizeof answer, "%llu playouts", (unsigned long long)budget.nodes);
    const side sides[SIDES] = {
        [YARDSTICK] = {"IDA* yardstick", .work = run_yardstick, .task = &copies,
                       .answer = BOARD_ANSWER},
        [FERRY] = {answer, .work = run_playouts, .task = &budget, .answer = answer},
    };
    cost costs[SIDES];
    if (!measure(sides, SIDES, settings->runs, costs)) return false;

    const double machine = copies * BOARD_NODES / costs[YARDSTICK].cpu / YARDSTICK_NODES;
    const double rate = (double)budget.nodes / costs[FERRY].cpu;
    printf("  %.0f playouts a second; OpenSpiel, scaled and not run: %.0f\n", rate,
           OPENSPIEL_PLAYOUTS * machine);
    report_figure(settings, "against OpenSpiel, scaled", rate / (OPENSPIEL_PLAYOUTS * machine),
                  AT_LEAST, 5, "x");
    return true;
}
