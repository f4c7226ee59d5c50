/* What the soccer suites share. Their numbers are worked out from docs/demos.md: a player runs 70
 * a tick and dribbles 65, the ball flies 210, and a player's reach is 80. */
#ifndef TESTS_MODELS_SOCCER_GROUND_H
#define TESTS_MODELS_SOCCER_GROUND_H

#include "../fixture.h"

#include <ferry/soccer.h>

typedef ferry_soccer_point point;

/* Red's last three players, and all four, in a corner where they trouble nobody. */
#define RED_REST " R-2900,1900 M-2900,1900 D-2900,1900"
#define RED_AWAY " / L-2900,1900" RED_REST

#define assert_point(actual, expected_x, expected_y)                                  \
    do {                                                                              \
        point found = (actual);                                                       \
        if (found.x != (expected_x) || found.y != (expected_y))                       \
            fail_msg("%d,%d is not %d,%d", found.x, found.y, expected_x, expected_y); \
    } while (0)

static inline const ferry_soccer_match *match_of(fixture subject)
{
    return ferry_position_state(subject.position);
}

static inline ferry_soccer_match read_match(const char *text)
{
    fixture subject = fixture_open("soccer", text);
    ferry_soccer_match match = *match_of(subject);
    fixture_close(subject);
    return match;
}

/* A group's setup and teardown, for `rules_of`. */
static inline int open_soccer(void **model)
{
    *model = ferry_bundled_open("soccer", NULL, NULL);
    return !*model;
}

static inline int close_soccer(void **model)
{
    ferry_model_close(*model);
    return 0;
}

static inline const ferry_soccer *rules_of(void **model)
{
    return ferry_soccer_of(*model, NULL);
}

#endif
