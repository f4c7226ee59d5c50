/* Lines between boxes that are already placed. */
#ifndef RENDER_ROUTES_H
#define RENDER_ROUTES_H

#include "figure/figure.h"

enum { ROUTE_MOST_CORNERS = 64, ROUTE_MOST_POINTS = 6 * ROUTE_MOST_CORNERS };

/* The route as a start and cubic Bézier curves, less these lengths at its ends, where arrowheads
 * go. Returns the count of points. */
uint32_t route_curves(const route *r, double at_start, double at_end,
                      spot points[ROUTE_MOST_POINTS]);
/* A route through these corners. It points into both arrays, until it is kept. */
route route_trace(spot *corners, uint32_t count, double rounding, spot trace[ROUTE_MOST_POINTS]);
route route_keep(render_job *job, route r);
bool route_meets(const route *r, const rect *box, double margin);
bool routes_cross(const route *a, const route *b);
double route_length(const route *r);

#endif
