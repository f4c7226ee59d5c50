#include "geometry.h"

#include <stdlib.h>

int64_t soccer_length(point direction)
{
    uint32_t square = (uint32_t)dot(direction, direction);
    uint32_t x = (uint32_t)abs(direction.x);
    uint32_t y = (uint32_t)abs(direction.y);
    /* Newton's method, from a guess that is never too small and at most 12% too large. */
    uint32_t root = x > y ? x + y / 2 : y + x / 2;
    while (root * root > square) root = (root + square / root) / 2;
    return root;
}

static int64_t rounded_ratio(int64_t above, int64_t below)
{
    return (above + (above < 0 ? -below : below) / 2) / below;
}

static point scale(point direction, int64_t above, int64_t below)
{
    if (below == 0) return direction;
    return point_at(rounded_ratio(direction.x * above, below),
                    rounded_ratio(direction.y * above, below));
}

point soccer_resize(point direction, int64_t length)
{
    /* A short direction's length is too coarse to divide by, so it is magnified first. */
    int factor = INT16_MAX / (abs(direction.x) + abs(direction.y) + 1);
    if (factor > 1)
        direction = point_at((int64_t)direction.x * factor, (int64_t)direction.y * factor);
    return scale(direction, length, soccer_length(direction));
}

point soccer_advance(point from, point to, int64_t distance)
{
    if (is_within(from, to, distance)) return to;
    return plus(from, soccer_resize(minus(to, from), distance));
}

point soccer_nearest_on_line(point from, point to, point p)
{
    point line = minus(to, from);
    int64_t whole = dot(line, line);
    return plus(from, scale(line, clamp(dot(minus(p, from), line), 0, whole), whole));
}

/* Taylor's series, in units of 2^-24. The C library's sine differs between platforms. */
static int64_t sine(int degrees)
{
    enum { ONE = 1 << 24, HALF_TURN = 52707179 /* pi */ };
    int64_t x = (int64_t)degrees * HALF_TURN / 180;
    int64_t sum = 0;
    for (int64_t term = x, n = 2; term != 0; n += 2) {
        sum += term;
        term = -(term * x / ONE) * x / ONE / (n * (n + 1));
    }
    return sum;
}

angle soccer_angle(int degrees)
{
    return (angle){sine(degrees), sine(90 - degrees)};
}

bool soccer_is_in_cone(point a, point b, angle limit)
{
    return dot(a, b) >= 0 && llabs(cross(a, b)) * limit.cosine <= dot(a, b) * limit.sine;
}
