/* The time of one scripted decision, over whole games on 12x12 maps with 8 units a side. */
#include "bench.h"

#include <ferry/agent.h>
#include <ferry/models.h>
#include <ferry/position.h>

#include <err.h>
#include <stdio.h>

enum { GAMES = 40, QUICK_GAMES = 2, MOST_MOVES_A_GAME = 30 * 16 * 2 };
static const double TARGET = 1e6 / 60 / 100; /* microseconds: 1% of a 60 Hz frame */

typedef struct timings {
    double microseconds[GAMES * MOST_MOVES_A_GAME];
    size_t count;
} timings;

static bool time_moves(ferry_agent *agent, ferry_position *position, timings *times,
                       ferry_error *error)
{
    while (ferry_position_move_count(position)) {
        const double start = cpu_seconds();
        const ferry_decision *made =
            ferry_agent_decide(agent, ferry_position_state(position), error);
        times->microseconds[times->count++] = (cpu_seconds() - start) * 1e6;
        if (!made || ferry_position_play(position, made->move, error)) return false;
    }
    return true;
}

/* The script plays both sides. Its agent is new, so the first decision pays for the memory. */
static bool time_game(const char *script, int seed, timings *times, ferry_error *error)
{
    char spec[80];
    snprintf(spec, sizeof spec, "skirmish:size=12x12,units=8,seed=%d,grid=%s", seed,
             seed % 2 ? "hex" : "square");
    const ferry_agent_options options = {
        .size = sizeof options, .script = script, .skill = FERRY_SKILL_NORMAL};
    ferry_model *model = ferry_bundled_open(spec, NULL, error);
    ferry_position *position = model ? ferry_position_create(model, NULL, error) : NULL;
    ferry_agent *agent = position ? ferry_agent_create(model, &options, error) : NULL;
    const bool ok = agent && time_moves(agent, position, times, error);
    ferry_agent_destroy(agent);
    ferry_position_destroy(position);
    ferry_model_close(model);
    return ok;
}

bool bench_skirmish(const bench_settings *settings)
{
    static const char *const scripts[] = {"scoring", "grudge", "tactics"};
    static timings times;
    for (size_t i = 0; i < COUNT_OF(scripts); i++) {
        times.count = 0;
        for (int seed = 0; seed < (settings->quick ? QUICK_GAMES : GAMES); seed++) {
            ferry_error error;
            if (time_game(scripts[i], seed, &times, &error)) continue;
            warnx("%s", error.message);
            return false;
        }
        printf("  %s: %zu decisions, median %.1f us, slowest %.1f us\n", scripts[i], times.count,
               quantile(times.microseconds, times.count, 0.5),
               quantile(times.microseconds, times.count, 1));
        char name[64];
        snprintf(name, sizeof name, "%s, 99%% of decisions", scripts[i]);
        report_figure(settings, name, quantile(times.microseconds, times.count, 0.99), AT_MOST,
                      TARGET, "us");
    }
    return true;
}
