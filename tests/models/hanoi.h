/* The known answers for four pegs, which the quick tests and the slow ones divide between them. */
#ifndef TESTS_MODELS_HANOI_H
#define TESTS_MODELS_HANOI_H

#include "fixture.h"

static inline void assert_four_pegs(int fewest_discs, int most_discs)
{
    static const int frame_stewart[] = {0, 1, 3, 5, 9, 13, 17, 25, 33, 41, 49, 65, 81};
    for (int discs = fewest_discs; discs <= most_discs; discs++) {
        char spec[40];
        snprintf(spec, sizeof spec, "hanoi:discs=%d,pegs=4", discs);
        assert_int_equal(fixture_count(spec, FERRY_SPACE_PAST_GOAL).states, 1 << 2 * discs);
        fixture_assert_distance(spec, NULL, frame_stewart[discs]);
    }
}

#endif
