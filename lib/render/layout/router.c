/* Finds each arrow a route that passes through no box. It takes the first that is clear of: a
 * straight line, the lane that was kept for it, a bow, and the shortest path in the visibility
 * graph of the boxes in its way (Lozano-Pérez and Wesley, 1979). */
#include "candidate.h"
#include "routes.h"

enum { BISECTIONS = 12, MOST_OBSTACLES = 14, MOST_VERTICES = 2 + 4 * MOST_OBSTACLES };

#define CLEARANCE 4.0

#define SOFT 1e9        /* a rounding that takes all the room that it has */
#define LANE_WIDTH 34.0 /* between the corners of bows that join the same two boxes */
#define LOOP_REACH 30.0

typedef struct router {
    candidate *candidate;
    const figure_arrow *arrow;
    const rect *from, *to;
    spot corners[ROUTE_MOST_CORNERS], trace[ROUTE_MOST_POINTS];
    route route; /* the last that was tried, in those two */
} router;

static bool is_inside(const router *r, uint32_t index, spot s)
{
    const rect *box = &r->candidate->boxes[index];
    const bool round = r->candidate->figure->boxes[index].shape == BOX_POINT;
    const double radius = round ? box->width / 2 : CORNER_RADIUS;
    const spot past = {MAX(0, fabs(s.x - box->centre.x) - box->width / 2 + radius),
                       MAX(0, fabs(s.y - box->centre.y) - box->height / 2 + radius)};
    return spot_distance(past, (spot){0, 0}) < radius + 0.8;
}

static spot rim_between(const router *r, uint32_t index, spot inside, spot outside)
{
    for (int i = 0; i < BISECTIONS; i++) {
        const spot middle = spot_between(inside, outside, 0.5);
        *(is_inside(r, index, middle) ? &inside : &outside) = middle;
    }
    return outside;
}

/* The first box that the route passes through, or UINT32_MAX. */
static uint32_t first_obstacle(const router *r)
{
    const candidate *c = r->candidate;
    for (uint32_t i = 0; i < c->figure->box_count; i++) {
        const bool own = i == r->arrow->from || i == r->arrow->to;
        if (route_meets(&r->route, &c->boxes[i], own ? -CLEARANCE : CLEARANCE)) return i;
    }
    return UINT32_MAX;
}

/* `corners` start and end inside the arrow's boxes. Returns whether the route is clear. */
static bool try_route(router *r, const spot *corners, uint32_t count, double rounding)
{
    memcpy(r->corners, corners, count * sizeof *corners);
    r->corners[0] = rim_between(r, r->arrow->from, corners[0], corners[1]);
    r->corners[count - 1] = rim_between(r, r->arrow->to, corners[count - 1], corners[count - 2]);
    r->route = route_trace(r->corners, count, rounding, r->trace);
    return first_obstacle(r) == UINT32_MAX;
}

/* Just inside the side that faces `target` along the axis. The further aside the target lies, the
 * further aside the port, so that the arrows of one box keep their order and their distance. */
static spot port(const rect *box, spot target, flow_axis axis)
{
    const spot away = {target.x - box->centre.x, target.y - box->centre.y};
    const bool down = axis == AXIS_DOWN;
    const double along = down ? away.y : away.x, aside = down ? away.x : away.y;
    const double depth = (down ? box->height : box->width) / 2;
    const double breadth = (down ? box->width : box->height) / 2;
    if (axis == AXIS_NONE || fabs(along) < depth + CLEARANCE) return box->centre;
    const double ahead = copysign(depth - 0.5, along);
    const double shift = MAX(0, breadth - CORNER_RADIUS) * aside / (fabs(aside) + fabs(along));
    return (spot){box->centre.x + (down ? shift : ahead), box->centre.y + (down ? ahead : shift)};
}

static bool try_lane(router *r, const lane *kept)
{
    if (kept->count + 2 > ROUTE_MOST_CORNERS) return false;
    const flow_axis axis = r->candidate->axis;
    spot corners[ROUTE_MOST_CORNERS];
    if (kept->count) memcpy(corners + 1, kept->places, kept->count * sizeof *corners);
    corners[0] = port(r->from, kept->count ? corners[1] : r->to->centre, axis);
    corners[kept->count + 1] =
        port(r->to, kept->count ? corners[kept->count] : r->from->centre, axis);
    return (kept->count != 1 && try_route(r, corners, kept->count + 2, SOFT)) ||
           (kept->count && try_route(r, corners, kept->count + 2, 12));
}

/* `bend` is how far to one side its corner lies. */
static bool try_bow(router *r, double bend)
{
    const spot a = r->from->centre, b = r->to->centre;
    const spot middle =
        spot_between(rim_between(r, r->arrow->from, a, b), rim_between(r, r->arrow->to, b, a), 0.5);
    const double share = bend / (spot_distance(a, b) + 1e-9);
    const spot corners[] = {a, {middle.x + share * (a.y - b.y), middle.y + share * (b.x - a.x)}, b};
    return try_route(r, corners, COUNT_OF(corners), SOFT);
}

/* Dijkstra's algorithm from vertex 1 to vertex 0. Returns the count of corners, or 0. */
static uint32_t shortest_path(const spot *vertices, uint32_t count, const rect *obstacles,
                              uint32_t obstacle_count, spot *corners)
{
    double distances[MOST_VERTICES];
    uint32_t towards_end[MOST_VERTICES] = {0};
    bool closed[MOST_VERTICES] = {false};
    assert(count >= 2);
    for (uint32_t v = 0; v < count; v++) distances[v] = v == 1 ? 0 : (double)INFINITY;
    for (uint32_t nearest = 1; nearest != 0;) {
        closed[nearest] = true;
        const uint32_t here = nearest;
        nearest = 0;
        for (uint32_t v = 0; v < count; v++) {
            if (closed[v]) continue;
            const double distance = distances[here] + spot_distance(vertices[here], vertices[v]);
            bool better = distance < distances[v];
            for (uint32_t i = 0; better && i < obstacle_count; i++)
                better = !segment_meets_rect(vertices[here], vertices[v], &obstacles[i],
                                             CLEARANCE + 1.5);
            if (better) distances[v] = distance, towards_end[v] = here;
            if (distances[v] < distances[nearest]) nearest = v;
        }
        if (isinf(distances[nearest])) return 0;
    }
    uint32_t length = 0;
    for (uint32_t v = 0; v != 1; v = towards_end[v]) corners[length++] = vertices[v];
    corners[length++] = vertices[1];
    return length;
}

/* Only the boxes that turn out to be in the way enter the graph. */
static bool try_detour(router *r, double margin)
{
    spot vertices[MOST_VERTICES] = {r->from->centre, r->to->centre}, corners[MOST_VERTICES];
    rect obstacles[MOST_OBSTACLES];
    for (uint32_t known = 0; known < MOST_OBSTACLES; known++) {
        const uint32_t count = shortest_path(vertices, 2 + 4 * known, obstacles, known, corners);
        if (!count) return false;
        if (try_route(r, corners, count, 45) || try_route(r, corners, count, 8)) return true;
        const uint32_t index = first_obstacle(r);
        if (index == r->arrow->from || index == r->arrow->to) return false;
        const rect *box = &r->candidate->boxes[index];
        obstacles[known] = *box;
        for (uint32_t i = 0; i < 4; i++)
            vertices[2 + 4 * known + i] =
                (spot){box->centre.x + (i % 2 ? 1 : -1) * (box->width / 2 + margin),
                       box->centre.y + (i / 2 ? 1 : -1) * (box->height / 2 + margin)};
    }
    return false;
}

static bool find_route(router *r, uint32_t index, double bend)
{
    static const double bows[] = {0.18, -0.18, 0.36, -0.36};
    const lane *kept = r->candidate->lanes ? &r->candidate->lanes[index] : &(lane){0};
    if (bend != 0 && !kept->count && try_bow(r, bend)) return true;
    if ((bend == 0 || kept->count) && try_lane(r, kept)) return true;
    const double length = MIN(500, spot_distance(r->from->centre, r->to->centre));
    for (size_t i = 0; i < COUNT_OF(bows); i++)
        if (try_bow(r, bows[i] * length + bend)) return true;
    /* Margins differ, so that two detours around one box do not merge. */
    if (try_detour(r, 9 + 3.5 * (index % 3)) || try_detour(r, CLEARANCE + 3)) return true;
    return try_lane(r, &(lane){0});
}

/* A loop goes on the side or corner of its box with the least in the way, its name included. */
static bool find_loop(router *r, const route *routes, uint32_t count)
{
    const rect *box = r->from;
    spot best[4] = {{0, 0}};
    double least = INFINITY;
    for (int way = 0; way < 16 && least > 0; way++) {
        const double angle = way % 4 * HALF_TURN / 2 + way / 4 % 2 * HALF_TURN / 4;
        const spot out = {cos(angle), -sin(angle)};
        const spot far = {box->centre.x + out.x * (box->width + box->height),
                          box->centre.y + out.y * (box->width + box->height)};
        const spot rim = rim_between(r, r->arrow->from, box->centre, far);
        const double reach = way < 8 ? LOOP_REACH : 1.8 * LOOP_REACH;
        const spot root = spot_towards(rim, box->centre, 9), tip = spot_towards(rim, far, reach);
        const spot corners[] = {root,
                                {tip.x - 20 * out.y, tip.y + 20 * out.x},
                                {tip.x + 20 * out.y, tip.y - 20 * out.x},
                                root};
        double clashes = try_route(r, corners, COUNT_OF(corners), SOFT) ? 0 : 100;
        const text_block *name = &r->arrow->name;
        const rect beyond = {{tip.x + out.x * name->width / 2, tip.y + out.y * name->height / 2},
                             name->width + 6,
                             name->height + 6};
        for (uint32_t i = 0; i < count; i++)
            clashes += 3 * route_meets(&routes[i], &r->route.hull, 2) +
                       route_meets(&routes[i], &beyond, 0);
        for (uint32_t i = 0; i < r->candidate->figure->box_count; i++)
            clashes += rects_meet(&beyond, &r->candidate->boxes[i], 0);
        if (clashes >= least) continue;
        least = clashes;
        memcpy(best, corners, sizeof best);
    }
    return try_route(r, best, COUNT_OF(best), SOFT);
}

/* Arrows between the same two boxes fan out evenly about the straight line. */
static double bend_of(const figure *f, const figure_arrow *arrow)
{
    double before = 0, after = 0;
    for (const figure_arrow *other = f->arrows; other < f->arrows + f->arrow_count; other++) {
        if (MIN(other->from, other->to) != MIN(arrow->from, arrow->to) ||
            MAX(other->from, other->to) != MAX(arrow->from, arrow->to))
            continue;
        before += other < arrow;
        after += other > arrow;
    }
    return (before - after) / 2 * (arrow->from < arrow->to ? LANE_WIDTH : -LANE_WIDTH);
}

void router_run(candidate *c)
{
    const figure *f = c->figure;
    c->routes = job_allocate(f->job, f->arrow_count, sizeof *c->routes);
    c->boxes_crossed = 0;
    router r = {.candidate = c};
    for (int loops = 0; loops < 2; loops++) {
        for (uint32_t i = 0; i < f->arrow_count && !job_failed(f->job); i++) {
            r.arrow = &f->arrows[i];
            if ((r.arrow->from == r.arrow->to) != loops) continue;
            r.from = &c->boxes[r.arrow->from];
            r.to = &c->boxes[r.arrow->to];
            c->boxes_crossed += loops ? !find_loop(&r, c->routes, f->arrow_count)
                                      : !find_route(&r, i, bend_of(f, r.arrow));
            c->routes[i] = route_keep(f->job, r.route);
        }
    }
}
