/* The stepper's page: a trace's tree and its steps, which the script replays. */
#include "figure/board.h"
#include "page.h"

enum { MOST_FRONTIER = 12 }; /* listed at each step */

typedef struct trace_page {
    render_job *job;
    const ferry_trace *trace;
    const ferry_trace_summary *summary;
    diagram states;     /* one for each text, however many nodes have it, and with no links */
    uint32_t *state_of; /* by node */
    const char **moves; /* by node: the name of the move from its parent */
} trace_page;

static const char *kept(render_job *job, const char *text)
{
    return text ? job_copy(job, text, strlen(text) + 1) : NULL;
}

static void gather_states(trace_page *t)
{
    render_job *job = t->job;
    ferry_position *at = job_position(job, t->states.model);
    catalogue texts = {0};
    for (uint32_t id = 0; id < t->summary->node_count && !job_failed(job); id++) {
        const ferry_trace_node *node = ferry_trace_node_at(t->trace, id);
        if (ferry_position_set(at, node->state, &job->error)) break;
        for (uint32_t i = node->first_child; i - node->first_child < node->child_count; i++) {
            const ferry_move move = ferry_trace_node_at(t->trace, i)->move;
            t->moves[i] = kept(job, ferry_position_move_name(at, move, &job->error));
        }
        const char *text = ferry_position_text(at, &job->error);
        if (!text) break;
        t->state_of[id] = catalogue_number(job, &texts, text, strlen(text) + 1);
        if (t->state_of[id] < t->states.node_count) continue;
        catalogue_add(job, &texts, json_null());
        diagram_node *state = &t->states.nodes[t->states.node_count++];
        state->facts.state = node->state;
        state->text = kept(job, text);
        state->label = kept(job, ferry_position_label(at, &job->error));
    }
    json_decref(catalogue_take(&texts));
}

static json_t *state_row(page_writer *w, uint32_t id)
{
    const picture *p = &w->picture;
    const diagram_node *node = &p->diagram->nodes[id];
    const spot at = p->figure.boxes[id].place.centre;
    const char *label = style_label(p, node);
    const ferry_board *board = board_of(p->job, p->diagram->model, node->facts.state);
    return json_pack("[ooo]", looks_row(&w->looks, node->text, label, board), page_coordinate(at.x),
                     page_coordinate(at.y));
}

static json_t *node_row(page_writer *w, const trace_page *t, uint32_t id)
{
    const ferry_trace_node *node = ferry_trace_node_at(t->trace, id);
    return json_pack("{si so* so* ss si si sb so* so* so*}", "state", (int)t->state_of[id],
                     "parent", node->depth ? json_integer(node->parent) : NULL, "move",
                     looks_text(&w->looks, t->moves[id]), "fate", ferry_fate_name(node->fate),
                     "step", (int)node->step, "turn", (int)node->turn, "onPlan", node->on_plan, "g",
                     page_number(node->g), "h", page_number(node->h), "f", page_number(node->f));
}

static json_t *step_row(const trace_page *t, uint32_t number)
{
    const ferry_trace_step *step = ferry_trace_step_at(t->trace, number);
    json_t *updates = json_array(), *frontier = json_array();
    for (uint32_t i = 0; i < step->update_count; i++) {
        const ferry_trace_update *update = ferry_trace_update_at(t->trace, step->first_update + i);
        page_append(t->job, updates,
                    json_pack("{si si sb so* so* so*}", "node", (int)update->node, "relation",
                              (int)update->relation, "finished", update->finished, "value",
                              page_number(update->value), "alpha", page_number(update->alpha),
                              "beta", page_number(update->beta)));
    }
    uint32_t next[MOST_FRONTIER];
    const uint32_t count =
        t->states.game ? 0 : ferry_trace_frontier(t->trace, number, next, MOST_FRONTIER);
    for (uint32_t i = 0; i < count; i++) page_append(t->job, frontier, json_integer(next[i]));
    return json_pack("{si si so* so si so}", "node", (int)step->node, "root", (int)step->root,
                     "limit", page_number(step->limit), "frontier", frontier, "frontierSize",
                     (int)step->frontier_size, "updates", updates);
}

static void write_lists(page_writer *w, const trace_page *t)
{
    page_begin_list(w, "states");
    for (uint32_t id = 0; id < t->states.node_count && !job_failed(t->job); id++)
        page_add_row(w, state_row(w, id));
    page_end_list(w);
    page_begin_list(w, "nodes");
    for (uint32_t id = 0; id < t->summary->node_count && !job_failed(t->job); id++)
        page_add_row(w, node_row(w, t, id));
    page_end_list(w);
    page_begin_list(w, "steps");
    for (uint32_t number = 1; number <= t->summary->step_count && !job_failed(t->job); number++)
        page_add_row(w, step_row(t, number));
    page_end_list(w);
}

void page_write_trace(render_job *job, const ferry_trace *trace)
{
    const ferry_trace_summary *summary = ferry_trace_status(trace);
    const uint32_t count = summary->node_count;
    trace_page t = {job,
                    trace,
                    summary,
                    diagram_begin(job, ferry_trace_model(trace)),
                    job_allocate(job, count, sizeof *t.state_of),
                    job_allocate(job, count, sizeof *t.moves)};
    t.states.nodes = job_allocate(job, count, sizeof *t.states.nodes);
    gather_states(&t);
    if (job_failed(job)) return;

    page_writer w = page_create(job, &t.states);
    figure *f = &w.picture.figure;
    *f = figure_create(job, t.states.node_count, 0);
    if (job_failed(job)) return;
    for (uint32_t id = 0; id < t.states.node_count; id++) figure_add_box(f, 'n', id);
    const bool located = t.states.model->locate && !t.states.game;
    if (located) page_locate(&w);
    if (job_failed(job)) return;

    page_begin(&w, "trace");
    write_lists(&w, &t);
    page_end(&w, json_pack("{ss sb sb sb sb so*}", "solver", summary->solver, "located", located,
                           "solved", summary->solved, "proven", summary->proven, "limited",
                           summary->limited, "result",
                           page_number(t.states.game ? summary->value : summary->cost)));
}
