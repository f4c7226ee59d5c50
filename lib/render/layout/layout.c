/* The first that suits: points for many states; the model's own coordinates; stress for a lattice;
 * ranks for what fits a page in rows; stress for the rest. Where all the arrows would make a
 * tangle, only some shape the picture, and the others are marked minor. */
#include "layout.h"

#include "downhill.h"
#include "pose.h"
#include "rings.h"
#include "row_order.h"
#include "stress.h"

#include <ferry/position.h>

enum {
    MOST_BOXES_CHOSEN = 200,
    MOST_ROWS = 24,
    WIDEST_ROW = 16,
    MOST_BENDS_CHOSEN = 300,
    MOST_BENDS_A_STATE = 5,
    MOST_BENDS = 2500,
    MOST_SETBACKS = 8, /* that shape the rows */
    MOST_ARROWS_OF_A_CALM_GAME = 36,
    MOST_ARROWS_OF_CALM_ROWS = 60,
    MOST_RINGS_OF_BOXES = 2,
    MOST_RINGS_OF_POINTS = 12,
    LEAST_LATTICE = 25,
    MOST_ARROWS_A_STATE = 4, /* in anything that could be untangled */
    MOST_CROSSINGS_AN_ARROW = 2,
    MOST_ARROWS = 250000
};

typedef struct planner {
    render_job *job;
    const diagram *diagram;
    layout layout;
    uint32_t *vertex_of; /* by state; folded ones have none */
    uint32_t shown;
} planner;

uint64_t layout_count_bends(const diagram *d, const arrow_list *arrows)
{
    uint64_t bends = 0;
    for (const arrow *a = arrows->items; a < arrows->items + arrows->count; a++) {
        uint32_t rows = arrows_rows_apart(d, a);
        if (!a->minor) bends += rows ? 2 * rows - 1 : 2; /* labels have rows of their own */
    }
    return bends;
}

static bool is_shown(const planner *p, uint32_t id)
{
    return !arrows_is_folded(p->job, p->diagram, id);
}

static bool rows_fit_a_page(const planner *p)
{
    uint32_t widths[MOST_ROWS] = {0};
    for (uint32_t id = 0; id < p->diagram->node_count; id++) {
        uint32_t depth = p->diagram->nodes[id].facts.depth;
        if (is_shown(p, id) && (depth >= MOST_ROWS || ++widths[depth] > WIDEST_ROW)) return false;
    }
    return true;
}

static bool has_best_move(const arrow_way *way)
{
    for (size_t i = 0; i < way->count; i++)
        if (way->links[i].best) return true;
    return false;
}

static bool has_best_move_onwards(const diagram *d, const diagram_node *node)
{
    for (const diagram_link *link = node->links; link < node->links + node->link_count; link++)
        if (link->best && d->nodes[link->to].facts.depth > node->facts.depth) return true;
    return false;
}

/* It only leads back towards the start, and best play can do without it. */
static bool is_setback(const diagram *d, const arrow *a)
{
    if (a->forth.count || arrows_rows_apart(d, a) == 0 || arrows_is_followed(a)) return false;
    return !has_best_move(&a->back) || has_best_move_onwards(d, &d->nodes[a->head]);
}

/* Many ways back would push the rows out of shape. */
static void demote_setbacks(planner *p)
{
    arrow_list *arrows = &p->layout.arrows;
    size_t count = 0;
    for (size_t i = 0; i < arrows->count; i++) count += is_setback(p->diagram, &arrows->items[i]);
    if (count <= MOST_SETBACKS || job_is_plain(p->job)) return;
    for (size_t i = 0; i < arrows->count; i++)
        arrows->items[i].minor = is_setback(p->diagram, &arrows->items[i]);
}

/* Leaves the solution, and one shortest way to each state off it. */
static void demote_all_but_a_tree(planner *p)
{
    arrow_list *arrows = &p->layout.arrows;
    bool *reached = job_allocate(p->job, p->diagram->node_count, sizeof *reached);
    if (!reached) return;
    for (arrow *a = arrows->items; a < arrows->items + arrows->count; a++) {
        a->minor = !arrows_is_followed(a);
        if (!a->minor && arrows_rows_apart(p->diagram, a) == 1) reached[a->head] = true;
    }
    for (arrow *a = arrows->items; a < arrows->items + arrows->count; a++) {
        if (reached[a->head] || !a->forth.count || arrows_rows_apart(p->diagram, a) == 0) continue;
        a->minor = false;
        reached[a->head] = true;
    }
}

static bool is_poor_move(const diagram *d, const arrow *a)
{
    const diagram_node *from = &d->nodes[a->tail];
    return from->facts.optimal && from->facts.turn != FERRY_TURN_CHANCE &&
           !has_best_move(&a->forth) && !arrows_is_followed(a);
}

/* In a busy game whose arrows all run down, leaves best play, and some way into each state. */
static void demote_poor_moves(planner *p)
{
    arrow_list *arrows = &p->layout.arrows;
    if (arrows->count <= MOST_ARROWS_OF_A_CALM_GAME || arrows->count <= 2 * (size_t)p->shown ||
        job_is_plain(p->job))
        return;
    bool *reached = job_allocate(p->job, p->diagram->node_count, sizeof *reached);
    if (!reached) return;
    for (arrow *a = arrows->items; a < arrows->items + arrows->count; a++) {
        a->minor = is_poor_move(p->diagram, a);
        reached[a->head] |= !a->minor;
    }
    for (arrow *a = arrows->items; a < arrows->items + arrows->count; a++) {
        a->minor &= reached[a->head];
        reached[a->head] = true;
    }
}

static network gather_network(const planner *p)
{
    const arrow_list *arrows = &p->layout.arrows;
    tie *ties = job_allocate(p->job, arrows->count, sizeof *ties);
    size_t count = 0;
    for (const arrow *a = arrows->items; ties && a < arrows->items + arrows->count; a++)
        if (!a->minor && a->tail != a->head)
            ties[count++] = (tie){p->vertex_of[a->tail], p->vertex_of[a->head]};
    return network_build(p->job, p->shown, ties, count);
}

static void take_spots(planner *p, const spot *by_vertex)
{
    for (uint32_t id = 0; by_vertex && id < p->diagram->node_count; id++)
        if (is_shown(p, id)) p->layout.spots[id] = by_vertex[p->vertex_of[id]];
}

static uint32_t greatest_depth(const planner *p)
{
    return p->diagram->nodes[p->diagram->node_count - 1].facts.depth;
}

static void place_in_rings(planner *p)
{
    demote_all_but_a_tree(p);
    network tree = gather_network(p);
    take_spots(p, rings_layout(p->job, &tree, p->layout.engine != FERRY_ENGINE_POINTS));
    p->layout.shape = LAYOUT_RINGS;
}

/* Returns the crossings for each arrow, in a picture small enough for boxes. */
static double place_by_stress(planner *p)
{
    network net = gather_network(p);
    spot *spots = job_failed(p->job) ? NULL : stress_layout(p->job, &net);
    if (!spots) return 0;
    pose_for_page(&net, spots);
    take_spots(p, spots);
    if (p->layout.engine == FERRY_ENGINE_POINTS || net.tie_count == 0) return 0;
    return (double)pose_count_crossings(&net, spots) / (double)net.tie_count;
}

static bool is_dense(const planner *p)
{
    return p->layout.arrows.count > (size_t)MOST_ARROWS_A_STATE * p->shown;
}

static void place_untangled(planner *p)
{
    arrow_list *arrows = &p->layout.arrows;
    for (size_t i = 0; i < arrows->count; i++) arrows->items[i].minor = false;
    bool shallow = greatest_depth(p) <= MOST_RINGS_OF_BOXES;
    if (shallow && (p->shown > WIDEST_ROW || is_dense(p))) {
        place_in_rings(p);
    } else if (is_dense(p) || place_by_stress(p) > MOST_CROSSINGS_AN_ARROW) {
        demote_all_but_a_tree(p);
        place_by_stress(p);
        p->layout.shape = LAYOUT_TREE;
    }
}

/* Where a few moves lead everywhere, and by many ways, stress would give a ball of wool. */
static void place_points(planner *p)
{
    if (greatest_depth(p) <= MOST_RINGS_OF_POINTS && p->layout.arrows.count > 2 * (size_t)p->shown)
        place_in_rings(p);
    else
        place_by_stress(p);
}

static void scale_to_arrows(planner *p)
{
    const arrow_list *arrows = &p->layout.arrows;
    spot *spots = p->layout.spots;
    double mean = 0;
    for (const arrow *a = arrows->items; a < arrows->items + arrows->count; a++)
        mean += spot_distance(spots[a->tail], spots[a->head]) / (double)arrows->count;
    for (uint32_t id = 0; mean > 0 && id < p->diagram->node_count; id++)
        spots[id] = (spot){spots[id].x / mean, spots[id].y / mean};
}

static void place_by_model(planner *p)
{
    render_job *job = p->job;
    ferry_position_options options = {.size = sizeof options, .host = job->options.host};
    ferry_position *position = ferry_position_create(p->diagram->model, &options, &job->error);
    for (uint32_t id = 0; id < p->diagram->node_count && !job_failed(job); id++) {
        spot *s = &p->layout.spots[id];
        if (ferry_position_set(position, p->diagram->nodes[id].facts.state, &job->error)) break;
        ferry_position_locate(position, &s->x, &s->y, &job->error);
        s->y = -s->y;
    }
    ferry_position_destroy(position);
    scale_to_arrows(p);
}

/* Moves can be undone, there are plenty of cycles, and yet it lies flat. */
static bool is_lattice(planner *p)
{
    const arrow_list *arrows = &p->layout.arrows;
    size_t two_way = 0;
    for (const arrow *a = arrows->items; a < arrows->items + arrows->count; a++)
        two_way += a->forth.count && a->back.count;
    return p->shown >= LEAST_LATTICE && two_way > p->shown + p->shown / 5 && !is_dense(p) &&
           place_by_stress(p) < 0.1;
}

static ferry_engine choose_engine(planner *p)
{
    const diagram *d = p->diagram;
    if (p->shown > MOST_BOXES_CHOSEN) return FERRY_ENGINE_POINTS;
    if (d->model->locate) return FERRY_ENGINE_MODEL;
    if (!rows_fit_a_page(p) || is_lattice(p)) return FERRY_ENGINE_STRESS;
    demote_setbacks(p);
    uint64_t bends = layout_count_bends(d, &p->layout.arrows);
    bool busy = bends > MOST_BENDS_CHOSEN || bends > (uint64_t)MOST_BENDS_A_STATE * p->shown;
    return busy ? FERRY_ENGINE_STRESS : FERRY_ENGINE_RANKS;
}

/* Even without its setbacks, a puzzle may have too many arrows to thread between its rows. */
static bool rows_are_tangled(const planner *p)
{
    const arrow_list *arrows = &p->layout.arrows;
    size_t count = 0;
    for (size_t i = 0; i < arrows->count; i++) count += !arrows->items[i].minor;
    return count > MOST_ARROWS_OF_CALM_ROWS && count > 2 * (size_t)p->shown && !p->diagram->game &&
           !job_is_plain(p->job) && p->job->options.engine == FERRY_ENGINE_AUTO;
}

static void arrange_ranks(planner *p)
{
    p->layout.spots = NULL;
    p->layout.shape = LAYOUT_ROWS;
    p->layout.downhill =
        downhill_turn_arrows(p->job, p->diagram, &p->layout.arrows, MOST_BENDS_CHOSEN);
    if (p->layout.downhill) {
        demote_poor_moves(p);
        return;
    }
    demote_setbacks(p);
    if (rows_are_tangled(p)) {
        demote_all_but_a_tree(p);
        p->layout.shape = LAYOUT_TREE;
    }
    if (layout_count_bends(p->diagram, &p->layout.arrows) > MOST_BENDS && job_needs_layout(p->job))
        job_fail(p->job, FERRY_PAST_LIMIT, "%zu moves are too tangled for the ranks engine",
                 p->diagram->link_count);
    row_order_turn_arrows(p->job, p->diagram, &p->layout.arrows);
}

/* So that a label's pointers are true, each arrow runs down, or else to the right. */
static void orient_arrows(planner *p)
{
    const spot *spots = p->layout.spots;
    arrow_list *arrows = &p->layout.arrows;
    for (arrow *a = arrows->items; a < arrows->items + arrows->count; a++) {
        p->layout.minor_count += a->minor;
        a->level = arrows_rows_apart(p->diagram, a) == 0;
        if (!spots) continue;
        double right = spots[a->head].x - spots[a->tail].x;
        double down = spots[a->tail].y - spots[a->head].y;
        a->level = fabs(right) > fabs(down);
        if ((a->level ? right : down) < 0) arrows_turn(a);
    }
}

static void place(planner *p)
{
    ferry_engine engine = p->layout.engine;
    bool has_coordinates = p->diagram->model->locate;
    if (engine == FERRY_ENGINE_RANKS)
        arrange_ranks(p);
    else if (engine == FERRY_ENGINE_STRESS)
        place_untangled(p);
    else if (has_coordinates)
        place_by_model(p);
    else if (engine == FERRY_ENGINE_POINTS)
        place_points(p);
    else
        job_fail(p->job, FERRY_BAD_INPUT, "the model engine needs a model that has `locate`");
}

layout layout_choose(render_job *job, const diagram *d)
{
    planner p = {.job = job, .diagram = d, .layout.arrows = arrows_gather(job, d)};
    p.vertex_of = job_allocate(job, d->node_count, sizeof *p.vertex_of);
    p.layout.spots = job_allocate(job, d->node_count, sizeof *p.layout.spots);
    if (p.layout.arrows.count > MOST_ARROWS)
        job_fail(job, FERRY_PAST_LIMIT, "a picture holds %d arrows, and this has %zu", MOST_ARROWS,
                 p.layout.arrows.count);
    if (job_failed(job)) return p.layout;

    for (uint32_t id = 0; id < d->node_count; id++)
        if (is_shown(&p, id)) p.vertex_of[id] = p.shown++;
    p.layout.engine = job->options.engine ? job->options.engine : choose_engine(&p);
    place(&p);
    if (!job_failed(job)) orient_arrows(&p);
    return p.layout;
}

void layout_explain_minor(const layout *plan, const char *fate, markup *notes)
{
    size_t moves = 0;
    for (const arrow *a = plan->arrows.items; a < plan->arrows.items + plan->arrows.count; a++)
        if (a->minor) moves += a->forth.count + a->back.count;
    if (moves == 0) return;
    bool in_rows = plan->shape == LAYOUT_ROWS;
    markup_format(notes, "%s%s: ", in_rows ? "" : "Lines give one shortest way to each state. ",
                  fate);
    markup_count(notes, moves, plan->downhill ? "poorer move" : in_rows ? "move" : "other move");
    markup_add(notes, in_rows && !plan->downhill ? " back towards the start. " : ". ");
}
