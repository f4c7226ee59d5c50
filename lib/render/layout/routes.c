/* Curves are tested by sampling, which is plenty at the size of a box. */
#include "routes.h"

enum { BISECTIONS = 16, MOST_SAMPLES = 96 };

#define CLEARANCE 5.0 /* points, as are the rest */
#define CORNER_RADIUS 12.0
#define FULL_BOW 420.0 /* a longer route swings out no further than one this long */
#define LOOP_REACH 45.0
#define SAMPLE_STEP 8.0

/* De Casteljau's steps, each with a parameter of its own: the curve's blossom. */
static spot blossom(const route *r, double t, double u, double v)
{
    const spot *p = r->points;
    spot middle = spot_between(p[1], p[2], t);
    return spot_between(spot_between(spot_between(p[0], p[1], t), middle, u),
                        spot_between(middle, spot_between(p[2], p[3], t), u), v);
}

static spot point_at(const route *r, double t)
{
    return blossom(r, t, t, t);
}

static route part_of(const route *r, double from, double to)
{
    return (route){
        {point_at(r, from), blossom(r, from, from, to), blossom(r, from, to, to), point_at(r, to)}};
}

static double rough_length(const route *r)
{
    spot middle = point_at(r, 0.5);
    return spot_distance(r->points[0], middle) + spot_distance(middle, r->points[3]);
}

static bool passes_through(const route *r, const rect *hull, const rect *b, double margin)
{
    if (!boxes_meet(hull, b, margin)) return false;
    int samples = (int)fmin(MOST_SAMPLES, 2 + (hull->width + hull->height) / SAMPLE_STEP);
    for (int i = 0; i <= samples; i++)
        if (box_holds(b, point_at(r, (double)i / samples), margin)) return true;
    return false;
}

static bool rounded_box_holds(const rect *b, spot s)
{
    double past_x = fmax(0, fabs(s.x - b->centre.x) - b->width / 2 + CORNER_RADIUS);
    double past_y = fmax(0, fabs(s.y - b->centre.y) - b->height / 2 + CORNER_RADIUS);
    return hypot(past_x, past_y) < CORNER_RADIUS;
}

/* The parameter at which the route leaves a box. */
static double find_rim(const route *r, const rect *b, double inside, double outside)
{
    for (int i = 0; i < BISECTIONS; i++) {
        double middle = (inside + outside) / 2;
        *(rounded_box_holds(b, point_at(r, middle)) ? &inside : &outside) = middle;
    }
    return outside;
}

static route bow(spot from, spot to, double bend)
{
    route r = {{from, spot_between(from, to, 1.0 / 3), spot_between(from, to, 2.0 / 3), to}};
    for (int i = 1; i <= 2; i++) {
        r.points[i].x += bend * (from.y - to.y);
        r.points[i].y += bend * (to.x - from.x);
    }
    return r;
}

static route loop(const rect *b, uint32_t lane)
{
    spot c = b->centre;
    double reach = LOOP_REACH * (1 + 0.4 * lane);
    double x = c.x + (b->width + reach) / 1.5;
    return (route){{c, {x, c.y + reach}, {x, c.y - reach}, c}};
}

static route clearest_bow(const rect *boxes, uint32_t count, uint32_t from, uint32_t to)
{
    static const double bends[] = {0, 0.1, -0.1, 0.2, -0.2, 0.33, -0.33, 0.5, -0.5};
    double damping = fmin(1, FULL_BOW / spot_distance(boxes[from].centre, boxes[to].centre));
    route best = {0};
    uint32_t fewest = UINT32_MAX;
    for (size_t i = 0; i < sizeof bends / sizeof *bends && fewest > 0; i++) {
        route r = bow(boxes[from].centre, boxes[to].centre, damping * bends[i]);
        rect hull = box_around(r.points, 4);
        uint32_t hits = 0;
        for (uint32_t b = 0; b < count && hits < fewest; b++)
            hits += b != from && b != to && passes_through(&r, &hull, &boxes[b], CLEARANCE);
        if (hits >= fewest) continue;
        fewest = hits;
        best = r;
    }
    return best;
}

route route_between(const rect *boxes, uint32_t count, uint32_t from, uint32_t to, uint32_t lane)
{
    double bend = (lane % 2 ? 0.25 : -0.25) * ceil(lane / 2.0);
    route r = from == to ? loop(&boxes[from], lane)
              : lane     ? bow(boxes[from].centre, boxes[to].centre, bend)
                         : clearest_bow(boxes, count, from, to);
    double start = find_rim(&r, &boxes[from], 0, from == to ? 0.5 : 1);
    return part_of(&r, start, find_rim(&r, &boxes[to], 1, from == to ? 0.5 : 0));
}

route route_shorten(const route *r, double at_start, double at_end)
{
    double length = fmax(rough_length(r), at_start + at_end + 1);
    return part_of(r, at_start / length, 1 - at_end / length);
}

/* Just clear of the route at `t`, on its left (`side` 1) or right (-1). */
static spot beside(const route *r, double t, double side, const rect *label)
{
    spot before = point_at(r, t - 0.01);
    spot after = point_at(r, t + 0.01);
    double step = spot_distance(before, after) + 1e-9;
    spot normal = {side * (before.y - after.y) / step, side * (after.x - before.x) / step};
    double reach = (fabs(normal.x) * label->width + fabs(normal.y) * label->height) / 2 + 1;
    return (spot){before.x + reach * normal.x, before.y + reach * normal.y};
}

size_t route_count_over(const route *routes, size_t count, const rect *box, double margin)
{
    size_t over = 0;
    for (const route *r = routes; r < routes + count; r++) {
        rect hull = box_around(r->points, 4);
        over += passes_through(r, &hull, box, margin);
    }
    return over;
}

/* SIZE_MAX if a box is in the way. */
static size_t count_routes_over(const obstacles *around, const rect *label)
{
    for (size_t i = 0; i < around->box_count; i++)
        if (boxes_meet(label, &around->boxes[i], 0)) return SIZE_MAX;
    return route_count_over(around->routes, around->route_count, label, -1);
}

bool route_place_label(const route *r, const obstacles *around, rect *label)
{
    static const double stops[] = {0.5, 0.58, 0.42, 0.65, 0.35, 0.72, 0.28, 0.8, 0.2, 0.9, 0.95};
    size_t fewest = SIZE_MAX;
    for (size_t i = 0; i < 2 * (sizeof stops / sizeof *stops) && fewest > 0; i++) {
        rect tried = *label;
        tried.centre = beside(r, stops[i / 2], i % 2 ? -1 : 1, label);
        size_t count = count_routes_over(around, &tried);
        if (count >= fewest) continue;
        fewest = count;
        *label = tried;
    }
    return fewest != SIZE_MAX;
}
