/* A trace over its state graph: a box for each state, numbered as it is visited. A small graph is
 * drawn whole, so that what the search never needed shows too. */
#include "layout/layout.h"
#include "trace.h"

/* States that lie on a map take no time to place, and stay legible in greater numbers. */
enum { MOST_STATES = 100, MOST_FOR_WHOLE = 40, MOST_ON_A_MAP = 400 };
enum { FEW_ARROWS = 24, MOST_ARROWS = 1200 };

static const font MOVE = {FACE_REGULAR, INK_NOTE, 12, 12};

static size_t length_of(const ferry_model *model, const void *state)
{
    uint32_t length = model->state_size;
    if (model->flags & FERRY_MODEL_VARIABLE_SIZE) memcpy(&length, state, sizeof length);
    return length;
}

static bool is_same(const ferry_model *model, const void *left, const void *right)
{
    const size_t length = length_of(model, left);
    return length == length_of(model, right) && memcmp(left, right, length) == 0;
}

static bool is_symmetric(const trace_picture *p)
{
    return (ferry_trace_settings(p->trace)->flags & FERRY_TRACE_SYMMETRY) &&
           p->diagram.model->canonical;
}

/* FERRY_NO_NODE if it has none. Under symmetry, only the trace knows which states share one. */
static uint32_t box_of(const trace_picture *p, const void *state)
{
    const diagram *d = &p->diagram;
    for (uint32_t box = 0; box < d->node_count; box++)
        if (is_same(d->model, state, d->nodes[box].facts.state)) return box;
    for (uint32_t id = 0; is_symmetric(p) && id < p->summary->node_count; id++)
        if (is_same(d->model, state, trace_node(p, id)->state)) return p->boxes[id];
    return FERRY_NO_NODE;
}

static bool is_left_out(trace_picture *p, ferry_turn turn)
{
    const bool left_out = turn == FERRY_END_LOST && p->view.dropped != FERRY_SHOWN;
    if (left_out) p->key |= KEY_LEFT_OUT;
    return left_out;
}

static bool add_traced_states(trace_picture *p, uint32_t most)
{
    for (uint32_t id = 0; id < p->summary->node_count; id++) {
        const ferry_trace_node *node = trace_node(p, id);
        if (node->depth && is_left_out(p, node->turn)) continue;
        uint32_t twin = 0;
        while (trace_node(p, twin)->state_id != node->state_id) twin++;
        if (twin == id && p->diagram.node_count == most) return false;
        p->boxes[id] = twin == id ? trace_add_box(p, node->state) : p->boxes[twin];
    }
    return true;
}

/* Adds all other states, and is false if that would make more than `most`. */
static bool add_other_states(trace_picture *p, ferry_position *from, uint32_t most)
{
    render_job *job = p->job;
    diagram *d = &p->diagram;
    ferry_position *to = job_position(job, d->model);
    for (uint32_t box = 0; box < d->node_count && !job_failed(job); box++) {
        if (ferry_position_set(from, d->nodes[box].facts.state, &job->error)) break;
        for (uint32_t i = 0; i < ferry_position_move_count(from) && !job_failed(job); i++) {
            const void *state = ferry_position_next(from, i);
            if (box_of(p, state) != FERRY_NO_NODE || ferry_position_set(to, state, &job->error) ||
                is_left_out(p, ferry_position_turn(to)))
                continue;
            if (d->node_count >= most) return false;
            trace_add_box(p, job_copy(job, state, length_of(d->model, state)));
        }
    }
    return true;
}

/* ---- Arrows: one for each pair of states, named after the cheapest move each way ---- */

typedef struct way {
    bool exists;
    double cost;
    const char *name; /* or NULL */
} way;

typedef struct road {
    way there, back;
} road;

/* Whether the search took a move between two states to a node that it did not drop as repeated. */
static bool is_in_tree(const trace_picture *p, uint32_t a, uint32_t b)
{
    for (uint32_t id = 0; id < p->summary->node_count; id++) {
        const ferry_trace_node *node = trace_node(p, id);
        if (node->depth && node->fate != FERRY_FATE_REPEATED && p->boxes[id] == b &&
            p->boxes[node->parent] == a)
            return true;
    }
    return false;
}

static void add_moves(trace_picture *p, road *roads, ferry_position *from, uint32_t box,
                      const void *state)
{
    figure *f = &p->style.figure;
    if (job_failed(p->job) || ferry_position_set(from, state, &p->job->error)) return;
    const double unit = diagram_unit_weight(&p->diagram, from);
    for (uint32_t i = 0; i < ferry_position_move_count(from) && !job_failed(p->job); i++) {
        const uint32_t to = box_of(p, ferry_position_next(from, i));
        if (to == FERRY_NO_NODE || to == box || f->arrow_count == MOST_ARROWS) continue;
        if ((p->key & KEY_FEWER_ARROWS) && !is_in_tree(p, box, to)) continue;
        uint32_t k = 0;
        while (k < f->arrow_count && !(f->arrows[k].from == box && f->arrows[k].to == to) &&
               !(f->arrows[k].from == to && f->arrows[k].to == box))
            k++;
        if (k == f->arrow_count) figure_add_arrow(f, box, to);
        way *taken = f->arrows[k].from == box ? &roads[k].there : &roads[k].back;
        const ferry_successor move = *ferry_position_move(from, i);
        const double cost = (double)move.weight / unit;
        if (taken->exists && taken->cost <= cost) continue;
        const char *name = trace_move_name(p, from, move.move, to, cost);
        *taken = (way){true, cost, name ? job_copy(p->job, name, strlen(name) + 1) : NULL};
    }
}

static void name_arrow(const trace_picture *p, figure_arrow *edge, const road *r)
{
    const char *there = r->there.name, *back = r->back.name;
    edge->both_ways = r->back.exists;
    edge->name_is_optional = !p->diagram.weighted && !edge->strong;
    if (p->style.figure.backdrop.first) return; /* a map shows where each move leads */
    if (there && (!r->back.exists || (back && strcmp(there, back) == 0))) {
        text_block_add(p->job, &edge->name, &MOVE, there);
        return;
    }
    if (there) text_block_add_pointing(p->job, &edge->name, &MOVE, there, POINTS_FORWARD);
    if (back) text_block_add_pointing(p->job, &edge->name, &MOVE, back, POINTS_BACK);
}

/* The node that the search reached by this arrow, at the present moment; or FERRY_NO_NODE. */
static uint32_t node_reached_by(const trace_picture *p, const figure_arrow *edge)
{
    uint32_t found = FERRY_NO_NODE;
    const uint32_t root = ferry_trace_step_at(p->trace, p->step)->root;
    for (uint32_t id = root + 1; id < p->summary->node_count; id++) {
        const ferry_trace_node *node = trace_node(p, id);
        if (!node->depth || trace_node(p, node->parent)->step > p->step) break;
        const uint32_t from = p->boxes[node->parent], to = p->boxes[id];
        if (!(from == edge->from && to == edge->to) && !(from == edge->to && to == edge->from))
            continue;
        if (trace_on_plan_now(p, id)) return id;
        if (p->diagram.game || p->shown[to] == id) found = id;
    }
    return found;
}

static void add_arrows(trace_picture *p, ferry_position *from)
{
    figure *f = &p->style.figure;
    road *roads = job_allocate(p->job, MOST_ARROWS, sizeof *roads);
    for (uint32_t box = 0; box < p->diagram.node_count; box++)
        add_moves(p, roads, from, box, p->diagram.nodes[box].facts.state);
    for (uint32_t id = 0; is_symmetric(p) && id < p->summary->node_count; id++)
        if (trace_node(p, id)->child_count)
            add_moves(p, roads, from, p->boxes[id], trace_node(p, id)->state);
    for (uint32_t i = 0; i < f->arrow_count && !job_failed(p->job); i++) {
        const uint32_t id = node_reached_by(p, &f->arrows[i]);
        f->arrows[i].strong = id != FERRY_NO_NODE && trace_on_plan_now(p, id);
        name_arrow(p, &f->arrows[i], &roads[i]);
    }
}

/* With `only_tree`, it has just the states and moves of the search tree. */
static bool make_graph(trace_picture *p, bool on_map, bool only_tree)
{
    render_job *job = p->job;
    const ferry_model *model = ferry_trace_model(p->trace);
    trace_begin_figure(p, MOST_ON_A_MAP, MOST_ARROWS);
    if (job_failed(job) || !add_traced_states(p, on_map ? MOST_ON_A_MAP : MOST_STATES))
        return false;

    const ferry_position_options options = {sizeof options, model->locate != NULL,
                                            job->options.host};
    ferry_position *from = ferry_position_create(model, &options, &job->error);
    const uint32_t traced = p->diagram.node_count;
    if (only_tree) p->key |= KEY_FEWER_ARROWS;
    if (only_tree || is_symmetric(p) ||
        !add_other_states(p, from, on_map ? MOST_ON_A_MAP : MOST_FOR_WHOLE)) {
        p->diagram.node_count = traced;
        p->key |= KEY_PART_OF_GRAPH;
    }
    trace_describe_boxes(p);
    if (on_map && !job_failed(job)) style_locate(&p->style);
    add_arrows(p, from);
    ferry_position_destroy(from);
    return !job_failed(job);
}

bool trace_make_graph(trace_picture *p)
{
    figure *f = &p->style.figure;
    const bool on_map = ferry_trace_model(p->trace)->locate && !p->job->options.direction;
    if (!make_graph(p, on_map, false)) return false;
    const bool is_tangled = !on_map && f->arrow_count > FEW_ARROWS &&
                            f->arrow_count > 2 * f->box_count && p->view.dropped != FERRY_SHOWN;
    if ((is_tangled || f->arrow_count == MOST_ARROWS || p->view.dropped == FERRY_HIDDEN) &&
        !make_graph(p, on_map, true))
        return false;
    f->flow = p->diagram.game || (p->key & KEY_FEWER_ARROWS) ? FLOW_ONE_WAY : FLOW_ANY;
    return p->job->options.format == FERRY_FORMAT_MERMAID ||
           (f->arrow_count < MOST_ARROWS && isfinite(layout_figure(f, INFINITY)));
}

void trace_fill_graph(trace_picture *p, figure *frame)
{
    const figure *whole = &p->style.figure;
    for (; frame->box_count < whole->box_count; frame->box_count++) {
        frame->boxes[frame->box_count] = whole->boxes[frame->box_count];
        trace_style_box(p, &frame->boxes[frame->box_count]);
    }
    for (; frame->arrow_count < whole->arrow_count; frame->arrow_count++) {
        figure_arrow *edge = &frame->arrows[frame->arrow_count];
        *edge = whole->arrows[frame->arrow_count];
        const uint32_t id = node_reached_by(p, edge);
        edge->strong = false;
        edge->pen = pen_solid(INK_GRID, COLOUR_NONE, 1);
        edge->head = edge->both_ways ? HEAD_NONE : HEAD_FULL;
        if (id == FERRY_NO_NODE) continue;
        trace_style_arrow(p, id, edge);
        edge->head = p->boxes[id] == edge->to ? HEAD_FULL : HEAD_NONE;
        edge->tail = p->boxes[id] == edge->to ? HEAD_NONE : HEAD_FULL;
    }
}
