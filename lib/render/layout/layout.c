/* Several methods each propose where the boxes go. Every candidate is finished and scored in the
 * same way, and the cheapest is kept. The cheap parts of the score come first, so that a candidate
 * which cannot win is never routed. */
#include "layout.h"

#include "candidate.h"
#include "language/language.h"
#include "pose.h"
#include "rings.h"
#include "routes.h"
#include "stress.h"

/* What each fault costs, in crossings. */
#define BOX_CROSSED 25.0
#define NAME_LOST 8.0
#define OPTIONAL_NAME_LOST 2.0
#define OPTIONAL_NAME_DROPPED 0.6 /* along with all the others */
#define BEND 0.3
#define LENGTH (1 / 500.0) /* for each point of a line */
#define BURIED_START 5.0
#define SIDEWAYS 1.5
#define FOLD 2.0
#define LANKY 12.0    /* for a picture e times too long or too wide for its other side */
#define BACKWARDS 0.5 /* for a one-way arrow that runs against the rows */

#define LOOSER 1.22 /* each time that names or lines find no room */
#define MOST_STRETCH 1.8

enum { MOST_LOOSENINGS = 3, MOST_ANNEALED = 60 };

typedef struct contest {
    figure *figure;
    network net;
    uint32_t names, optional_names;
    candidate best;
} contest;

static bool has_shape(const figure *f)
{
    return f->job->options.width && f->job->options.height;
}

static rect bounds_of_boxes(const candidate *c)
{
    rect bounds = c->boxes[0];
    for (uint32_t i = 1; i < c->figure->box_count; i++) bounds = rect_union(&bounds, &c->boxes[i]);
    return bounds;
}

static rect bounds_of_all(const candidate *c)
{
    rect bounds = bounds_of_boxes(c);
    for (uint32_t i = 0; i < c->figure->arrow_count; i++) {
        bounds = rect_union(&bounds, &c->routes[i].hull);
        if (c->names[i].width > 0) bounds = rect_union(&bounds, &c->names[i]);
    }
    return bounds;
}

/* ---- The score ---- */

#define HEADING 75.0 /* a usual heading's height */
#define HEADING_WIDTH 400.0

/* The room in which text would be at its full size. Given a shape, that is as large as is any use;
 * otherwise it is a screen, or else a sheet of paper. */
static spot room_for(const figure *f, double width, double height)
{
    const ferry_render_options *options = &f->job->options;
    if (!has_shape(f))
        return width / 1250 < height / 1150 * 1.42 ? (spot){880, 1150} : (spot){1250, 900};
    const double unit = 640 / hypot(options->width, options->height);
    return (spot){unit * options->width, unit * options->height};
}

/* How much smaller the text is once the drawing is scaled to fit, which matters the more the more
 * there is to read, and more than in proportion. */
static double cost_of_size(const figure *f, double width, double height)
{
    width = MAX(width, HEADING_WIDTH);
    height += HEADING;
    const spot room = room_for(f, width, height);
    const double shrunk = log(MAX(width / room.x, height / room.y));
    const double weight = 12 + 0.4 * (f->box_count + f->arrow_count);
    if (has_shape(f)) return 2.5 * weight * MAX(0, shrunk);
    const double lankiness = MAX(height / width / 1.9, width / height / 2.8);
    return LANKY * log(MAX(1, lankiness)) + (shrunk > 0 ? weight * shrunk * (1 + 1.5 * shrunk) : 0);
}

/* The eye looks for the start at the top, or else on the left. */
static double cost_of_start(const candidate *c, const rect *all)
{
    const spot start = rect_low(&c->boxes[0]), corner = rect_low(all);
    if (c->figure->has_homes || c->axis) return 0;
    return BURIED_START * MIN(1, 2 * MIN((start.y - corner.y) / all->height,
                                         0.2 + (start.x - corner.x) / all->width));
}

static double cost_of_crossing(const figure *f, uint32_t a, uint32_t b)
{
    static const double by_strong_arrows[] = {1, 2, 10};
    const double cost = by_strong_arrows[f->arrows[a].strong + f->arrows[b].strong];
    return f->arrow_count < f->box_count ? BOX_CROSSED : cost; /* a tree needs none */
}

/* Were every arrow straight. */
static double rough_crossings(const candidate *c)
{
    const tie *ties = c->net->ties;
    double count = 0;
    for (const tie *t = ties; t < ties + c->net->tie_count; t++)
        for (const tie *u = ties; u < t; u++)
            count += segments_cross(c->boxes[t->a].centre, c->boxes[t->b].centre,
                                    c->boxes[u->a].centre, c->boxes[u->b].centre);
    return count;
}

static double rough_length(const candidate *c)
{
    double length = 0;
    for (const tie *t = c->net->ties; t < c->net->ties + c->net->tie_count; t++) {
        const rect *a = &c->boxes[t->a], *b = &c->boxes[t->b];
        length += MAX(0, spot_distance(a->centre, b->centre) - MAX(a->width, a->height) / 2 -
                             MAX(b->width, b->height) / 2);
    }
    return LENGTH * length;
}

static double cost_of_routes(const candidate *c)
{
    const figure *f = c->figure;
    double cost = BOX_CROSSED * c->boxes_crossed, crossings = 0;
    for (uint32_t i = 0; i < f->arrow_count; i++) {
        const route *r = &c->routes[i];
        if (f->arrows[i].from == f->arrows[i].to) continue;
        cost += r->corner_count > 2 ? (f->arrows[i].strong ? 4 * BEND : BEND) : 0;
        cost += (f->arrows[i].strong ? 2 * LENGTH : LENGTH) * route_length(r);
        for (uint32_t k = 0; k < i; k++)
            if (routes_cross(r, &c->routes[k])) cost += cost_of_crossing(f, i, k), crossings++;
    }
    /* The more crossings there are, the harder each makes it to follow a line. */
    return cost + crossings * crossings / MAX(1, f->arrow_count);
}

static double cost_of_lost_names(const candidate *c)
{
    double cost = 0;
    for (uint32_t i = 0; i < c->figure->arrow_count; i++) {
        const figure_arrow *arrow = &c->figure->arrows[i];
        if (candidate_wants_name(c, arrow) && c->names[i].width == 0)
            cost += arrow->name_is_optional ? OPTIONAL_NAME_LOST
                    : arrow->strong         ? 2 * NAME_LOST
                                            : NAME_LOST;
    }
    return cost;
}

/* ---- Finishing a candidate ---- */

static void stretch(candidate *c, spot by)
{
    const figure *f = c->figure;
    c->boxes = job_copy(f->job, c->boxes, f->box_count * sizeof *c->boxes);
    if (c->lanes) c->lanes = job_copy(f->job, c->lanes, f->arrow_count * sizeof *c->lanes);
    for (uint32_t i = 0; c->boxes && i < f->box_count; i++)
        c->boxes[i].centre = (spot){by.x * c->boxes[i].centre.x, by.y * c->boxes[i].centre.y};
    for (lane *l = c->lanes; l && l < c->lanes + f->arrow_count; l++) {
        l->places = job_copy(f->job, l->places, l->count * sizeof *l->places);
        for (uint32_t i = 0; l->places && i < l->count; i++)
            l->places[i] = (spot){by.x * l->places[i].x, by.y * l->places[i].y};
    }
    c->unit = (spot){by.x * c->unit.x, by.y * c->unit.y};
}

/* Room that the shape asked for leaves over on one side costs nothing, so the arrows get it. */
static void fill_shape(candidate *c)
{
    const rect all = bounds_of_boxes(c);
    const spot room = room_for(c->figure, all.width, all.height);
    const double width = (all.height + HEADING) * room.x / room.y;
    const double height = all.width * room.y / room.x - HEADING;
    const double most = c->figure->has_homes ? 1.15 : MOST_STRETCH;
    stretch(c,
            (spot){MAX(1, MIN(most, width / all.width)), MAX(1, MIN(most, height / all.height))});
}

static bool may_win(const contest *all, const candidate *c, double crossings)
{
    const rect bounds = bounds_of_boxes(c);
    return c->bias + crossings + cost_of_start(c, &bounds) +
               cost_of_size(c->figure, bounds.width, bounds.height) <
           all->best.cost;
}

static void enter(contest *all, candidate c)
{
    const figure *f = c.figure;
    if (job_failed(f->job)) return;
    const double crossings =
        0.6 * rough_crossings(&c) + rough_length(&c); /* routes avoid some crossings */
    for (int loosenings = 0; loosenings <= MOST_LOOSENINGS; loosenings++) {
        if (loosenings) stretch(&c, (spot){LOOSER, LOOSER});
        if (!job_failed(f->job) && has_shape(f)) fill_shape(&c);
        if (job_failed(f->job) || !may_win(all, &c, crossings)) return;
        router_run(&c);
        if (job_failed(f->job)) return;
        const double routes = cost_of_routes(&c);
        if (!may_win(all, &c, routes - BOX_CROSSED * c.boxes_crossed)) return;
        names_place(&c);
        if (job_failed(f->job)) return;

        c.bounds = bounds_of_all(&c);
        c.cost = c.bias + routes + cost_of_start(&c, &c.bounds) + cost_of_lost_names(&c) +
                 cost_of_size(f, c.bounds.width, c.bounds.height);
        if (c.cost < all->best.cost) all->best = c;
        if (!c.boxes_crossed && !c.names_lost) return;
    }
}

/* Boxes of the right sizes, with gaps that a typical name fits in. False if it cannot win. */
static bool begin(const contest *all, candidate *c, bool all_names, double bias)
{
    const figure *f = all->figure;
    if (!all_names && !all->optional_names) return false;
    if (!all_names) bias += 2 + OPTIONAL_NAME_DROPPED * all->optional_names;
    if (bias >= all->best.cost) return false;
    *c = (candidate){.figure = f, .net = &all->net, .all_names = all_names, .bias = bias};
    c->boxes = job_allocate(f->job, f->box_count, sizeof *c->boxes);
    if (!c->boxes) return false;
    for (uint32_t i = 0; i < f->box_count; i++) c->boxes[i] = f->boxes[i].place;

    spot total = {0, 0};
    double count = 0;
    for (const figure_arrow *a = f->arrows; a < f->arrows + f->arrow_count; a++)
        if (candidate_wants_name(c, a))
            total = (spot){total.x + a->name.width, total.y + a->name.height}, count++;
    const double share = count > 0 ? MIN(1, 0.5 + count / f->arrow_count) / count : 0;
    c->gap = (spot){MAX(30, MIN(130, 24 + share * total.x)), MAX(30, 22 + share * total.y)};
    return true;
}

/* ---- The methods ---- */

/* In so many laps or more, each of at least three rows. `fold` is the price of winding at all. */
static void try_winding(contest *all, row_plan *plan, uint32_t laps, double bias, double fold)
{
    const ferry_direction asked = all->figure->job->options.direction;
    const uint32_t count = rows_count(plan);
    for (uint32_t run = UINT32_MAX; run > 3; laps += 1 + laps / 12) {
        candidate c;
        if (run == (count + laps - 1) / laps) continue;
        run = (count + laps - 1) / laps;
        if (!begin(all, &c, true, bias + fold * (1 + log2(laps)))) return;
        rows_place(&c, plan, asked ? asked : FERRY_RIGHT, run);
        enter(all, c);
    }
}

static void try_line(contest *all)
{
    const uint32_t *rows = rows_assign(all->figure, false);
    row_plan *plan = rows ? rows_order(all->figure, rows) : NULL;
    if (plan) try_winding(all, plan, 1, 0, 0.1);
}

static void try_direction(contest *all, row_plan *plan, ferry_direction direction, double bias)
{
    enum { PLAIN_LINES, STEMS, FEWER_NAMES };
    for (int way = PLAIN_LINES; way <= FEWER_NAMES; way++) {
        candidate c;
        if ((way == STEMS && !all->names) ||
            !begin(all, &c, way != FEWER_NAMES, bias + (way == STEMS)))
            continue;
        c.stems = way == STEMS;
        if (c.stems && direction != FERRY_DOWN && direction != FERRY_UP) c.gap.x = MIN(c.gap.x, 50);
        rows_place(&c, plan, direction, rows_count(plan));
        enter(all, c);
    }
}

static void try_rows(contest *all, bool longest)
{
    const figure *f = all->figure;
    const uint32_t *rows = rows_assign(f, longest);
    const uint32_t *shortest = longest && rows ? rows_assign(f, false) : NULL;
    if (!rows || (shortest && memcmp(rows, shortest, f->box_count * sizeof *rows) == 0)) return;
    double bias = 0;
    for (const figure_arrow *a = f->arrows; a < f->arrows + f->arrow_count; a++)
        if (!a->both_ways && a->from != a->to && rows[a->to] <= rows[a->from])
            bias += f->flow == FLOW_ONE_WAY ? 4 * BACKWARDS : BACKWARDS;
    row_plan *plan = bias < all->best.cost ? rows_order(f, rows) : NULL;
    const ferry_direction asked = f->job->options.direction;
    if (plan) try_direction(all, plan, asked ? asked : FERRY_DOWN, bias);
    if (plan && !asked) try_direction(all, plan, FERRY_RIGHT, bias + SIDEWAYS);
    const bool is_thin = plan && rows_count(plan) >= 6 && f->box_count <= 3 * rows_count(plan);
    if (is_thin && (has_shape(f) || (!asked && !f->job->options.engine)))
        try_winding(all, plan, 2, bias, asked ? 3 * FOLD : FOLD);
}

/* Rows show how far each box is from the start, which other methods do not. */
static double bias_without_rows(const figure *f)
{
    return 2 + (f->flow == FLOW_ONE_WAY ? 0.7 : 0.12) * f->arrow_count;
}

static void try_spots(contest *all, const spot *spots, double share, double bias, bool anneal)
{
    candidate c;
    for (int i = 0; spots && i < 2; i++) {
        if (!begin(all, &c, i == 0, bias)) continue;
        spacing_spread(&c, spots, share);
        enter(all, c);
        if (!anneal || job_failed(c.figure->job)) continue;
        /* Annealing removes up to half of the crossings. */
        const double crossings = rough_crossings(&c);
        if (crossings == 0 || !may_win(all, &c, crossings / 2 + rough_length(&c))) continue;
        stretch(&c, (spot){1.1, 1.1});
        if (!job_failed(c.figure->job)) anneal_in_place(&c);
        enter(all, c);
        anneal = false;
    }
}

static double aspect_wanted(const figure *f)
{
    const spot room = room_for(f, 1, 0);
    return room.x / MAX(room.y - HEADING / 2, room.y / 2);
}

static void try_stress(contest *all)
{
    const figure *f = all->figure;
    const double bias = bias_without_rows(f);
    if (bias >= all->best.cost) return;
    const bool is_tree = all->net.tie_count < f->box_count;
    for (int i = 0; is_tree && i < 2; i++) {
        candidate c;
        if (!begin(all, &c, i == 0, 0.5 * bias)) continue;
        rings_place(&c, aspect_wanted(f));
        enter(all, c);
    }
    spot *spots = stress_layout(f->job, &all->net);
    if (!spots) return;
    pose_for_page(&all->net, spots, aspect_wanted(f));
    try_spots(all, spots, 0.2, bias, !is_tree && f->box_count <= MOST_ANNEALED);
}

static void try_homes(contest *all)
{
    const figure *f = all->figure;
    spot *homes = job_allocate(f->job, f->box_count, sizeof *homes);
    for (uint32_t i = 0; homes && i < f->box_count; i++) homes[i] = f->boxes[i].home;
    try_spots(all, homes, f->backdrop.first ? 1 : 0.7, 0, false);
}

/* ---- The choice ---- */

static void adopt(figure *f, const candidate *best)
{
    f->bounds = best->bounds;
    for (uint32_t i = 0; i < f->box_count; i++) f->boxes[i].place = best->boxes[i];
    for (uint32_t i = 0; i < f->arrow_count; i++) {
        f->arrows[i].route = best->routes[i];
        f->arrows[i].name_place = best->names[i];
    }
    if (f->backdrop.first) figure_scale_backdrop(f, best->unit, (spot){0, 0});
    if (!best->all_names) figure_say(f, say(f->job, "Thin arrows are not named."));
    if (best->names_lost)
        figure_say(
            f, say(f->job, "No room to name {1} arrow{s}.", say_count(f->job, best->names_lost)));
}

double layout_figure(figure *f, double to_beat)
{
    render_job *job = f->job;
    const ferry_engine engine = job->options.engine;
    contest all = {.figure = f, .net = network_of(f), .best.cost = to_beat};
    if (job_failed(job)) return INFINITY;
    for (uint32_t i = 0; i < f->box_count; i++) figure_measure_box(&f->boxes[i]);
    for (const figure_arrow *a = f->arrows; a < f->arrows + f->arrow_count; a++) {
        all.names += a->name.first != NULL;
        all.optional_names += a->name.first && a->name_is_optional;
    }

    const bool only_rows = engine == FERRY_ENGINE_RANKS || job->options.direction;
    if (f->has_homes) {
        try_homes(&all);
    } else if (f->flow == FLOW_WINDING) {
        try_line(&all);
    } else {
        for (int longest = 0; longest < 2 && engine != FERRY_ENGINE_STRESS; longest++)
            try_rows(&all, longest);
        if (!only_rows) try_stress(&all);
    }
    if (job_failed(job) || !all.best.boxes) return INFINITY;
    adopt(f, &all.best);
    return all.best.cost;
}
