/* Every solver, stepped in slices of a millisecond on problems too large to finish, so that its
 * tables grow all the way. A solver joins by being in ferry_solver_name. */
#include "bench.h"
#include "pig.h"

#include <ferry/models.h>
#include <ferry/session.h>

#include <err.h>
#include <stdio.h>
#include <stdlib.h>

static const double SLICE = 1e-3;
enum { STEPS = 4000, QUICK_STEPS = 20, MEMORY_CAP = 1 << 30 };

typedef struct problem {
    const char *spec;  /* or NULL for Pig */
    const char *state; /* or NULL for the start */
} problem;

static const problem problems[] = {
    {"hanoi:pegs=4,discs=15", NULL},
    {"tiles:size=5x5", "0 24 23 22 21 20 19 18 17 16 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1"},
    {"tictactoe", NULL},
    {"connect4", NULL},
    {NULL, NULL},
};

/* A search that ends starts again, outside the timing. */
static bool time_steps(ferry_session *session, const void *state, double *times, size_t count,
                       ferry_error *error)
{
    const ferry_budget budget = {.size = sizeof budget, .seconds = SLICE};
    for (size_t i = 0; i < count; i++) {
        if (ferry_session_answer(session)->stop != FERRY_STOP_TIME &&
            ferry_session_reset(session, state, error))
            return false;
        const double start = cpu_seconds();
        if (ferry_session_step(session, &budget, error)) return false;
        times[i] = cpu_seconds() - start;
    }
    return true;
}

static bool time_solver(const bench_settings *settings, const ferry_model *model, const void *state,
                        const char *solver, ferry_error *error)
{
    const ferry_session_options options = {
        .size = sizeof options, .solver = solver, .memory = MEMORY_CAP};
    ferry_session *session = ferry_session_create(model, &options, error);
    if (!session) return error->code == FERRY_BAD_INPUT; /* it does not fit the model */

    double times[STEPS];
    const size_t count = settings->quick ? QUICK_STEPS : STEPS;
    const bool ok = time_steps(session, state, times, count, error);
    ferry_session_destroy(session);
    char name[96];
    snprintf(name, sizeof name, "%s on %s", solver, model->title);
    if (ok) report_figure(settings, name, quantile(times, count, 0.999) * 1e3, AT_MOST, 1.5, "ms");
    return ok;
}

static bool time_solvers(const bench_settings *settings, const problem *task, ferry_error *error)
{
    ferry_model *opened = task->spec ? ferry_bundled_open(task->spec, NULL, error) : NULL;
    const ferry_model *model = task->spec ? opened : &long_pig;
    ferry_position *root = model ? ferry_position_create(model, NULL, error) : NULL;
    bool ok = root && !(task->state && ferry_position_parse(root, task->state, error));
    for (uint32_t i = 0; ok && ferry_solver_name(i); i++)
        ok = time_solver(settings, model, ferry_position_state(root), ferry_solver_name(i), error);
    ferry_position_destroy(root);
    ferry_model_close(opened);
    return ok;
}

bool bench_frames(const bench_settings *settings)
{
    ferry_error error;
    for (size_t i = 0; i < COUNT_OF(problems); i++) {
        if (time_solvers(settings, &problems[i], &error)) continue;
        warnx("%s", error.message);
        return false;
    }
    return true;
}
