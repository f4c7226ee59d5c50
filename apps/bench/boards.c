/* Random tile boards that are too large to solve exactly: the time until `auto` has a plan. */
#include "bench.h"

#include <ferry/models.h>
#include <ferry/session.h>

#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { BOARDS = 50, QUICK_BOARDS = 2, MOST_CELLS = 36, STEP_NODES = 1000 };

static void write_shuffled(int cells, unsigned short seed[3], char *text)
{
    int tiles[MOST_CELLS] = {0};
    for (int cell = 1; cell < cells; cell++) {
        const long other = nrand48(seed) % (cell + 1);
        tiles[cell] = tiles[other];
        tiles[other] = cell;
    }
    for (int cell = 0; cell < cells; cell++) text += sprintf(text, "%d ", tiles[cell]);
}

/* Gives FERRY_UNKNOWN on failure. */
static ferry_verdict first_verdict(const ferry_model *model, const void *state, ferry_error *error)
{
    const ferry_budget budget = {.size = sizeof budget, .nodes = STEP_NODES};
    ferry_session *session = ferry_session_create(model, NULL, error);
    ferry_verdict verdict = FERRY_UNKNOWN;
    bool ok = session && !ferry_session_reset(session, state, error);
    while (ok && verdict == FERRY_UNKNOWN) {
        ok = !ferry_session_step(session, &budget, error);
        verdict = ferry_session_answer(session)->verdict;
    }
    ferry_session_destroy(session);
    return verdict;
}

static bool time_boards(const ferry_model *model, int cells, double *times, size_t count,
                        ferry_error *error)
{
    unsigned short seed[3] = {1, 2, 3};
    ferry_position *board = ferry_position_create(model, NULL, error);
    size_t done = 0;
    while (board && done < count) {
        char text[4 * MOST_CELLS];
        write_shuffled(cells, seed, text);
        if (ferry_position_parse(board, text, error)) break;
        const clock_t start = clock();
        const ferry_verdict verdict = first_verdict(model, ferry_position_state(board), error);
        if (verdict == FERRY_UNKNOWN) break;
        if (verdict == FERRY_SOLVABLE) times[done++] = (double)(clock() - start) / CLOCKS_PER_SEC;
    }
    ferry_position_destroy(board);
    return done == count;
}

static bool time_size(const bench_settings *settings, int width, double most_seconds)
{
    char text[64];
    double times[BOARDS];
    const size_t count = settings->quick ? QUICK_BOARDS : BOARDS;
    ferry_error error;
    snprintf(text, sizeof text, "tiles:size=%dx%d", width, width);
    ferry_model *model = ferry_bundled_open(text, NULL, &error);
    const bool ok = model && time_boards(model, width * width, times, count, &error);
    ferry_model_close(model);
    if (!ok) {
        warnx("%s", error.message);
        return false;
    }
    snprintf(text, sizeof text, "%dx%d, the median board", width, width);
    report_figure(settings, text, quantile(times, count, 0.5) * 1e3, AT_MOST, most_seconds * 1e3,
                  "ms");
    snprintf(text, sizeof text, "%dx%d, the slowest board", width, width);
    report_figure(settings, text, quantile(times, count, 1) * 1e3, AT_MOST, most_seconds * 1e3,
                  "ms");
    return true;
}

bool bench_boards(const bench_settings *settings)
{
    return time_size(settings, 5, 1) && time_size(settings, 6, 3);
}
