/* Winds a strip into rows that run right and left by turns, so that every arrow is short. */
#include "strip.h"

#include <math.h>

enum { LONGEST_SINGLE_ROW = 5 };

/* For a picture of about the shape asked for, or else that of a page on its side. */
static uint32_t count_columns(const render_job *job, uint32_t states)
{
    const ferry_render_options *options = &job->options;
    const bool shaped = options->width && options->height;
    if (!shaped && states <= LONGEST_SINGLE_ROW) return states;
    const double aspect = shaped ? (double)options->width / options->height : 1.6;
    const double rows = fmax(1, round(sqrt(states / aspect) - 0.2));
    return (uint32_t)ceil(states / fmin(rows, states));
}

static uint32_t column_of(uint32_t id, uint32_t columns)
{
    return id / columns % 2 ? columns - 1 - id % columns : id % columns;
}

/* Each state hangs below its mirror image in the row above, which keeps the columns straight. */
static void place_state(canvas *c, uint32_t id, uint32_t columns)
{
    Agnode_t *shape = graphviz_node(c->graph, 'n', id);
    style_board(c, id, shape, 1);
    graphviz_set_number(shape, "group", column_of(id, columns));
    if (id < columns || id % columns == 0) return;
    Agnode_t *above = graphviz_node(c->graph, 'n', id - 2 * (id % columns) - 1);
    Agedge_t *prop = agedge(c->graph, above, shape, NULL, 1);
    graphviz_set(prop, "style", "invis");
    graphviz_set(prop, "weight", "100");
}

/* Within a row, `dot` puts the tail on the left. */
static void place_move(canvas *c, uint32_t id, uint32_t columns)
{
    const arrow_way way = {c->diagram->nodes[id].links, 1};
    const bool turns = (id + 1) % columns == 0;
    const arrow a = turns || id / columns % 2 == 0
                        ? (arrow){.tail = id, .head = id + 1, .forth = way}
                        : (arrow){.tail = id + 1, .head = id, .back = way};
    Agedge_t *edge = agedge(c->graph, graphviz_node(c->graph, 'n', a.tail),
                            graphviz_node(c->graph, 'n', a.head), NULL, 1);
    style_arrow(c, &a, edge);
    graphviz_set(edge, "weight", turns ? "100" : "1");
    if (!turns) graphviz_set(edge, "minlen", "0");
}

bool strip_suits(const render_job *job, const diagram *d)
{
    if (d->strip) return true;
    if (!(job->options.flags & FERRY_RENDER_ONLY_BEST) || d->node_count > STRIP_MOST_MOVES + 1)
        return false;
    for (uint32_t id = 0; id + 1 < d->node_count; id++)
        if (d->nodes[id].link_count != 1 || d->nodes[id + 1].folded) return false;
    return d->link_count == d->node_count - 1;
}

void strip_arrange(canvas *c)
{
    const uint32_t states = c->diagram->node_count;
    const uint32_t columns = count_columns(c->job, states);
    graphviz_set(c->graph, "ranksep", "0.35");
    graphviz_set(c->graph, "nodesep", "0.25");
    for (uint32_t id = 0; id < states; id++) place_state(c, id, columns);
    for (uint32_t id = 0; id + 1 < states; id++) place_move(c, id, columns);
}
