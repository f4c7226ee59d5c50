/* Whole-space exploration on two threads against one, by wall time. It needs two idle cores. */
#include "explore.h"

bool bench_threads(const bench_settings *settings)
{
    enum { HASHED, HASHED_BY_TWO, RANKED, RANKED_BY_TWO, SIDES };
    const int discs = settings->quick ? 9 : 12;
    exploration tasks[SIDES] = {
        [HASHED] = {.discs = discs, .store = FERRY_STORE_HASHED},
        [HASHED_BY_TWO] = {.discs = discs, .store = FERRY_STORE_HASHED, .threads = 2},
        [RANKED] = {.discs = discs, .store = FERRY_STORE_RANKED},
        [RANKED_BY_TWO] = {.discs = discs, .store = FERRY_STORE_RANKED, .threads = 2},
    };
    side sides[SIDES];
    for (int i = 0; i < SIDES; i++) sides[i] = explore_side(&tasks[i]);
    cost costs[SIDES];
    if (!measure(sides, SIDES, settings->runs, costs)) return false;

    report_figure(settings, "hashed, two threads against one",
                  costs[HASHED].wall / costs[HASHED_BY_TWO].wall, AT_LEAST, 1.5, "x");
    report_figure(settings, "hashed, a state with two threads",
                  costs[HASHED_BY_TWO].memory / explore_states(discs), AT_MOST, 24, "B");
    report_figure(settings, "ranked, two threads against one",
                  costs[RANKED].wall / costs[RANKED_BY_TWO].wall, AT_LEAST, 1, "x");
    return true;
}
