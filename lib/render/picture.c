/* Lays a diagram out in rows, one for each depth, and has it styled and drawn.
 *
 * Every edge runs from the shallower state to the deeper, whichever way its moves go, and is as
 * long as their depths are apart. `dot` then has no cycles to break and no ranks to choose. */
#include "formats.h"
#include "row_order.h"
#include "strip.h"
#include "style.h"

#include <math.h>

/* `dot` places a point wherever an edge meets a row, and its time grows steeply with their number.
 */
enum { MOST_POINTS = 2500, POINTS_LAID_OUT_WITH_CARE = 400, MOST_DOT_ARROWS = 50000 };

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

static uint64_t count_points(const diagram *d, const arrow_list *arrows)
{
    uint64_t points = 0;
    for (size_t i = 0; i < arrows->count; i++) {
        uint32_t rows = arrows_rows_apart(d, &arrows->items[i]);
        points += rows ? 2 * rows - 1 : 2; /* labels have rows of their own */
    }
    return points;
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

static void set_up(const canvas *c, uint64_t points)
{
    for (size_t i = 0; i < sizeof defaults / sizeof *defaults; i++)
        graphviz_set_default(c->graph, defaults[i].kind, defaults[i].name, defaults[i].value);
    graphviz_set_number(c->graph, "ranksep", row_gap(c->diagram));
    if (points > POINTS_LAID_OUT_WITH_CARE) {
        graphviz_set(c->graph, "nslimit", "2");
        graphviz_set(c->graph, "mclimit", "0.3");
    }
}

static void add_states(canvas *c)
{
    for (uint32_t id = 0; id < c->diagram->node_count; id++)
        if (!arrows_is_folded(c->job, c->diagram, id))
            style_state(c, id, graphviz_node(c->graph, 'n', id));
    for (uint32_t id = 0; id < c->diagram->node_count; id++)
        if (!arrows_is_folded(c->job, c->diagram, id))
            style_losses(c, id, graphviz_node(c->graph, 'n', id));
}

static void add_arrow(canvas *c, const arrow *a)
{
    Agnode_t *tail = graphviz_node(c->graph, 'n', a->tail);
    Agnode_t *head = graphviz_node(c->graph, 'n', a->head);
    Agedge_t *edge = agedge(c->graph, tail, head, NULL, 1);
    uint32_t rows = arrows_rows_apart(c->diagram, a);
    if (rows != 1) graphviz_set_number(edge, "minlen", rows);
    style_arrow(c, a, edge);
}

void picture_write(render_job *job, const diagram *d)
{
    arrow_list arrows = arrows_gather(job, d);
    uint64_t points = count_points(d, &arrows);
    if (job_needs_layout(job) ? points > MOST_POINTS : arrows.count > MOST_DOT_ARROWS)
        job_fail(job, FERRY_PAST_LIMIT, "%zu moves among %u states are too tangled for a picture",
                 d->link_count, (unsigned)d->node_count);
    if (!job_failed(job)) row_order_turn_arrows(job, d, &arrows);
    if (job_failed(job)) return;

    canvas c = {.job = job,
                .diagram = d,
                .graph = graphviz_open(),
                .label = {.job = job},
                .words = {.job = job}};
    set_up(&c, points);
    if (strip_suits(job, d)) {
        strip_arrange(&c);
    } else {
        add_states(&c);
        for (size_t i = 0; i < arrows.count; i++) add_arrow(&c, &arrows.items[i]);
    }
    style_caption(&c);
    if (!job_failed(job)) graphviz_write(job, c.graph);
    graphviz_close(c.graph);
}
