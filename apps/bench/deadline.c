/* How long a hint with a budget of 50 ms really takes, by wall time, from opening the session to
 * closing it. The positions are all those of seeded random games of Connect Four. */
#include "process.h"

#include <ferry/models.h>
#include <ferry/session.h>

#include <err.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static const double BUDGET = 50e-3;
enum { GAMES = 4 };

static bool time_hint(const ferry_model *model, const ferry_position *root, uint32_t threads,
                      double *slowest, ferry_error *error)
{
    const ferry_session_options options = {.size = sizeof options, .threads = threads};
    const ferry_budget budget = {.size = sizeof budget, .seconds = BUDGET};
    const double start = wall_seconds();
    ferry_session *session = ferry_session_create(model, &options, error);
    const bool ok = session && !ferry_session_reset(session, ferry_position_state(root), error) &&
                    !ferry_session_step(session, &budget, error) &&
                    ferry_session_answer(session)->has_move;
    ferry_session_destroy(session);
    *slowest = fmax(*slowest, wall_seconds() - start);
    return ok;
}

static bool time_game(const bench_settings *settings, const ferry_model *model, unsigned seed,
                      uint32_t threads, double *slowest, ferry_error *error)
{
    ferry_position *now = ferry_position_create(model, NULL, error);
    bool ok = now != NULL;
    while (ok && ferry_position_move_count(now) > 0) {
        const uint32_t any = (uint32_t)rand_r(&seed) % ferry_position_move_count(now);
        ok = time_hint(model, now, threads, slowest, error) &&
             !ferry_position_play(now, ferry_position_move(now, any)->move, error);
        if (settings->quick) break;
    }
    ferry_position_destroy(now);
    return ok;
}

static bool time_board(const bench_settings *settings, const char *spec, uint32_t threads)
{
    ferry_error error = {0};
    ferry_model *model = ferry_bundled_open(spec, NULL, &error);
    double slowest = 0;
    bool ok = model != NULL;
    for (unsigned seed = 0; ok && seed < (settings->quick ? 1 : GAMES); seed++)
        ok = time_game(settings, model, seed, threads, &slowest, &error);
    ferry_model_close(model);
    char name[64];
    snprintf(name, sizeof name, "%s, threads: %u", spec, threads);
    if (ok)
        report_figure(settings, name, slowest * 1e3, AT_MOST, 60, "ms");
    else
        warnx("%s: %s", name, error.code ? error.message : "a hint had no move");
    return ok;
}

bool bench_deadline(const bench_settings *settings)
{
    for (uint32_t threads = 1; threads <= 2; threads++)
        if (!time_board(settings, "connect4:size=7x6", threads) ||
            !time_board(settings, "connect4:size=8x7", threads))
            return false;
    return true;
}
