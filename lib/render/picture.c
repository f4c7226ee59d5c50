/* Has a diagram laid out, styled and drawn.
 *
 * In ranks, every edge runs from the shallower state to the deeper, whichever way its moves go, and
 * is as long as their depths are apart. `dot` then has no cycles to break and no ranks to choose.
 */
#include "formats.h"
#include "pinned.h"
#include "points.h"
#include "strip.h"
#include "style.h"

#include <math.h>

enum { BENDS_LAID_OUT_WITH_CARE = 400 };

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

/* In inches. Wide rows are set further apart, so that arrows between them do not lie flat. */
static double row_gap(const diagram *d)
{
    uint32_t widest = 0;
    uint32_t width = 0;
    for (uint32_t id = 0; id < d->node_count; id++) {
        bool same_row = id > 0 && d->nodes[id].facts.depth == d->nodes[id - 1].facts.depth;
        width = same_row ? width + 1 : 1;
        if (width > widest) widest = width;
    }
    double rows = d->nodes[d->node_count - 1].facts.depth + 1;
    return fmax(0.35, 0.3 * widest / rows - 0.3);
}

static void set_up_rows(canvas *c, const arrow_list *arrows)
{
    /* Names hold rows apart, and a game's boards have none between them. */
    double least = c->diagram->game && style_shows_boards(c) ? 0.6 : 0;
    graphviz_set_number(c->graph, "ranksep", fmax(least, row_gap(c->diagram)));
    if (layout_count_bends(c->diagram, arrows) > BENDS_LAID_OUT_WITH_CARE) {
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
    if (in_rows) set_up_rows(c, &plan->arrows);
    if (in_rows && plan->minor_count)
        graphviz_set(c->graph, "nodesep", "0.9"); /* room for curves */
    add_states(c);
    for (const arrow *a = plan->arrows.items; a < plan->arrows.items + plan->arrows.count; a++) {
        if (a->minor) continue;
        Agedge_t *edge = graphviz_edge(c->graph, a->tail, a->head);
        uint32_t rows = arrows_rows_apart(c->diagram, a);
        if (in_rows && !plan->downhill && rows != 1) graphviz_set_number(edge, "minlen", rows);
        style_arrow(c, a, edge);
    }
    if (!in_rows || plan->minor_count) pinned_arrange(c, plan);
}

void picture_write(render_job *job, const diagram *d)
{
    bool strip = d->strip || (job->options.engine == FERRY_ENGINE_AUTO && strip_suits(job, d));
    layout plan = strip ? (layout){0} : layout_choose(job, d);
    if (job_failed(job)) return;

    canvas c = style_open_canvas(job, d);
    if (strip) {
        set_up_rows(&c, &plan.arrows);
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
