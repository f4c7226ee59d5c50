/* How a node of a trace looks at a given step, in a tree and in a graph alike. */
#include "figure/board.h"
#include "trace.h"

enum { MOST_MARKS_UNASKED = 30000, MOST_VISITS_LISTED = 4, FILL_NOW = 0xfff3b0 };

static const font NAME = {FACE_BOLD, INK_TEXT, 14, 16};
static const font ROWS = {FACE_MONOSPACE, INK_TEXT, 14, 39};
static const font NUMBER = {FACE_BOLD, INK_BLUE, 15, 16};
static const font VALUE = {FACE_BOLD, INK_TEXT, 14, 22};
static const font NOTE = {FACE_REGULAR, INK_NOTE, 12, 22};
static const font REMARK = {FACE_ITALIC, INK_NOTE, 12, 22};
static const font LIMIT = {FACE_BOLD, INK_ORANGE, 12, 22};

void trace_begin_figure(trace_picture *p, uint32_t most_boxes, size_t most_arrows)
{
    render_job *job = p->job;
    const uint32_t count = p->summary->node_count;
    p->diagram = diagram_begin(job, ferry_trace_model(p->trace));
    p->diagram.nodes = job_allocate(job, most_boxes, sizeof *p->diagram.nodes);
    p->style = (picture){
        .job = job, .diagram = &p->diagram, .figure = figure_create(job, most_boxes, most_arrows)};
    p->key = 0;
    p->boards = NULL;
    p->shown = job_allocate(job, most_boxes, sizeof *p->shown);
    p->known = (const ferry_trace_update **)job_allocate(job, count, sizeof(void *));
    p->boxes = job_allocate(job, count, sizeof *p->boxes);
    for (uint32_t id = 0; p->boxes && id < count; id++) {
        p->boxes[id] = FERRY_NO_NODE;
        p->diagram.weighted |=
            !p->diagram.game && trace_node(p, id)->depth && trace_node(p, id)->weight != 1;
    }
}

uint32_t trace_add_box(trace_picture *p, const void *state)
{
    p->diagram.nodes[p->diagram.node_count].facts.state = state;
    return p->diagram.node_count++;
}

/* ---- The moment ---- */

static bool is_dropped(ferry_fate fate)
{
    return fate == FERRY_FATE_REPEATED || fate == FERRY_FATE_OVER_BOUND || fate == FERRY_FATE_CUT;
}

/* A graph's box stands for its state's latest node in this round, a dropped one only if there is no
 * other. A tree's box for several cut nodes stands for the first. */
static bool takes_box(const trace_picture *p, uint32_t id, uint32_t holder)
{
    if (!trace_is_graph(p)) return holder == FERRY_NO_NODE;
    if (id < ferry_trace_step_at(p->trace, p->step)->root) return false;
    if (holder == FERRY_NO_NODE) return true;
    if (p->diagram.game) return p->known[id] != NULL;
    return !is_dropped(trace_node(p, id)->fate);
}

void trace_go_to(trace_picture *p, uint32_t number)
{
    const ferry_trace_step *step = ferry_trace_step_at(p->trace, number);
    p->step = number;
    for (uint32_t id = 0; id < p->summary->node_count; id++) p->known[id] = NULL;
    for (uint32_t i = 0; i < step->first_update + step->update_count; i++)
        p->known[ferry_trace_update_at(p->trace, i)->node] = ferry_trace_update_at(p->trace, i);

    for (uint32_t box = 0; box < p->diagram.node_count; box++) p->shown[box] = FERRY_NO_NODE;
    for (uint32_t id = 0; id < p->summary->node_count; id++) {
        const ferry_trace_node *node = trace_node(p, id);
        const uint32_t generated = (node->depth ? trace_node(p, node->parent) : node)->step;
        const uint32_t box = p->boxes[id];
        if (generated <= number && box != FERRY_NO_NODE && takes_box(p, id, p->shown[box]))
            p->shown[box] = id;
    }
}

ferry_fate trace_fate_now(const trace_picture *p, uint32_t id)
{
    const ferry_trace_node *node = trace_node(p, id);
    const bool is_ahead =
        node->fate == FERRY_FATE_CUT ? !p->known[node->parent]->finished : node->step > p->step;
    return is_ahead ? FERRY_FATE_WAITING : node->fate;
}

bool trace_on_plan_now(const trace_picture *p, uint32_t id)
{
    return p->step == p->summary->step_count && trace_node(p, id)->on_plan;
}

/* ---- What a box says ---- */

static void add_likeness(trace_picture *p, figure_box *box, colour ink)
{
    if (p->boards) box->art = p->boards[box->number];
    if (box->art.first) return;
    const char *label = style_label(&p->style, &p->diagram.nodes[box->number]);
    font face = strchr(label, '\n') ? ROWS : NAME;
    face.ink = ink;
    text_block_add(p->job, &box->text, &face, label);
}

/* A tree has these as badges instead, where it can. */
static void add_visits(trace_picture *p, figure_box *box)
{
    markup numbers = {.job = p->job};
    const uint32_t root = ferry_trace_step_at(p->trace, p->step)->root;
    int count = 0;
    for (uint32_t step = trace_node(p, root)->step; step <= p->step; step++) {
        if (p->boxes[ferry_trace_step_at(p->trace, step)->node] != box->number) continue;
        if (count < MOST_VISITS_LISTED) markup_format(&numbers, "%s%u", count ? ", " : "", step);
        if (count++ == MOST_VISITS_LISTED) markup_add(&numbers, "…");
    }
    if (count) text_block_add(p->job, &box->text, &NUMBER, markup_take(&numbers));
}

static const char *costs_of(const trace_picture *p, const ferry_trace_node *node)
{
    render_job *job = p->job;
    const char *g = trace_say_number(job, node->g);
    const char *h = trace_say_number(job, node->h);
    if (node->turn == FERRY_END_LOST) return say(job, "lost");
    if (isinf(node->h) || trace_uses(p, "gbfs")) return say(job, "h = {1}", h);
    if (!isnan(node->h)) return say(job, "{1} = {2} + {3}", trace_say_number(job, node->f), g, h);
    return p->diagram.weighted || trace_uses(p, "ucs") ? say(job, "g = {1}", g) : NULL;
}

static void style_puzzle_node(trace_picture *p, uint32_t id, figure_box *box)
{
    render_job *job = p->job;
    const ferry_trace_node *node = trace_node(p, id);
    const ferry_fate fate = trace_fate_now(p, id);
    const char *costs = costs_of(p, node);
    if (costs) text_block_add(job, &box->text, &NOTE, costs);
    const double limit = node->depth ? NAN : ferry_trace_step_at(p->trace, node->step)->limit;
    if (!isnan(limit))
        text_block_add(job, &box->text, &LIMIT,
                       say(job, "limit {1}", trace_say_number(job, limit)));
    if (fate == FERRY_FATE_REPLACED) text_block_add(job, &box->text, &REMARK, say(job, "replaced"));

    box->double_outline = node->turn == FERRY_END_SOLVED;
    switch (fate) {
    case FERRY_FATE_WAITING:
        box->pen = pen_solid(INK_ORANGE, FILL_WHITE, 1.5);
        p->key |= KEY_FRONTIER;
        break;
    case FERRY_FATE_GOAL: box->pen = pen_solid(INK_BLUE, FILL_GREEN, 1); break;
    case FERRY_FATE_END:
    case FERRY_FATE_LOST: box->pen = pen_solid(INK_PALE_RED, FILL_RED, 1); break;
    case FERRY_FATE_REPEATED:
    case FERRY_FATE_REPLACED:
        box->pen = (pen){INK_LINE, FILL_WHITE, 1, LINE_DASHED};
        p->key |= KEY_REPEATED;
        break;
    case FERRY_FATE_OVER_BOUND:
        box->pen = (pen){INK_ORANGE, FILL_WHITE, 1.5, LINE_DOTTED};
        p->key |= KEY_OVER_BOUND;
        break;
    default: box->pen = pen_solid(INK_LINE, FILL_BLUE, 1);
    }
}

static void style_cut(trace_picture *p, uint32_t id, figure_box *box)
{
    uint32_t count = 1;
    while (id + count < p->summary->node_count && !trace_is_graph(p) &&
           p->boxes[id + count] == box->number)
        count++;
    if (count > 1) {
        box->art = (artwork){0};
        box->text = (text_block){0};
        text_block_add(p->job, &box->text, &NOTE,
                       say(p->job, "{1} move{s}", say_count(p->job, count)));
    }
    if (trace_fate_now(p, id) != FERRY_FATE_CUT) return;
    text_block_add(p->job, &box->text, &REMARK, say(p->job, "cut"));
    box->pen.style = LINE_DASHED;
    p->key |= KEY_CUT;
}

static void style_game_node(trace_picture *p, uint32_t id, figure_box *box)
{
    static const colour fills[] = {FILL_FIRST, FILL_SECOND, FILL_GREEN};
    render_job *job = p->job;
    const ferry_trace_node *node = trace_node(p, id);
    const ferry_trace_update *known = p->known[id];
    if (node->fate == FERRY_FATE_CUT) style_cut(p, id, box);
    if (!known) return;
    if (node->fate != FERRY_FATE_EXPANDED) {
        font face = VALUE;
        if (node->fate == FERRY_FATE_LIMIT) face.face = FACE_ITALIC, p->key |= KEY_EVALUATED;
        text_block_add(job, &box->text, &face, trace_say_value(p, known, false));
        box->pen.fill = FILL_GREY;
        return;
    }
    markup line = {.job = job};
    markup_add(&line, node->turn == FERRY_TURN_FIRST    ? "MAX"
                      : node->turn == FERRY_TURN_SECOND ? "MIN"
                                                        : say(job, "chance"));
    if (!isnan(known->value)) markup_format(&line, " %s", trace_say_value(p, known, true));
    text_block_add(job, &box->text, &VALUE, markup_take(&line));
    if (trace_uses(p, "alphabeta") && node->turn != FERRY_TURN_CHANCE)
        text_block_add(job, &box->text, &NOTE,
                       say(job, "α = {1}, β = {2}", trace_say_number(job, known->alpha),
                           trace_say_number(job, known->beta)));
    box->pen.fill = fills[node->turn];
    if (node->turn == FERRY_TURN_SECOND) box->shape = BOX_CUT_CORNERS;
}

void trace_style_box(trace_picture *p, figure_box *box)
{
    const uint32_t id = p->shown[box->number];
    const diagram_node *state = &p->diagram.nodes[box->number];
    const ferry_fate fate = id == FERRY_NO_NODE ? FERRY_FATE_WAITING : trace_fate_now(p, id);
    *box = (figure_box){.letter = box->letter,
                        .number = box->number,
                        .classes = id == FERRY_NO_NODE ? "unseen" : ferry_fate_name(fate),
                        .tooltip = style_has_tooltips(&p->style) ? state->text : NULL,
                        .double_outline = state->facts.turn == FERRY_END_SOLVED,
                        .pen = pen_solid(id == FERRY_NO_NODE ? INK_GRID : INK_LINE, FILL_WHITE, 1),
                        .place = box->place};
    if (trace_is_graph(p) || p->job->options.format == FERRY_FORMAT_MERMAID) add_visits(p, box);
    add_likeness(p, box, id == FERRY_NO_NODE || fate >= FERRY_FATE_REPEATED ? INK_NOTE : INK_TEXT);
    if (id == FERRY_NO_NODE) return;
    (p->diagram.game ? style_game_node : style_puzzle_node)(p, id, box);
    if (trace_on_plan_now(p, id)) {
        box->pen = pen_solid(INK_BLUE, box->pen.fill, 2);
    } else if (trace_has_frames(p) && ferry_trace_step_at(p->trace, p->step)->node == id) {
        box->pen = pen_solid(INK_TEXT, p->diagram.game ? box->pen.fill : FILL_NOW, 3);
    }
}

void trace_style_arrow(const trace_picture *p, uint32_t id, figure_arrow *edge)
{
    const ferry_fate fate = trace_fate_now(p, id);
    const bool is_followed = fate != FERRY_FATE_WAITING && fate < FERRY_FATE_REPEATED;
    edge->classes = ferry_fate_name(fate);
    edge->strong = trace_on_plan_now(p, id);
    edge->pen = pen_solid(is_followed ? INK_NOTE : INK_LINE, COLOUR_NONE, is_followed ? 1.5 : 1);
    if (fate >= FERRY_FATE_REPEATED) edge->pen.style = LINE_DASHED;
    if (edge->strong) edge->pen = pen_solid(INK_BLUE, COLOUR_NONE, 3);
}

const char *trace_move_name(trace_picture *p, const ferry_position *from, ferry_move move,
                            uint32_t box, double weight)
{
    render_job *job = p->job;
    const diagram_node *to = &p->diagram.nodes[box];
    const char *name = ferry_position_move_name(from, move, &job->error);
    if (!name) return NULL;
    const bool repeats = strcmp(name, to->label) == 0 || strcmp(name, to->text) == 0;
    if (!p->diagram.weighted && ferry_position_turn(from) != FERRY_TURN_CHANCE)
        return repeats ? NULL : name;
    if (repeats || trace_is_graph(p)) return trace_say_number(job, weight);
    markup text = {.job = job};
    markup_format(&text, "%s (%s)", name, trace_say_number(job, weight));
    return markup_take(&text);
}

/* ---- Names, boards and sizes ---- */

static bool wants_boards(const trace_picture *p)
{
    const ferry_render_options *options = &p->job->options;
    if (p->labels == FERRY_LABELS_TEXT || options->format == FERRY_FORMAT_MERMAID) return false;
    const ferry_board *board = board_of(p->job, p->diagram.model, trace_node(p, 0)->state);
    return board_effort(board) &&
           (p->labels == FERRY_LABELS_BOARDS ||
            (!(board->flags & FERRY_BOARD_ON_REQUEST) &&
             board_effort(board) * p->diagram.node_count <= MOST_MARKS_UNASKED));
}

/* Widens the whole figure's box, if need be, for what it says now. */
static void make_room(trace_picture *p, uint32_t number)
{
    if (number == FERRY_NO_NODE || job_failed(p->job)) return;
    figure_box *kept = &p->style.figure.boxes[number];
    figure_box now = *kept;
    trace_style_box(p, &now);
    kept->double_outline = now.double_outline;
    kept->art = now.art;
    kept->text.width = MAX(kept->text.width, now.text.width);
    kept->text.height = MAX(kept->text.height, now.text.height);
}

/* A step changes the node that it visits, its children, and those that it backs values up to. */
static void make_room_for_step(trace_picture *p, uint32_t number)
{
    const ferry_trace_step *step = ferry_trace_step_at(p->trace, number);
    const ferry_trace_node *node = trace_node(p, step->node);
    trace_go_to(p, number);
    make_room(p, p->boxes[step->node]);
    for (uint32_t i = 0; i < node->child_count; i++) make_room(p, p->boxes[node->first_child + i]);
    for (uint32_t i = 1; i < step->update_count; i++)
        make_room(p, p->boxes[ferry_trace_update_at(p->trace, step->first_update + i)->node]);
}

void trace_describe_boxes(trace_picture *p)
{
    render_job *job = p->job;
    diagram *d = &p->diagram;
    ferry_position *position = job_position(job, d->model);
    p->boards = wants_boards(p) ? job_allocate(job, d->node_count, sizeof *p->boards) : NULL;
    for (uint32_t box = 0; box < d->node_count && !job_failed(job); box++) {
        const void *state = d->nodes[box].facts.state;
        figure_add_box(&p->style.figure, 'n', box);
        if (ferry_position_set(position, state, &job->error)) return;
        diagram_describe(d, job, position, &d->nodes[box]);
        if (p->boards) p->boards[box] = board_artwork(job, board_of(job, d->model, state), 1);
    }
    if (job_failed(job)) return;
    for (uint32_t step = 1; trace_has_frames(p) && step <= p->summary->step_count; step++)
        make_room_for_step(p, step);
    trace_go_to(p, p->summary->step_count);
    for (uint32_t box = 0; box < d->node_count; box++) make_room(p, box);
}
