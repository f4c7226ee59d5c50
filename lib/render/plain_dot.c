/* Plain DOT: one node a state and one edge a move, with the attributes that make it a model again.
 * It is written a line at a time, since a cgraph graph costs hundreds of bytes an edge. */
#include "escape.h"
#include "formats.h"

#include <inttypes.h>

static void add_node(markup *line, const diagram_node *node, uint32_t id)
{
    markup_format(line, "  n%" PRIu32 " [label=", id);
    escape_dot(line, node->label);
    markup_add(line, ", state=");
    escape_dot(line, node->text);
    if (id == 0) markup_add(line, ", start=true");
    if (node->facts.turn == FERRY_END_SOLVED) markup_add(line, ", goal=true");
    if (node->facts.turn == FERRY_END_LOST) markup_add(line, ", lost=true");
    if (node->facts.turn == FERRY_END_OVER)
        markup_format(line, ", payoff=\"%.7g\"", node->facts.value);
    if (node->moves_cut) markup_add(line, ", cut=true, style=dashed");
    markup_add(line, "];\n");
}

static void add_edge(markup *line, const diagram_node *node, const diagram_link *link)
{
    markup_format(line, "  n%" PRIu32 " -> n%" PRIu32 " [label=", link->from, link->to);
    escape_dot(line, link->name);
    /* Quoted, since a DOT numeral cannot have an exponent. */
    if (node->facts.turn == FERRY_TURN_CHANCE)
        markup_format(line, ", probability=\"%.15g\"", link->weight);
    else if (link->weight != 1)
        markup_format(line, ", cost=\"%.15g\"", link->weight);
    markup_add(line, "];\n");
}

void plain_dot_write(render_job *job, const diagram *d)
{
    markup line = {.job = job};
    markup_add(&line, "digraph {\n  label=");
    escape_dot(&line, d->title);
    markup_add(&line, ";\n  edge [cost=1];\n");
    for (uint32_t id = 0; id < d->node_count && !job_failed(job); id++) {
        add_node(&line, &d->nodes[id], id);
        job_write_string(job, markup_take(&line));
    }
    for (uint32_t id = 0; id < d->node_count && !job_failed(job); id++) {
        const diagram_node *node = &d->nodes[id];
        for (uint32_t i = 0; i < node->link_count; i++) add_edge(&line, node, &node->links[i]);
        job_write_string(job, markup_take(&line));
    }
    job_write_string(job, "}\n");
}
