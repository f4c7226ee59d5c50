/* A large diagram as a cloud of points, each coloured by its distance to a goal, or in a game by
 * its value. The solution runs over them; around them are its two ends as boxes, and a key. */
#include "layout/clearing.h"
#include "layout/pose.h"
#include "layout/rings.h"
#include "layout/stress.h"
#include "style.h"

enum { SHADES = 32, MOST_ARROWS = 250000, MOST_RINGS = 12, MOST_RINGS_OF_A_TREE = 30 };
enum { FIRST_WINS = 0x0b62b0, SECOND_WINS = 0xe58a1f, DRAWN = 0x9aa1ab, NO_VALUE = 0xc9ced6 };
enum { INK_SOLUTION = 0xf2600c };

#define SIDE 960.0 /* the cloud's longer side */
#define LEAST_HOLLOW_DOT 3.0

/* From a goal outwards. It darkens all the way, so it reads in grey too. */
static const colour RAMP[] = {0x35b563, 0x1fa187, 0x277f8e, 0x365c9d, 0x5b2d8e, 0x2d0a3c};

typedef struct cloud {
    picture *picture;
    figure *figure;
    bool in_rings;
    double dot;        /* a point's diameter */
    double furthest;   /* the greatest distance to a goal, or in a game the greatest value */
    bool has_no_value; /* some state is dead, or not proven */
    bool has_hollow_point;
} cloud;

static colour blend(colour from, colour to, double share)
{
    colour mixed = 0;
    for (int shift = 0; shift < 24; shift += 8)
        mixed |= (colour)lround((1 - share) * (from >> shift & 255) + share * (to >> shift & 255))
                 << shift;
    return mixed;
}

/* `share` is from 0 to 1: of the furthest distance, or from the first player's best to the worst.
 */
static colour shade(const diagram *d, double share)
{
    if (d->game) return blend(DRAWN, share < 0.5 ? FIRST_WINS : SECOND_WINS, fabs(2 * share - 1));
    const size_t last = COUNT_OF(RAMP) - 1, stop = MIN((size_t)(share * (double)last), last - 1);
    return blend(RAMP[stop], RAMP[stop + 1], share * (double)last - (double)stop);
}

/* NAN where a state has none. */
static double value_of(const diagram *d, const diagram_node *node)
{
    const ferry_verdict verdict = node->facts.verdict;
    if (d->game) return verdict == FERRY_UNKNOWN ? (double)NAN : diagram_first_value(node);
    if (verdict == FERRY_SOLVED) return 0;
    return verdict == FERRY_SOLVABLE ? node->facts.cost : (double)NAN;
}

static colour colour_of(const cloud *k, uint32_t id)
{
    const diagram *d = k->picture->diagram;
    const double value = value_of(d, &d->nodes[id]);
    const double share = k->furthest > 0 ? value / k->furthest : 0;
    if (isnan(value)) return k->furthest > 0 ? NO_VALUE : INK_LINE;
    return shade(d, d->game ? (1 - share) / 2 : share);
}

static void add_points(cloud *k)
{
    picture *p = k->picture;
    const diagram *d = p->diagram;
    for (uint32_t id = 0; id < d->node_count; id++) {
        const double value = value_of(d, &d->nodes[id]);
        k->has_no_value |= isnan(value) && !arrows_is_folded(p->job, d, id);
        k->furthest = fmax(k->furthest, fabs(value));
        if (d->nodes[id].facts.verdict == FERRY_EXPECTED) p->shows |= SHOWS_EXPECTED;
    }
    k->dot = MIN(9, 170 / sqrt(d->node_count));
    for (uint32_t id = 0; id < d->node_count; id++) {
        const diagram_node *node = &d->nodes[id];
        if (arrows_is_folded(p->job, d, id)) continue;
        p->states[id].box = k->figure->box_count;
        figure_box *point = figure_add_box(k->figure, 'n', id);
        style_describe_state(p, id, point);
        point->shape = BOX_POINT;
        point->pen = pen_fill(colour_of(k, id));
        double width =
            node->facts.verdict == FERRY_SOLVED ? MAX(k->dot, MIN(6, 2 * k->dot)) : k->dot;
        if (node->moves_cut) point->pen = pen_solid(point->pen.fill, FILL_WHITE, k->dot / 4);
        k->has_hollow_point |= node->moves_cut;
        if (node->on_solution)
            point->pen = pen_fill(d->game ? INK_TEXT : INK_SOLUTION), width = MAX(4, width);
        if (node->played)
            point->pen = pen_solid(FILL_WHITE, INK_PLAYER, 1.5),
            width = node->player_is_here ? 18 : 8;
        point->place.width = point->place.height = width;
    }
}

/* A point whose ways on are all left out would look like a dead end, so it is hollow too. */
static void hollow_false_tips(cloud *k)
{
    const picture *p = k->picture;
    const arrow *const end = p->arrows.items + p->arrows.count;
    bool *tips = job_allocate(p->job, p->diagram->node_count, sizeof *tips);
    if (!tips || k->dot < LEAST_HOLLOW_DOT) return;
    for (const arrow *a = p->arrows.items; a < end; a++) {
        tips[a->tail] |= a->listed;
        tips[a->head] |= a->listed && a->back.count;
    }
    for (const arrow *a = p->arrows.items; a < end; a++) tips[a->tail] &= a->listed;
    for (figure_box *point = k->figure->boxes; point < k->figure->boxes + k->figure->box_count;
         point++) {
        if (!tips[point->number] || point->pen.line != COLOUR_NONE) continue;
        point->pen = pen_solid(point->pen.fill, FILL_WHITE, k->dot / 4);
        k->has_hollow_point = true;
    }
}

static void add_lines(const cloud *k)
{
    picture *p = k->picture;
    for (const arrow *a = p->arrows.items; a < p->arrows.items + p->arrows.count; a++) {
        if (a->listed || a->tail == a->head) continue;
        figure_arrow *line =
            figure_add_arrow(k->figure, p->states[a->tail].box, p->states[a->head].box);
        style_describe_arrow(p, a, line);
        line->head = HEAD_NONE;
        line->pen =
            pen_solid(colour_of(k, MAX(a->tail, a->head)), COLOUR_NONE, MAX(0.45, k->dot / 6));
        const bool solves = arrows_is_on_solution(&a->forth) || arrows_is_on_solution(&a->back);
        const bool played = arrows_is_played(&a->forth) || arrows_is_played(&a->back);
        const colour solution = p->diagram->game ? INK_TEXT : INK_SOLUTION;
        line->strong = solves || played;
        if (solves) line->pen = pen_solid(solution, COLOUR_NONE, 2.6);
        if (played) line->pen = (pen){INK_PLAYER, COLOUR_NONE, 3.5, LINE_DASHED};
        if (played) line->halo = solves ? solution : FILL_WHITE;
    }
}

static void run_straight(const figure *f, figure_arrow *line)
{
    spot corners[] = {f->boxes[line->from].place.centre, f->boxes[line->to].place.centre};
    line->route =
        (route){job_copy(f->job, corners, sizeof corners), .corner_count = COUNT_OF(corners)};
}

static spot *find_spots(const cloud *k)
{
    figure *f = k->figure;
    const ferry_render_options *options = &f->job->options;
    if (k->picture->diagram->model->locate) {
        style_locate(k->picture);
        spot *spots = job_allocate(f->job, f->box_count, sizeof *spots);
        for (uint32_t i = 0; spots && i < f->box_count; i++) spots[i] = f->boxes[i].home;
        return spots;
    }
    const network net = network_of(f);
    if (job_failed(f->job)) return NULL;
    if (k->in_rings) return rings_layout(f->job, &net);
    spot *spots = stress_layout(f->job, &net);
    if (spots)
        pose_for_page(&net, spots,
                      options->width && options->height ? (double)options->width / options->height
                                                        : 1.4);
    return spots;
}

/* About the origin, and as wide or as tall as the shape asked for allows. */
static void place(const cloud *k, const spot *spots)
{
    figure *f = k->figure;
    const ferry_render_options *options = &f->job->options;
    const rect all = rect_around(spots, f->box_count);
    spot unit = {SIDE / MAX(1e-9, MAX(all.width, all.height)), 0};
    unit.y = unit.x;
    if (options->width && options->height && !f->has_homes) {
        const double wider =
            (all.height + 150 / unit.y) * options->width / options->height / MAX(1e-9, all.width);
        unit = wider > 1 ? (spot){unit.x, unit.y / MIN(1.7, wider)}
                         : (spot){unit.x * MAX(0.6, wider), unit.y};
    }
    const spot shift = {-unit.x * all.centre.x, -unit.y * all.centre.y};
    f->bounds = (rect){{0, 0}, unit.x * all.width + 20, unit.y * all.height + 20};
    for (uint32_t i = 0; i < f->box_count; i++)
        f->boxes[i].place.centre =
            (spot){unit.x * spots[i].x + shift.x, unit.y * spots[i].y + shift.y};
    figure_scale_backdrop(f, unit, shift);

    /* The more there is to draw, the fainter the lines. */
    double length = 1;
    figure_arrow *const end = f->arrows + f->arrow_count;
    for (figure_arrow *line = f->arrows; line < end; line++) {
        run_straight(f, line);
        length += spot_distance(f->boxes[line->from].place.centre, f->boxes[line->to].place.centre);
    }
    const colour opacity = (colour)MAX(12, MIN(190, 70 * SIDE * SIDE / length));
    for (figure_arrow *line = f->arrows; line < end; line++)
        if (!line->strong) line->pen.line |= (255 - opacity) << 24;
}

/* Each goes in the clearing nearest to its point, with a dashed line to that. */
static void add_ends(const cloud *k)
{
    picture *p = k->picture;
    figure *f = k->figure;
    clearing_map *map = job_allocate(p->job, 1, sizeof *map);
    if (!map) return;
    for (const figure_arrow *line = f->arrows; line < f->arrows + f->arrow_count; line++)
        clearing_add_line(map, line->route.corners[0], line->route.corners[1]);
    uint32_t end = 0;
    for (uint32_t id = 0; id < p->diagram->node_count; id++)
        if (p->diagram->nodes[id].on_solution &&
            p->diagram->nodes[id].facts.turn > FERRY_TURN_CHANCE)
            end = id;
    /* The outer point chooses first, or the two lines might cross. */
    const spot middle = {0, 0};
    const bool end_first = spot_distance(f->boxes[p->states[end].box].place.centre, middle) >
                           spot_distance(f->boxes[0].place.centre, middle);
    for (int i = 0; i < (end ? 2 : 1); i++) {
        const uint32_t id = (i == 0) == end_first ? end : 0, point = p->states[id].box;
        figure_box *box = figure_add_box(f, 'b', id);
        style_state(p, id, box);
        figure_measure_box(box);
        const spot from = f->boxes[point].place.centre;
        clearing_take(map, from, &box->place);
        f->bounds = rect_union(&f->bounds, &box->place);
        figure_arrow *leader = figure_add_arrow(f, f->box_count - 1, point);
        leader->head = HEAD_NONE;
        leader->pen = (pen){INK_TEXT, COLOUR_NONE, 1.2, LINE_DASHED};
        run_straight(f, leader);
    }
}

static const char *key_end(const cloud *k, int end)
{
    const picture *p = k->picture;
    if (style_is_impartial(p)) return end ? "P" : "N";
    if (p->diagram->game) return say(p->job, "{1} wins", style_player_name(p, end));
    if (end == 0) return say(p->job, "goal");
    const char *furthest = say_number(p->job, k->furthest);
    return p->diagram->weighted ? say(p->job, "cost {1}{2} to go", "", furthest)
                                : say(p->job, "{1}{2} to go", "", furthest);
}

static void add_key(const cloud *k)
{
    static const font face = {FACE_REGULAR, INK_TEXT, 13, 20};
    figure *f = k->figure;
    const double step = 6, reach = step * (SHADES + 1) / 2;
    const spot middle = {f->bounds.centre.x, rect_high(&f->bounds).y + 24};
    for (int i = 0; i <= SHADES; i++)
        artwork_add_rect(
            f->job, &f->overlay, pen_fill(shade(k->picture->diagram, (double)i / SHADES)),
            (rect){{middle.x - reach + (i + 0.5) * step, middle.y}, step + 0.5, 16}, 0);
    for (int end = 0; end < 2; end++) {
        const char *text = key_end(k, end);
        const double width = text_width(&face, text);
        const rect place = {
            {middle.x + (end ? 1 : -1) * (reach + 6 + width / 2), middle.y}, width, 16};
        artwork_add_text(f->job, &f->overlay, &face, text, place.centre);
        f->bounds = rect_union(&f->bounds, &place);
    }
}

static void explain(const cloud *k, uint32_t shown)
{
    picture *p = k->picture;
    render_job *job = p->job;
    figure *f = k->figure;
    const diagram *d = p->diagram;
    style_caption(p, true);
    if (k->furthest > 0)
        figure_say(f,
                   d->game ? say(job, "Grey: even.") : say(job, "Colour: the distance to a goal."));
    if (k->has_no_value && k->furthest > 0)
        figure_say(f, d->game || d->cut ? say(job, "Pale grey: not proven.")
                                        : say(job, "Pale grey: no goal can be reached."));
    if (k->in_rings) figure_say(f, say(job, "Each ring is one move further on."));
    if (k->has_hollow_point)
        figure_say(f, say(job, "Hollow point: it has more moves than are drawn."));
    if (p->arrows.listed && k->dot < LEAST_HOLLOW_DOT)
        figure_say(f, say(job, "A tip need not be a dead end."));
    if (shown == d->node_count) return;
    const char *count = say_count(job, d->node_count - shown);
    figure_say(f, job->options.dead == FERRY_FOLDED
                      ? say(job, "Left out: {1} lost or dead state{s}.", count)
                      : say(job, "Left out: {1} lost state{s}.", count));
}

void style_points(picture *p)
{
    const diagram *d = p->diagram;
    if (p->arrows.count > MOST_ARROWS)
        job_fail(p->job, FERRY_PAST_LIMIT, "a picture holds %d arrows, and this has %zu",
                 MOST_ARROWS, p->arrows.count);
    p->figure = figure_create(p->job, d->node_count + 2, p->arrows.count + 2);
    if (job_failed(p->job)) return;
    p->shows = 0;
    cloud k = {.picture = p, .figure = &p->figure};
    add_points(&k);

    /* Stress would cross a tree's branches. And where a few moves lead everywhere, by many ways, it
     * would give a ball of wool. */
    const uint32_t shown = p->figure.box_count, depth = d->nodes[d->node_count - 1].facts.depth;
    const bool bushy = depth <= MOST_RINGS && p->arrows.count > 2 * (size_t)shown;
    k.in_rings =
        !d->model->locate && (bushy || (p->arrows.count < shown && depth <= MOST_RINGS_OF_A_TREE));
    p->thinning = k.in_rings ? KEEP_TREE : KEEP_ALL;
    arrows_thin(p->job, d, &p->arrows, p->thinning);
    hollow_false_tips(&k);
    add_lines(&k);
    const spot *spots = find_spots(&k);
    if (spots) place(&k, spots);
    if (job_failed(p->job)) return;
    add_ends(&k);
    if (k.furthest > 0) add_key(&k);
    explain(&k, shown);
}
