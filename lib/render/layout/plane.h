/* Places in the plane of a picture. As in Graphviz, y grows upwards. */
#ifndef RENDER_PLANE_H
#define RENDER_PLANE_H

#include <math.h>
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

/* The least box around one or more spots. */
static inline rect box_around(const spot *spots, uint32_t count)
{
    spot low = spots[0];
    spot high = spots[0];
    for (const spot *s = spots; s < spots + count; s++) {
        low = (spot){fmin(low.x, s->x), fmin(low.y, s->y)};
        high = (spot){fmax(high.x, s->x), fmax(high.y, s->y)};
    }
    return (rect){spot_between(low, high, 0.5), high.x - low.x, high.y - low.y};
}

static inline int box_holds(const rect *b, spot s, double margin)
{
    return fabs(s.x - b->centre.x) < b->width / 2 + margin &&
           fabs(s.y - b->centre.y) < b->height / 2 + margin;
}

static inline int boxes_meet(const rect *a, const rect *b, double gap)
{
    return fabs(a->centre.x - b->centre.x) < (a->width + b->width) / 2 + gap &&
           fabs(a->centre.y - b->centre.y) < (a->height + b->height) / 2 + gap;
}

#endif
