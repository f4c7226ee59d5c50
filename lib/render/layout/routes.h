/* Curves between boxes that are already placed, and room beside them for their labels. */
#ifndef RENDER_ROUTES_H
#define RENDER_ROUTES_H

#include "plane.h"

#include <stdbool.h>
#include <stddef.h>

/* A cubic Bézier curve. */
typedef struct route {
    spot points[4];
} route;

/* From the rim of one box to the rim of another, or of itself. It is straight unless a bow passes
 * behind fewer of the other boxes. Routes between the same boxes take lanes 0, 1, 2 and on. */
route route_between(const rect *boxes, uint32_t count, uint32_t from, uint32_t to, uint32_t lane);

/* Less these lengths at its ends, where arrowheads go. */
route route_shorten(const route *r, double at_start, double at_end);

/* How many of the routes come within `margin` of the box. */
size_t route_count_over(const route *routes, size_t count, const rect *box, double margin);

typedef struct obstacles {
    const rect *boxes;
    size_t box_count;
    const route *routes;
    size_t route_count;
} obstacles;

/* Centres `label` beside the route where it meets no box and the fewest routes. False if every such
 * place has a box in the way. */
bool route_place_label(const route *r, const obstacles *around, rect *label);

#endif
