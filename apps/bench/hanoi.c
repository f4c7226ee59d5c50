/* Whole-space exploration, against a search written for this one puzzle with uthash. */
#include "explore.h"

#include <stdio.h>

bool bench_hanoi(const bench_settings *settings)
{
    enum { YARDSTICK, HASHED, RANKED, SIDES };
    const int discs = settings->quick ? 8 : 12;
    char discs_text[12];
    snprintf(discs_text, sizeof discs_text, "%d", discs);

    exploration hashed = {.discs = discs, .store = FERRY_STORE_HASHED};
    exploration ranked = {.discs = discs, .store = FERRY_STORE_RANKED};
    const side sides[SIDES] = {
        [YARDSTICK] = {.name = "uthash yardstick",
                       .command = (const char *[]){"yardstick-hanoi_uthash", discs_text, NULL},
                       .answer = hashed.answer},
        [HASHED] = explore_side(&hashed),
        [RANKED] = explore_side(&ranked),
    };
    cost costs[SIDES];
    if (!measure(sides, SIDES, settings->runs, costs)) return false;

    const double states = explore_states(discs);
    const double yardstick = costs[YARDSTICK].cpu;
    report_figure(settings, "hashed, speed-up", yardstick / costs[HASHED].cpu, AT_LEAST, 6, "x");
    report_figure(settings, "hashed, a state", costs[HASHED].memory / states, AT_MOST, 24, "B");
    report_figure(settings, "ranked, speed-up", yardstick / costs[RANKED].cpu, AT_LEAST, 15, "x");
    report_figure(settings, "ranked, a state", costs[RANKED].memory / states, AT_MOST, 2, "B");
    return true;
}
