/* Plane geometry in integers, so that a match is the same on every platform. Rounding is symmetric
 * about zero, so it is also the same from either end of the pitch. */
#ifndef MODELS_SOCCER_GEOMETRY_H
#define MODELS_SOCCER_GEOMETRY_H

#include <ferry/soccer.h>

#include <stdbool.h>

typedef ferry_soccer_point point; /* or a direction */
typedef ferry_soccer_area area;

typedef struct angle {
    int64_t sine, cosine; /* on a common scale */
} angle;

static inline point point_at(int64_t x, int64_t y)
{
    return (point){(int16_t)x, (int16_t)y};
}

static inline point plus(point a, point b)
{
    return point_at(a.x + b.x, a.y + b.y);
}

static inline point minus(point a, point b)
{
    return point_at(a.x - b.x, a.y - b.y);
}

static inline point midpoint(point a, point b)
{
    return point_at((a.x + b.x) / 2, (a.y + b.y) / 2);
}

static inline bool same_point(point a, point b)
{
    return a.x == b.x && a.y == b.y;
}

static inline int64_t dot(point a, point b)
{
    return (int64_t)a.x * b.x + (int64_t)a.y * b.y;
}

/* Above zero if `b` points to the right of `a`. */
static inline int64_t cross(point a, point b)
{
    return (int64_t)a.x * b.y - (int64_t)a.y * b.x;
}

static inline int64_t squared_distance(point a, point b)
{
    return dot(minus(a, b), minus(a, b));
}

static inline bool is_within(point a, point b, int64_t distance)
{
    return squared_distance(a, b) <= distance * distance;
}

static inline int64_t clamp(int64_t value, int64_t least, int64_t most)
{
    if (value < least) return least;
    return value > most ? most : value;
}

/* The point of the area that is nearest to `p`. */
static inline point confine(point p, area box)
{
    return point_at(clamp(p.x, box.least.x, box.most.x), clamp(p.y, box.least.y, box.most.y));
}

static inline bool is_inside(point p, area box)
{
    return same_point(confine(p, box), p);
}

static inline point centre_of(area box)
{
    return midpoint(box.least, box.most);
}

/* Rounded down. */
int64_t soccer_length(point direction);
/* The same direction at another length. A zero direction stays so. */
point soccer_resize(point direction, int64_t length);
/* At most `distance` along the way. */
point soccer_advance(point from, point to, int64_t distance);
/* The point between `from` and `to` that is nearest to `p`. */
point soccer_nearest_on_line(point from, point to, point p);
/* From 0 to 90 degrees. */
angle soccer_angle(int degrees);
/* Whether two directions differ by no more than `limit`. */
bool soccer_is_in_cone(point a, point b, angle limit);

#endif
