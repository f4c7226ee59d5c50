/* A state machine's diagram. It has no values, depths or solutions to show, so it goes straight
 * from the table to Graphviz, in the style of the other pictures. */
#include "machine.h"

#include "style/style.h"

#include <inttypes.h>
#include <jansson.h>
#include <stdlib.h>

enum { MOST_STATES = 100, MOST_TRANSITIONS = 400, NOTE_COLUMNS = 30, LONGEST_EVENT = 400 };

static const label_font TITLE = {FONT_BOLD, 18, INK_TEXT, 70};
static const label_font NAME = {FONT_BOLD, 14, INK_TEXT, 24};
static const label_font NOTE = {FONT_TEXT, 11, INK_NOTE, NOTE_COLUMNS};
static const label_font EVENT = {FONT_TEXT, 12, INK_BLUE, 24};

static void check(render_job *job, const ferry_machine *machine)
{
    if (machine->state_count > MOST_STATES || machine->transition_count > MOST_TRANSITIONS)
        job_fail(job, FERRY_PAST_LIMIT, "a machine's diagram holds %d states and %d transitions",
                 MOST_STATES, MOST_TRANSITIONS);
    if (!machine->state_count) job_fail(job, FERRY_BAD_MODEL, "the machine has no states");
    for (uint32_t i = 0; i < machine->state_count && !job_failed(job); i++)
        if (!machine->states[i].name)
            job_fail(job, FERRY_BAD_MODEL, "the machine's state %" PRIu32 " has no name", i);
    for (uint32_t i = 0; i < machine->transition_count && !job_failed(job); i++) {
        const ferry_transition *row = &machine->transitions[i];
        if ((row->from >= machine->state_count && row->from != FERRY_ANY_STATE) ||
            row->to >= machine->state_count || row->event >= machine->event_count ||
            !machine->events[row->event])
            job_fail(job, FERRY_BAD_MODEL,
                     "the machine's transition %" PRIu32 " names a state or an event that it lacks",
                     i);
    }
}

/* Whether that row of the table is the one that its event takes from `state`. A row for any state
 * is not drawn as a loop. */
static bool is_taken(const ferry_machine *machine, uint32_t index, uint32_t state)
{
    const ferry_transition *row = &machine->transitions[index];
    for (const ferry_transition *earlier = machine->transitions; earlier < row; earlier++)
        if (earlier->event == row->event &&
            (earlier->from == state || earlier->from == FERRY_ANY_STATE))
            return false;
    return row->from == state || (row->from == FERRY_ANY_STATE && row->to != state);
}

/* ---- As a picture ---- */

static void add_note(canvas *c, const char *note)
{
    char *line = job_copy(c->job, note, strlen(note) + 1);
    while (line) {
        char *end = strchr(line, '\n');
        if (end) *end = '\0';
        label_add_row(c, &NOTE, line);
        line = end ? end + 1 : NULL;
    }
}

static void add_state(canvas *c, const ferry_machine_state *state, uint32_t id)
{
    Agnode_t *shape = graphviz_node(c->graph, 'n', id);
    label_add_row(c, &NAME, state->name);
    if (state->note) add_note(c, state->note);
    label_attach(c, shape, 1);
    graphviz_set(shape, "margin", "0.16,0.1");
    graphviz_set(shape, "fillcolor", FILL_BLUE);
    graphviz_set(shape, "color", INK_BLUE);
}

static void add_entry(canvas *c)
{
    Agnode_t *dot = graphviz_node(c->graph, 's', 0);
    graphviz_set(dot, "shape", "point");
    graphviz_set(dot, "width", "0.14");
    graphviz_set(dot, "color", INK_TEXT);
    graphviz_set(dot, "fillcolor", INK_TEXT);
    agedge(c->graph, dot, graphviz_node(c->graph, 'n', 0), NULL, 1);
}

/* One arrow, for all the events that lead from one state to another. */
static void add_arrow(canvas *c, const ferry_machine *machine, uint32_t from, uint32_t to)
{
    bool is_used = false;
    for (uint32_t i = 0; i < machine->transition_count; i++) {
        const ferry_transition *row = &machine->transitions[i];
        if (row->to != to || !is_taken(machine, i, from)) continue;
        char words[LONGEST_EVENT];
        (void)snprintf(words, sizeof words, "%s%s", is_used ? "or " : "",
                       machine->events[row->event]);
        label_add_row(c, &EVENT, words);
        is_used = true;
    }
    if (is_used) label_attach(c, graphviz_edge(c->graph, from, to), 2);
}

static void write_picture(render_job *job, const ferry_machine *machine)
{
    canvas c = style_open_canvas(job, NULL);
    graphviz_set(c.graph, "rankdir", "LR");
    graphviz_set(c.graph, "nodesep", "0.45");
    graphviz_set(c.graph, "labelloc", "t");
    graphviz_set_default(c.graph, AGEDGE, "color", INK_NOTE);
    add_entry(&c);
    for (uint32_t id = 0; id < machine->state_count; id++) add_state(&c, &machine->states[id], id);
    for (uint32_t from = 0; from < machine->state_count; from++)
        for (uint32_t to = 0; to < machine->state_count; to++) add_arrow(&c, machine, from, to);
    const char *title = job->options.title ? job->options.title : machine->title;
    if (!title) title = machine->name;
    if (title && *title) {
        label_add_row(&c, &TITLE, title);
        label_attach(&c, c.graph, 8);
    }
    if (!job_failed(job)) graphviz_write(job, c.graph);
    graphviz_close(c.graph);
}

/* ---- As node-link data ---- */

static void append(render_job *job, json_t *array, json_t *value)
{
    if (json_array_append_new(array, value))
        job_fail(job, FERRY_BAD_MODEL, "the machine's texts are not UTF-8, or memory ran out");
}

static void write_data(render_job *job, const ferry_machine *machine)
{
    json_t *nodes = json_array();
    json_t *links = json_array();
    for (uint32_t id = 0; id < machine->state_count; id++) {
        const ferry_machine_state *state = &machine->states[id];
        append(job, nodes,
               json_pack("{si ss ss*}", "id", (int)id, "state", state->name, "note", state->note));
        for (uint32_t i = 0; i < machine->transition_count; i++) {
            const ferry_transition *row = &machine->transitions[i];
            if (is_taken(machine, i, id))
                append(job, links,
                       json_pack("{si si ss}", "source", (int)id, "target", (int)row->to, "move",
                                 machine->events[row->event]));
        }
    }
    json_t *all =
        json_pack("{sb sb so so}", "directed", 1, "multigraph", 1, "nodes", nodes, "links", links);
    char *text = all ? json_dumps(all, JSON_COMPACT) : NULL;
    if (text)
        job_write_string(job, text);
    else
        job_fail(job, FERRY_NO_MEMORY, "the diagram does not fit in memory");
    job_write_string(job, "\n");
    free(text);
    json_decref(all);
}

void machine_write(render_job *job, const ferry_machine *machine)
{
    check(job, machine);
    if (job_failed(job)) return;
    if (job->options.format == FERRY_FORMAT_JSON)
        write_data(job, machine);
    else
        write_picture(job, machine);
}
