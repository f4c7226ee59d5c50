/* On the ball: the swerving dribble, and the interception test. */
#include "soccer.h"

#include <stdlib.h>

enum { UNIT = 1000 }; /* the length of a heading, and the scale of a risk */

/* How far to step to the right for a UNIT ahead. An opponent dead ahead is passed on the right. */
static int64_t sidestep(const ferry_soccer *rules, point heading, point to_opponent)
{
    int64_t within = rules->figures[SWERVE_WITHIN];
    if (dot(heading, to_opponent) < 0 || dot(to_opponent, to_opponent) >= within * within) return 0;
    int64_t step = (within - soccer_length(to_opponent)) * rules->figures[SWERVE_PERCENT] * UNIT /
                   (within * 100);
    return cross(heading, to_opponent) > 0 ? -step : step;
}

void ferry_soccer_dribble(const ferry_soccer *rules, const ferry_soccer_match *match,
                          uint32_t player, const ferry_soccer_point *target,
                          ferry_soccer_point *next)
{
    point at = match->players[player].at;
    point ahead = soccer_resize(minus(*target, at), UNIT);
    int opponents = first_of(!side_of((int)player));
    int64_t right = 0;
    for (int i = opponents; i < opponents + SIDE; i++)
        right += sidestep(rules, ahead, minus(match->players[i].at, at));
    point heading = plus(ahead, point_at(-ahead.y * right / UNIT, ahead.x * right / UNIT));
    int64_t stride = clamp(soccer_length(minus(*target, at)), 0, rules->figures[DRIBBLE_SPEED]);
    *next = confine(plus(at, soccer_resize(heading, stride)), whole_pitch());
}

/* The cotangent of angle CAB, as a fraction. */
typedef struct cotangent {
    int64_t along, across;
} cotangent;

/* It is 0 for a C that the ball never passes: one behind A, or beyond B. */
static cotangent cotangent_of(point c, point a, point b)
{
    point line = minus(b, a);
    int64_t along = dot(line, minus(c, a));
    if (along <= 0 || along > dot(line, line)) return (cotangent){0, 1};
    return (cotangent){along, llabs(cross(line, minus(c, a)))};
}

int32_t ferry_soccer_is_safe(const ferry_soccer *rules, const ferry_soccer_match *match,
                             uint32_t player, const ferry_soccer_point *target)
{
    int opponents = first_of(!side_of((int)player));
    for (int i = opponents; i < opponents + SIDE; i++) {
        cotangent cot = cotangent_of(match->players[i].at, match->players[player].at, *target);
        if (cot.along * rules->figures[RUN_SPEED] > cot.across * rules->figures[BALL_SPEED])
            return 0;
    }
    return 1;
}

int64_t soccer_risk(const soccer_match *match, int player, point target)
{
    int opponents = first_of(!side_of(player));
    int64_t worst = 0;
    for (int i = opponents; i < opponents + SIDE; i++) {
        cotangent cot = cotangent_of(match->players[i].at, match->players[player].at, target);
        int64_t risk = cot.across ? cot.along * UNIT / cot.across : INT64_MAX;
        if (risk > worst) worst = risk;
    }
    return worst;
}
