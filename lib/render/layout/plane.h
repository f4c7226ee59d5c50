/* Places in the plane of a picture, in points. y grows downwards. */
#ifndef RENDER_PLANE_H
#define RENDER_PLANE_H

#include "base/compiler.h"

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

#define HALF_TURN 3.14159265358979323846

typedef struct spot {
    double x, y;
} spot;

typedef struct rect {
    spot centre;
    double width, height;
} rect;

static inline double spot_distance(spot a, spot b)
{
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

static inline spot spot_between(spot a, spot b, double share)
{
    return (spot){a.x + share * (b.x - a.x), a.y + share * (b.y - a.y)};
}

/* `length` along the way from `a` to `b`. */
static inline spot spot_towards(spot a, spot b, double length)
{
    return spot_between(a, b, length / (spot_distance(a, b) + 1e-9));
}

static inline rect rect_from_corners(spot low, spot high)
{
    return (rect){spot_between(low, high, 0.5), high.x - low.x, high.y - low.y};
}

static inline spot rect_low(const rect *r)
{
    return (spot){r->centre.x - r->width / 2, r->centre.y - r->height / 2};
}

static inline spot rect_high(const rect *r)
{
    return (spot){r->centre.x + r->width / 2, r->centre.y + r->height / 2};
}

/* The least rectangle around one or more spots. */
static inline rect rect_around(const spot *spots, uint32_t count)
{
    spot low = spots[0];
    spot high = spots[0];
    for (const spot *s = spots; s < spots + count; s++) {
        low = (spot){MIN(low.x, s->x), MIN(low.y, s->y)};
        high = (spot){MAX(high.x, s->x), MAX(high.y, s->y)};
    }
    return rect_from_corners(low, high);
}

static inline rect rect_union(const rect *a, const rect *b)
{
    const spot corners[] = {rect_low(a), rect_high(a), rect_low(b), rect_high(b)};
    return rect_around(corners, COUNT_OF(corners));
}

static inline bool rect_holds(const rect *r, spot s, double margin)
{
    return fabs(s.x - r->centre.x) < r->width / 2 + margin &&
           fabs(s.y - r->centre.y) < r->height / 2 + margin;
}

static inline bool rects_meet(const rect *a, const rect *b, double gap)
{
    return fabs(a->centre.x - b->centre.x) < (a->width + b->width) / 2 + gap &&
           fabs(a->centre.y - b->centre.y) < (a->height + b->height) / 2 + gap;
}

/* Positive on one side of the line from `from` to `to`, and negative on the other. */
static inline double side_of(spot from, spot to, spot s)
{
    return (to.x - from.x) * (s.y - from.y) - (to.y - from.y) * (s.x - from.x);
}

static inline bool segments_cross(spot a, spot b, spot c, spot d)
{
    return side_of(a, b, c) * side_of(a, b, d) < 0 && side_of(c, d, a) * side_of(c, d, b) < 0;
}

/* By separating axes: the rectangle's two, and the segment's normal. */
static inline bool segment_meets_rect(spot a, spot b, const rect *r, double margin)
{
    const double across = r->width / 2 + margin, down = r->height / 2 + margin;
    const double dx = fabs(b.x - a.x), dy = fabs(b.y - a.y);
    return fabs(a.x + b.x - 2 * r->centre.x) < 2 * across + dx &&
           fabs(a.y + b.y - 2 * r->centre.y) < 2 * down + dy &&
           fabs(side_of(a, b, r->centre)) <= across * dy + down * dx;
}

#endif
