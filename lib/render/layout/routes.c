#include "routes.h"

#include <assert.h>

enum { STEPS_A_CORNER = 5 };

#define STRAIGHT_END 11.0 /* a route's last points are straight, to carry an arrowhead */

/* Where the curve around corner `i` begins, on the side of its neighbour `other`. */
static spot curve_end(const route *r, uint32_t i, uint32_t other)
{
    const double leg = spot_distance(r->corners[i], r->corners[other]);
    const bool is_last = other == 0 || other == r->corner_count - 1;
    const double most = is_last ? MAX(0, leg - STRAIGHT_END) : leg / 2;
    return spot_towards(r->corners[i], r->corners[other], MIN(r->rounding, most));
}

static spot *add_straight(spot *next, spot to)
{
    const spot from = next[-1];
    if (spot_distance(from, to) < 0.01) return next;
    *next++ = spot_between(from, to, 1.0 / 3);
    *next++ = spot_between(from, to, 2.0 / 3);
    *next++ = to;
    return next;
}

static spot trimmed(spot end, spot inner, double length)
{
    return spot_towards(end, inner, MIN(length, 0.48 * spot_distance(end, inner)));
}

uint32_t route_curves(const route *r, double at_start, double at_end,
                      spot points[ROUTE_MOST_POINTS])
{
    assert(r->corner_count >= 2 && r->corner_count <= ROUTE_MOST_CORNERS);
    const spot *corners = r->corners;
    const uint32_t last = r->corner_count - 1;
    points[0] = trimmed(corners[0], corners[1], at_start);
    spot *next = points + 1;
    for (uint32_t i = 1; i < last; i++) {
        const spot in = curve_end(r, i, i - 1), out = curve_end(r, i, i + 1);
        next = add_straight(next, in);
        *next++ = spot_between(in, corners[i], 2.0 / 3); /* a parabola, as a cubic */
        *next++ = spot_between(out, corners[i], 2.0 / 3);
        *next++ = out;
    }
    next = add_straight(next, trimmed(corners[last], corners[last - 1], at_end));
    while (next < points + 4) *next++ = points[0];
    return (uint32_t)(next - points);
}

route route_trace(spot *corners, uint32_t count, double rounding, spot trace[ROUTE_MOST_POINTS])
{
    route r = {corners, count, rounding, .trace = trace};
    trace[r.trace_count++] = corners[0];
    for (uint32_t i = 1; i + 1 < count; i++) {
        const spot in = curve_end(&r, i, i - 1), out = curve_end(&r, i, i + 1);
        for (int step = 0; step <= STEPS_A_CORNER; step++) {
            const double t = (double)step / STEPS_A_CORNER;
            trace[r.trace_count++] =
                spot_between(spot_between(in, corners[i], t), spot_between(corners[i], out, t), t);
        }
    }
    trace[r.trace_count++] = corners[count - 1];
    r.hull = rect_around(trace, r.trace_count);
    return r;
}

route route_keep(render_job *job, route r)
{
    r.corners = job_copy(job, r.corners, r.corner_count * sizeof *r.corners);
    r.trace = job_copy(job, r.trace, r.trace_count * sizeof *r.trace);
    return r.trace ? r : (route){0};
}

bool route_meets(const route *r, const rect *box, double margin)
{
    if (!rects_meet(&r->hull, box, margin)) return false;
    for (uint32_t i = 1; i < r->trace_count; i++)
        if (segment_meets_rect(r->trace[i - 1], r->trace[i], box, margin)) return true;
    return false;
}

bool routes_cross(const route *a, const route *b)
{
    if (!rects_meet(&a->hull, &b->hull, 0.1)) return false;
    for (uint32_t i = 1; i < a->trace_count; i++) {
        if (!segment_meets_rect(a->trace[i - 1], a->trace[i], &b->hull, 0.1)) continue;
        for (uint32_t k = 1; k < b->trace_count; k++)
            if (segments_cross(a->trace[i - 1], a->trace[i], b->trace[k - 1], b->trace[k]))
                return true;
    }
    return false;
}

double route_length(const route *r)
{
    double length = 0;
    for (uint32_t i = 1; i < r->trace_count; i++)
        length += spot_distance(r->trace[i - 1], r->trace[i]);
    return length;
}
