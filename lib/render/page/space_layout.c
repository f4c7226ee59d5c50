/* Where the explorer puts states. A few are laid out as a picture's boxes are, with arrows that go
 * round them. More are points, which become cards only as the reader zooms in. */
#include "layout/layout.h"
#include "layout/pose.h"
#include "layout/rings.h"
#include "layout/stress.h"
#include "page.h"

enum { MOST_ROUTED_STATES = 90, MOST_ROUTED_ARROWS = 180, MOST_NAMES = 3 };
enum { USUAL_WIDTH = 900, USUAL_HEIGHT = 900 }; /* of the graph's part of a window */
enum { MOST_RINGS = 12, MOST_RINGS_OF_A_TREE = 30 };

#define LOST_STATE_SIDE 14.0

/* An unnamed move is called after the state that it leads to, which its arrow shows anyway. */
static void add_names(markup *out, const picture *p, const arrow_way *way)
{
    for (size_t i = 0; i < MIN(way->count, (size_t)MOST_NAMES); i++) {
        const diagram_link *link = &way->links[i];
        const diagram_node *from = &p->diagram->nodes[link->from],
                           *to = &p->diagram->nodes[link->to];
        const bool named = strcmp(link->name, to->text) != 0 && strcmp(link->name, to->label) != 0;
        markup_format(out, "%s%s", i ? ", " : "", named ? link->name : "");
        if (from->facts.turn == FERRY_TURN_CHANCE)
            markup_format(out, "%s%.3g%%", named ? " " : "", 100 * link->weight);
        else if (p->diagram->weighted && (!named || link->weight != 1))
            markup_format(out, named ? " (%.4g)" : "%.4g", link->weight);
    }
    if (way->count > MOST_NAMES) markup_add(out, ", …");
}

static void name_arrow(const picture *p, const arrow *a, figure_arrow *line)
{
    static const font face = {FACE_BOLD, INK_TEXT, 12, 13};
    markup forth = {.job = p->job}, back = {.job = p->job};
    add_names(&forth, p, &a->forth);
    add_names(&back, p, &a->back);
    if (!forth.length) return;
    if (back.length && strcmp(back.bytes, forth.bytes) != 0)
        markup_format(&forth, " / %s", back.bytes);
    text_block_add(p->job, &line->name, &face, markup_take(&forth));
    line->name_is_optional = true;
}

/* A box is measured by its contents, so it is given blank ones: a card, less the box's padding. */
static void size_box(figure_box *box, spot card, bool is_point)
{
    if (is_point) {
        box->shape = BOX_POINT;
        box->place.width = box->place.height = LOST_STATE_SIDE;
        return;
    }
    box->text = (text_block){.width = card.x, .height = card.y};
    figure_measure_box(box);
    box->text.width -= box->place.width - card.x;
    box->text.height -= box->place.height - card.y;
}

static bool lay_out_cards(page_writer *w)
{
    picture *p = &w->picture;
    figure *f = &p->figure;
    f->flow = p->diagram->strip ? FLOW_WINDING : p->diagram->game ? FLOW_ONE_WAY : FLOW_ANY;
    for (uint32_t id = 0; id < f->box_count; id++)
        size_box(&f->boxes[id], w->card, id && p->diagram->nodes[id].facts.verdict == FERRY_LOST);
    for (size_t i = 0; i < p->arrows.count; i++) {
        const arrow *a = &p->arrows.items[i];
        f->arrows[i].both_ways = a->back.count > 0;
        f->arrows[i].strong = arrows_is_on_solution(&a->forth) || arrows_is_on_solution(&a->back);
        name_arrow(p, a, &f->arrows[i]);
    }
    p->job->options.width = USUAL_WIDTH;
    p->job->options.height = USUAL_HEIGHT;
    return isfinite(layout_figure(f, INFINITY));
}

/* Stress would cross a tree's branches, and make a ball of wool where a few moves lead everywhere.
 */
static bool suits_rings(const picture *p)
{
    const diagram *d = p->diagram;
    const uint32_t depth = d->nodes[d->node_count - 1].facts.depth;
    if (p->job->options.engine == FERRY_ENGINE_STRESS) return false;
    return p->arrows.count < d->node_count
               ? depth <= MOST_RINGS_OF_A_TREE
               : depth <= MOST_RINGS && p->arrows.count > 2 * (size_t)d->node_count;
}

static void add_arrows(picture *p)
{
    p->figure.arrow_count = 0;
    for (const arrow *a = p->arrows.items; a < p->arrows.items + p->arrows.count; a++)
        if (!a->listed) figure_add_arrow(&p->figure, a->tail, a->head);
}

static void lay_out_points(page_writer *w)
{
    picture *p = &w->picture;
    figure *f = &p->figure;
    const bool in_rings = suits_rings(p);
    if (in_rings) arrows_thin(p->job, p->diagram, &p->arrows, KEEP_TREE);
    add_arrows(p);
    const network net = network_of(f);
    if (job_failed(p->job)) return;
    spot *spots = in_rings ? rings_layout(p->job, &net) : stress_layout(p->job, &net);
    if (!spots) return;
    if (!in_rings) pose_for_page(&net, spots, 1.3);
    const double hop = 2.2 * MAX(w->card.x, w->card.y);
    for (uint32_t i = 0; i < f->box_count; i++)
        f->boxes[i].place.centre = (spot){hop * spots[i].x, hop * spots[i].y};
}

bool page_lay_out(page_writer *w)
{
    picture *p = &w->picture;
    const diagram *d = p->diagram;
    const ferry_render_options *options = &p->job->options;
    if (options->engine == FERRY_ENGINE_MODEL && !d->model->locate)
        job_fail(p->job, FERRY_BAD_INPUT, "the model engine needs a model that has `locate`");
    p->arrows = arrows_gather(p->job, d);
    p->figure = figure_create(p->job, d->node_count, p->arrows.count);
    if (job_failed(p->job)) return false;
    for (uint32_t id = 0; id < d->node_count; id++) figure_add_box(&p->figure, 'n', id);
    add_arrows(p);

    const bool in_ranks = options->engine == FERRY_ENGINE_RANKS || options->direction;
    const bool located =
        d->model->locate && !in_ranks && !d->strip && options->engine != FERRY_ENGINE_STRESS;
    const bool few = d->node_count <= MOST_ROUTED_STATES && p->arrows.count <= MOST_ROUTED_ARROWS;
    if (in_ranks && p->arrows.count > LAYOUT_MOST_ARROWS)
        job_fail(p->job, FERRY_PAST_LIMIT, "%zu moves are too tangled for ranks", d->link_count);
    if (in_ranks || d->strip || (few && options->engine != FERRY_ENGINE_POINTS)) {
        if (located) style_locate(p);
        if (!job_failed(p->job) && lay_out_cards(w)) return true;
        p->figure.backdrop = (artwork){0};
    }
    if (job_failed(p->job)) return false;
    if (located)
        page_locate(w);
    else
        lay_out_points(w);
    return false;
}
