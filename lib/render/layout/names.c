/* Puts each arrow's name beside it, on no box, line or other name, or else leaves it out. */
#include "candidate.h"
#include "routes.h"

#define OFFSET 3.0 /* from its own line */
#define HEAD_ROOM 11.0
#define UNMISTAKEN 9.0 /* from any other, if it can be */

typedef enum { PLACE_TAKEN, PLACE_CLOSE, PLACE_GOOD } place_quality;

/* Just clear of the route at `share` of its length, on one side or the other. */
static spot beside(const route *r, double share, double side, const figure_arrow *arrow)
{
    const text_block *name = &arrow->name;
    double left = share * route_length(r);
    uint32_t i = 1;
    for (; i + 1 < r->trace_count && left > spot_distance(r->trace[i - 1], r->trace[i]); i++)
        left -= spot_distance(r->trace[i - 1], r->trace[i]);
    const spot a = r->trace[i - 1], b = r->trace[i], at = spot_towards(a, b, left);
    const double step = spot_distance(a, b) + 1e-9;
    const spot normal = {side * (b.y - a.y) / step, side * (a.x - b.x) / step};
    const double reach = (fabs(normal.x) * name->width + fabs(normal.y) * name->height) / 2 +
                         OFFSET + arrow->pen.width / 2;
    return (spot){at.x + reach * normal.x, at.y + reach * normal.y};
}

static bool meets_a_head(const figure_arrow *arrow, const route *r, const rect *place)
{
    const spot tail = spot_towards(r->corners[0], r->corners[1], 6);
    const spot head =
        spot_towards(r->corners[r->corner_count - 1], r->corners[r->corner_count - 2], 6);
    return (arrow->tail && rect_holds(place, tail, 3.5)) ||
           (arrow->head && rect_holds(place, head, 3.5));
}

static place_quality judge(const candidate *c, uint32_t own, const rect *place)
{
    const figure *f = c->figure;
    place_quality quality = PLACE_GOOD;
    for (uint32_t i = 0; i < f->box_count; i++)
        if (rects_meet(place, &c->boxes[i], 2)) return PLACE_TAKEN;
    for (uint32_t i = 0; i < f->arrow_count; i++) {
        if (c->names[i].width > 0 && rects_meet(place, &c->names[i], 2)) return PLACE_TAKEN;
        if (!route_meets(&c->routes[i], place, UNMISTAKEN)) continue;
        if (route_meets(&c->routes[i], place, i == own ? 1 : OFFSET) ||
            meets_a_head(&f->arrows[i], &c->routes[i], place))
            return PLACE_TAKEN;
        if (i != own) quality = PLACE_CLOSE;
    }
    return quality;
}

static bool place_name(candidate *c, uint32_t index)
{
    const figure_arrow *arrow = &c->figure->arrows[index];
    const double along = c->axis == AXIS_DOWN ? arrow->name.height : arrow->name.width;
    const double at_head = 1 - (HEAD_ROOM + along / 2) / (route_length(&c->routes[index]) + 1);
    const double shares[] = {c->stems && c->lanes[index].count == 1 ? at_head : 0.5,
                             0.58,
                             0.42,
                             0.66,
                             0.34,
                             0.74,
                             0.26,
                             0.82,
                             0.18,
                             MAX(0.5, at_head)};
    place_quality best = PLACE_TAKEN;
    rect chosen = {{0, 0}, 0, 0};
    for (size_t i = 0; i < 2 * COUNT_OF(shares) && best != PLACE_GOOD; i++) {
        const rect place = {beside(&c->routes[index], shares[i / 2], i % 2 ? -1 : 1, arrow),
                            arrow->name.width, arrow->name.height};
        const place_quality quality = judge(c, index, &place);
        if (quality > best) best = quality, chosen = place;
    }
    c->names[index] = chosen;
    return best != PLACE_TAKEN;
}

void names_place(candidate *c)
{
    const figure *f = c->figure;
    c->names = job_allocate(f->job, f->arrow_count, sizeof *c->names);
    c->names_lost = 0;
    for (int turn = 0; turn < 3 && c->names; turn++)
        for (uint32_t i = 0; i < f->arrow_count; i++) {
            const figure_arrow *arrow = &f->arrows[i];
            const int its_turn = arrow->strong ? 0 : arrow->name_is_optional ? 2 : 1;
            if (its_turn == turn && candidate_wants_name(c, arrow))
                c->names_lost += !place_name(c, i);
        }
}
