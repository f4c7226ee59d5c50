/* Has a diagram laid out, styled and drawn.
 *
 * In ranks, every edge runs from the shallower state to the deeper, whichever way its moves go, and
 * is as long as their depths are apart. `dot` then has no cycles to break and no ranks to choose.
 */
#include "formats.h"
#include "layout/pinned.h"
#include "points.h"
#include "strip.h"
#include "style/style.h"

#include <math.h>

enum { BENDS_LAID_OUT_WITH_CARE = 400, LONG_LABEL = 12, NARROW_ROW = 4 };

#define PAGE_WIDTH 1200.0 /* points */

static const struct {
    int kind;
    const char *name, *value;
} defaults[] = {
    {AGRAPH, "fontname", FONT_TEXT}, {AGRAPH, "nodesep", "0.3"},
    {AGRAPH, "pad", "0.3"},          {AGNODE, "fontname", FONT_TEXT},
    {AGNODE, "shape", "box"},        {AGNODE, "style", "rounded,filled"},
    {AGNODE, "color", INK_LINE},     {AGNODE, "fillcolor", FILL_WHITE},
    {AGNODE, "margin", "0.1,0.05"},  {AGEDGE, "fontname", FONT_TEXT},
    {AGEDGE, "color", INK_LINE},     {AGEDGE, "arrowsize", "0.7"},
};

canvas style_open_canvas(render_job *job, const diagram *d)
{
    canvas c = {.job = job,
                .diagram = d,
                .graph = graphviz_open(),
                .label = {.job = job},
                .words = {.job = job},
                .notes = {.job = job}};
    for (size_t i = 0; i < sizeof defaults / sizeof *defaults; i++)
        graphviz_set_default(c.graph, defaults[i].kind, defaults[i].name, defaults[i].value);
    return c;
}

/* Rough sizes, which are enough to choose a page by. */
typedef struct row_survey {
    double rows, widest;
    size_t longest_label;
} row_survey;

static row_survey survey_rows(const canvas *c)
{
    const diagram *d = c->diagram;
    row_survey s = {.rows = d->nodes[d->node_count - 1].facts.depth + 1};
    uint32_t width = 0;
    for (uint32_t id = 0; id < d->node_count; id++) {
        if (id > 0 && d->nodes[id].facts.depth != d->nodes[id - 1].facts.depth) width = 0;
        if (arrows_is_folded(c->job, d, id)) continue;
        s.widest = fmax(s.widest, ++width);
        size_t length = strcspn(d->nodes[id].label, "\n");
        if (length > s.longest_label) s.longest_label = length;
    }
    return s;
}

/* Text is wider than it is tall, so a few long rows fit a page better as columns. Returns whether
 * they are turned so. */
static bool fit_rows_to_page(canvas *c)
{
    row_survey s = survey_rows(c);
    double box_width = 40 + 10 * fmax(c->diagram->game ? 9 : 5, (double)s.longest_label);
    if (style_shows_boards(c) || s.widest * box_width <= PAGE_WIDTH) return false;
    bool sideways = s.widest > 1.5 * s.rows;
    if (sideways) graphviz_set(c->graph, "rankdir", "LR");
    c->small_names = !sideways && s.longest_label > LONG_LABEL;
    return sideways;
}

static bool has_double_arrow_in_a_row(const arrow_list *arrows)
{
    for (const arrow *a = arrows->items; a < arrows->items + arrows->count; a++)
        if (a->level && a->forth.count && a->back.count && !a->minor) return true;
    return false;
}

/* In inches. Wide rows are set further apart, so that arrows between them do not lie flat, and so
 * are rows with many arrows to thread between them, or with two lines of names within a row. */
static double row_gap(canvas *c, const layout *plan)
{
    row_survey s = survey_rows(c);
    bool busy = 2 * (plan->arrows.count - plan->minor_count) > 3 * (size_t)c->diagram->node_count;
    busy |= !style_shows_boards(c) && has_double_arrow_in_a_row(&plan->arrows);
    /* Names hold rows apart, and a game's boards have none between them. */
    bool unnamed = c->diagram->game && style_shows_boards(c);
    return fmax(busy ? 0.7 : unnamed ? 0.6 : 0.35, 0.3 * s.widest / s.rows - 0.3);
}

static void set_up_rows(canvas *c, const layout *plan)
{
    graphviz_set_number(c->graph, "ranksep", row_gap(c, plan));
    /* With room to spare, a name stands clearly nearer to its own arrow than to the next. */
    if (plan->arrows.count && survey_rows(c).widest <= NARROW_ROW)
        graphviz_set(c->graph, "nodesep", "0.55");
    if (layout_count_bends(c->diagram, &plan->arrows) > BENDS_LAID_OUT_WITH_CARE) {
        graphviz_set(c->graph, "nslimit", "2");
        graphviz_set(c->graph, "mclimit", "0.3");
    }
}

static void add_states(canvas *c)
{
    style_choose_movers(c);
    for (uint32_t id = 0; id < c->diagram->node_count; id++)
        if (!arrows_is_folded(c->job, c->diagram, id))
            style_state(c, id, graphviz_node(c->graph, 'n', id));
    for (uint32_t id = 0; id < c->diagram->node_count; id++)
        if (!arrows_is_folded(c->job, c->diagram, id))
            style_losses(c, id, graphviz_node(c->graph, 'n', id));
}

static void add_boxes(canvas *c, const layout *plan)
{
    bool in_rows = plan->engine == FERRY_ENGINE_RANKS;
    bool sideways = in_rows && fit_rows_to_page(c);
    if (in_rows) set_up_rows(c, plan);
    style_choose_minor(c, plan);
    add_states(c);
    for (const arrow *a = plan->arrows.items; a < plan->arrows.items + plan->arrows.count; a++) {
        if (a->minor) continue;
        Agedge_t *edge = graphviz_edge(c->graph, a->tail, a->head);
        uint32_t rows = arrows_rows_apart(c->diagram, a);
        if (in_rows && !plan->downhill && rows != 1) graphviz_set_number(edge, "minlen", rows);
        arrow as_drawn = *a;
        as_drawn.level = a->level != sideways;
        style_arrow(c, &as_drawn, edge);
    }
    if (!in_rows) pinned_arrange(c, plan);
}

void picture_write(render_job *job, const diagram *d)
{
    bool strip = d->strip || (job->options.engine == FERRY_ENGINE_AUTO && strip_suits(job, d));
    layout plan = strip ? (layout){0} : layout_choose(job, d);
    if (job_failed(job)) return;

    canvas c = style_open_canvas(job, d);
    if (strip) {
        set_up_rows(&c, &plan);
        strip_arrange(&c);
    } else if (plan.engine == FERRY_ENGINE_POINTS) {
        points_arrange(&c, &plan);
    } else {
        add_boxes(&c, &plan);
    }
    style_caption(&c);
    if (!job_failed(job)) graphviz_write(job, c.graph);
    graphviz_close(c.graph);
}
