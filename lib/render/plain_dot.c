/* Plain DOT: one node a state and one edge a move, with the attributes that make it a model again.
 * It is written a line at a time, since a cgraph graph costs hundreds of bytes an edge. */
#include "escape.h"
#include "formats.h"

#include <inttypes.h>

static void add_node(markup *line, const diagram *d, uint32_t id)
{
    static const char *const turns[] = {
        [FERRY_TURN_FIRST] = "1", [FERRY_TURN_SECOND] = "2", [FERRY_TURN_CHANCE] = "chance"};
    const diagram_node *node = &d->nodes[id];
    markup_format(line, "  n%" PRIu32 " [label=", id);
    escape_dot(line, node->label);
    markup_add(line, ", state=");
    escape_dot(line, node->text);
    if (id == 0) markup_add(line, ", start=true");
    if (d->game && node->facts.turn <= FERRY_TURN_CHANCE)
        markup_format(line, ", turn=%s", turns[node->facts.turn]);
    if (node->facts.turn == FERRY_END_SOLVED) markup_add(line, ", goal=true");
    if (node->facts.turn == FERRY_END_LOST) markup_add(line, ", lost=true");
    if (node->facts.turn == FERRY_END_OVER)
        markup_format(line, ", payoff=\"%.7g\"", node->facts.value);
    if (node->moves_cut) markup_add(line, ", cut=true, style=dashed");
    if (node->moves_hidden) markup_format(line, ", hidden=%" PRIu32, node->moves_hidden);
    markup_add(line, "];\n");
}

static void add_edge(markup *line, const diagram *d, const diagram_node *node,
                     const diagram_link *link)
{
    markup_format(line, "  n%" PRIu32 " -> n%" PRIu32 " [label=", link->from, link->to);
    escape_dot(line, link->name);
    /* Quoted, since a DOT numeral cannot have an exponent. */
    if (node->facts.turn == FERRY_TURN_CHANCE)
        markup_format(line, ", probability=\"%.15g\"", link->weight);
    else if (link->weight != 1)
        markup_format(line, ", cost=\"%.15g\"", link->weight);
    /* Graphviz shows this beside the name, which stays alone in the label. */
    if (d->weighted || node->facts.turn == FERRY_TURN_CHANCE)
        markup_format(line, ", xlabel=\"%.7g\"", link->weight);
    for (uint32_t i = 0; i < link->step_count; i++)
        markup_format(line, "%s%" PRIu32, i ? "," : ", played=\"", link->steps[i]);
    if (link->step_count) markup_add(line, "\"");
    markup_add(line, "];\n");
}

static void add_setting(markup *line, const char *name, const char *value)
{
    if (!value) return;
    markup_format(line, "  %s=", name);
    escape_dot(line, value);
    markup_add(line, ";\n");
}

static bool has_goal(const diagram *d)
{
    for (uint32_t id = 0; id < d->node_count; id++)
        if (d->nodes[id].facts.turn == FERRY_END_SOLVED) return true;
    return false;
}

static void add_heading(markup *line, const diagram *d)
{
    markup_add(line, "digraph {\n");
    add_setting(line, "label", d->title);
    if (d->game) {
        add_setting(line, "first", d->model->player_names[0]);
        add_setting(line, "second", d->model->player_names[1]);
    } else if (!has_goal(d)) {
        add_setting(line, "goal", "none");
    }
    /* Costs such as thirds have no short decimal, and would no longer tie when read back. */
    if (d->weighted && d->model->cost_scale && 1000000000 % d->model->cost_scale != 0)
        markup_format(line, "  cost_scale=%" PRId64 ";\n", d->model->cost_scale);
    markup_add(line, "  edge [cost=1];\n");
}

void plain_dot_write(render_job *job, const diagram *d)
{
    markup line = {.job = job};
    add_heading(&line, d);
    for (uint32_t id = 0; id < d->node_count && !job_failed(job); id++) {
        add_node(&line, d, id);
        job_write_string(job, markup_take(&line));
    }
    for (uint32_t id = 0; id < d->node_count && !job_failed(job); id++) {
        const diagram_node *node = &d->nodes[id];
        for (uint32_t i = 0; i < node->link_count; i++) add_edge(&line, d, node, &node->links[i]);
        job_write_string(job, markup_take(&line));
    }
    job_write_string(job, "}\n");
}
