/* Node-link JSON, as one line. Jansson writes each node and link, which is then freed: a tree of
 * the whole diagram would take many times the memory, and outside the budget. */
#include "escape.h"
#include "formats.h"

#include <jansson.h>
#include <math.h>

static json_t *text_value(markup *scratch, const char *text)
{
    escape_utf8(scratch, text);
    return json_string(markup_take(scratch));
}

/* Whole numbers are written without a fraction. */
static json_t *number_value(double number)
{
    bool whole = fabs(number) < 1e15 && number == floor(number);
    return whole ? json_integer((json_int_t)number) : json_real(number);
}

static void check_made(render_job *job, bool made)
{
    if (!made) job_fail(job, FERRY_NO_MEMORY, "the diagram does not fit in memory");
}

static void set(render_job *job, json_t *object, const char *key, json_t *value)
{
    check_made(job, json_object_set_new(object, key, value) == 0);
}

static json_t *node_object(markup *scratch, const diagram *d, uint32_t id)
{
    render_job *job = scratch->job;
    const diagram_node *node = &d->nodes[id];
    const ferry_node *facts = &node->facts;
    bool known = facts->verdict != FERRY_UNKNOWN;
    json_t *object = json_object();
    set(job, object, "id", json_integer(id));
    set(job, object, "state", text_value(scratch, node->text));
    if (strcmp(node->label, node->text) != 0)
        set(job, object, "label", text_value(scratch, node->label));
    set(job, object, "depth", json_integer(facts->depth));
    set(job, object, "status", json_string(ferry_verdict_name(facts->verdict)));
    if (known && facts->moves_left >= 0) {
        set(job, object, "moves_left", json_integer(facts->moves_left));
        if (!d->game) set(job, object, "cost", number_value(facts->cost));
        set(job, object, "optimal", json_boolean(facts->optimal));
    }
    if (known && d->game)
        set(job, object, facts->verdict == FERRY_OVER ? "payoff" : "value",
            number_value(facts->value));
    if (node->moves_cut) set(job, object, "cut", json_true());
    if (node->moves_hidden) set(job, object, "hidden", json_integer(node->moves_hidden));
    if (node->player_is_here) set(job, object, "player", json_true());
    return object;
}

static json_t *steps_array(render_job *job, const diagram_link *link)
{
    json_t *steps = json_array();
    for (uint32_t i = 0; i < link->step_count; i++)
        check_made(job, json_array_append_new(steps, json_integer(link->steps[i])) == 0);
    return steps;
}

static json_t *link_object(markup *scratch, const diagram_node *node, const diagram_link *link)
{
    render_job *job = scratch->job;
    json_t *object = json_object();
    set(job, object, "source", json_integer(link->from));
    set(job, object, "target", json_integer(link->to));
    set(job, object, "move", text_value(scratch, link->name));
    set(job, object, node->facts.turn == FERRY_TURN_CHANCE ? "probability" : "cost",
        number_value(link->weight));
    if (link->best) set(job, object, "best", json_true());
    if (link->step_count) set(job, object, "played", steps_array(job, link));
    return object;
}

static int collect(const char *bytes, size_t size, void *out)
{
    markup_add_bytes(out, bytes, size);
    return 0;
}

/* Writes `before` and then the object, which it frees. */
static void write_object(markup *scratch, const char *before, json_t *object)
{
    markup_add(scratch, before);
    int status =
        json_dump_callback(object, collect, scratch, JSON_COMPACT | JSON_REAL_PRECISION(15));
    json_decref(object);
    check_made(scratch->job, status == 0);
    job_write_string(scratch->job, markup_take(scratch));
}

void node_link_write(render_job *job, const diagram *d)
{
    markup scratch = {.job = job};
    json_t *graph = json_object();
    set(job, graph, "name", text_value(&scratch, d->title));
    set(job, graph, "complete", json_boolean(!d->cut && !d->filtered));
    write_object(&scratch, "{\"directed\":true,\"multigraph\":true,\"graph\":", graph);

    job_write_string(job, ",\"nodes\":[");
    for (uint32_t id = 0; id < d->node_count && !job_failed(job); id++)
        write_object(&scratch, id ? "," : "", node_object(&scratch, d, id));

    job_write_string(job, "],\"links\":[");
    size_t written = 0;
    for (uint32_t id = 0; id < d->node_count && !job_failed(job); id++) {
        const diagram_node *node = &d->nodes[id];
        for (uint32_t i = 0; i < node->link_count; i++)
            write_object(&scratch, written++ ? "," : "",
                         link_object(&scratch, node, &node->links[i]));
    }
    job_write_string(job, "]}\n");
}
