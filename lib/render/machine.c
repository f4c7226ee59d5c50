/* A state machine's diagram. It has no values, depths or solutions to show, so it goes straight
 * from the table to a figure. */
#include "machine.h"

#include "language/language.h"
#include "layout/layout.h"

#include <inttypes.h>
#include <jansson.h>
#include <stdlib.h>

enum { MOST_STATES = 100, MOST_TRANSITIONS = 400 };

static const font NAME = {FACE_BOLD, INK_TEXT, 14, 14};
static const font NOTE = {FACE_REGULAR, INK_NOTE, 11, 16};
static const font EVENT = {FACE_REGULAR, INK_BLUE, 12, 13};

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

static void add_state(figure *f, const ferry_machine_state *state, uint32_t id)
{
    render_job *job = f->job;
    figure_box *box = figure_add_box(f, 'n', id);
    box->pen = pen_solid(INK_BLUE, FILL_BLUE, 1);
    text_block_add(job, &box->text, &NAME, say_for_model(job, state->name));
    char *line = state->note ? job_copy(job, state->note, strlen(state->note) + 1) : NULL;
    for (char *end = NULL; line; line = end ? end + 1 : NULL) {
        end = strchr(line, '\n');
        if (end) *end = '\0';
        text_block_add(job, &box->text, &NOTE, say_for_model(job, line));
    }
}

/* One arrow, for all the events that lead from one state to another. The entry is box 0. */
static void add_arrow(figure *f, const ferry_machine *machine, uint32_t from, uint32_t to)
{
    figure_arrow *arrow = NULL;
    for (uint32_t i = 0; i < machine->transition_count; i++) {
        const ferry_transition *row = &machine->transitions[i];
        if (row->to != to || !is_taken(machine, i, from)) continue;
        const char *event = say_for_model(f->job, machine->events[row->event]);
        if (arrow) event = say(f->job, "or {1}", event);
        if (!arrow) arrow = figure_add_arrow(f, from + 1, to + 1);
        arrow->pen.line = INK_NOTE;
        text_block_add(f->job, &arrow->name, &EVENT, event);
    }
}

static void write_picture(render_job *job, const ferry_machine *machine)
{
    const uint32_t count = machine->state_count;
    figure f = figure_create(job, count + 1, count * count + 1);
    if (job_failed(job)) return;
    figure_box *entry = figure_add_box(&f, 's', 0);
    entry->shape = BOX_POINT;
    entry->pen = pen_solid(INK_TEXT, INK_TEXT, 1);
    entry->place.width = entry->place.height = 10;
    for (uint32_t id = 0; id < count; id++) add_state(&f, &machine->states[id], id);
    figure_add_arrow(&f, 0, 1)->pen.line = INK_NOTE;
    for (uint32_t from = 0; from < count; from++)
        for (uint32_t to = 0; to < count; to++) add_arrow(&f, machine, from, to);
    f.title = job->options.title
                  ? job->options.title
                  : say_for_model(job, machine->title ? machine->title : machine->name);
    if (f.arrow_count > LAYOUT_MOST_ARROWS ||
        (job->options.format != FERRY_FORMAT_MERMAID && isinf(layout_figure(&f, INFINITY))))
        job_fail(job, FERRY_PAST_LIMIT, "the machine's transitions are too tangled to draw");
    figure_write(&f);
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
