/* A trace as its search tree: a box for each node, numbered as it is visited. */
#include "trace.h"

enum { MOST_CUTS_APART = 3 }; /* more of one node's share a box */

#define READILY_LEGIBLE 2.0 /* these two are shrinkages */
#define PRICE_OF_DROPPED 1.2
#define BADGE_RADIUS 9.0
#define CUT_MARK 6.0 /* half the length of each of its two strokes */

static const font MOVE = {FACE_REGULAR, INK_NOTE, 12, 12};
static const font BADGE = {FACE_BOLD, FILL_WHITE, 12, 12};

/* The nodes that were cut are the last of their parent's children. */
static bool shares_box(const trace_picture *p, uint32_t id)
{
    if (trace_node(p, id)->fate != FERRY_FATE_CUT) return false;
    const ferry_trace_node *parent = trace_node(p, trace_node(p, id)->parent);
    const uint32_t end = parent->first_child + parent->child_count;
    return parent->child_count > MOST_CUTS_APART &&
           trace_node(p, end - MOST_CUTS_APART - 1)->fate == FERRY_FATE_CUT;
}

static void add_boxes(trace_picture *p, bool with_dropped)
{
    for (uint32_t id = 0; id < p->summary->node_count; id++) {
        const ferry_trace_node *node = trace_node(p, id);
        if (!with_dropped && (node->fate == FERRY_FATE_REPEATED || node->fate == FERRY_FATE_LOST))
            p->key |= KEY_LEFT_OUT;
        else if (shares_box(p, id) && trace_node(p, id - 1)->fate == FERRY_FATE_CUT)
            p->boxes[id] = p->boxes[id - 1];
        else
            p->boxes[id] = trace_add_box(p, node->state);
    }
}

static void add_arrows(trace_picture *p)
{
    render_job *job = p->job;
    ferry_position *position = job_position(job, p->diagram.model);
    for (uint32_t box = 0; box < p->diagram.node_count && !job_failed(job); box++) {
        const ferry_trace_node *node = trace_node(p, p->shown[box]);
        if (!node->depth) continue;
        figure_arrow *edge = figure_add_arrow(&p->style.figure, p->boxes[node->parent], box);
        edge->head = HEAD_NONE;
        if (shares_box(p, p->shown[box]) ||
            ferry_position_set(position, trace_node(p, node->parent)->state, &job->error))
            continue;
        const char *name = trace_move_name(p, position, node->move, box, node->weight);
        if (name) text_block_add(job, &edge->name, &MOVE, name);
    }
}

/* Returns what tidy_tree_layout does. */
static double make_tree(trace_picture *p, bool with_dropped)
{
    figure *f = &p->style.figure;
    trace_begin_figure(p, p->summary->node_count, p->summary->node_count);
    if (job_failed(p->job)) return 0;
    add_boxes(p, with_dropped);
    trace_describe_boxes(p);
    add_arrows(p);
    if (job_failed(p->job)) return 0;
    const double shrinkage = tidy_tree_layout(f);
    f->bounds.width += 2 * BADGE_RADIUS;
    f->bounds.height += 2 * BADGE_RADIUS;
    return shrinkage;
}

/* Dropped nodes can make a tree several times as wide. Unasked, they stay if they cost little. */
void trace_make_tree(trace_picture *p)
{
    const double whole = make_tree(p, p->view.dropped != FERRY_HIDDEN);
    if (p->view.dropped || p->diagram.game || whole < READILY_LEGIBLE) return;
    if (whole < PRICE_OF_DROPPED * make_tree(p, false)) make_tree(p, true);
}

static void add_badge(figure *frame, const figure_box *box, uint32_t step)
{
    const char *number = say_count(frame->job, step);
    const spot corner = rect_low(&box->place);
    const rect badge = {{corner.x + 1, corner.y - 1},
                        MAX(2 * BADGE_RADIUS, text_width(&BADGE, number) + 7),
                        2 * BADGE_RADIUS};
    artwork_add_rect(frame->job, &frame->overlay, pen_solid(FILL_WHITE, INK_BLUE, 1), badge,
                     BADGE_RADIUS);
    artwork_add_text(frame->job, &frame->overlay, &BADGE, number, badge.centre);
}

/* Two strokes across the branch, on the last stretch that it has to itself. */
static void add_cut_mark(figure *frame, const route *r)
{
    const spot *leg = r->corners + r->corner_count - 3;
    if (leg[0].x == leg[1].x && leg[1].y == leg[2].y) leg++;
    const double length = spot_distance(leg[0], leg[1]);
    const spot across = {CUT_MARK * (leg[1].y - leg[0].y) / length,
                         CUT_MARK * (leg[0].x - leg[1].x) / length};
    for (int side = -1; side <= 1; side += 2) {
        const spot at = spot_towards(leg[0], leg[1], 0.62 * length + 2 * side);
        const spot from = {at.x - across.x, at.y - across.y};
        const spot to = {at.x + across.x, at.y + across.y};
        artwork_add(frame->job, &frame->overlay, MARK_CURVES, pen_solid(INK_RED, COLOUR_NONE, 1.8),
                    (spot[]){from, from, to, to}, 4);
    }
}

void trace_fill_tree(trace_picture *p, figure *frame)
{
    const figure *whole = &p->style.figure;
    /* Boxes are numbered as their nodes were generated, so those of any moment come first. */
    while (frame->box_count < whole->box_count && p->shown[frame->box_count] != FERRY_NO_NODE) {
        figure_box *box = &frame->boxes[frame->box_count];
        const uint32_t id = p->shown[frame->box_count];
        *box = whole->boxes[frame->box_count++];
        trace_style_box(p, box);
        const ferry_fate fate = trace_fate_now(p, id);
        if (fate != FERRY_FATE_WAITING && fate < FERRY_FATE_REPEATED)
            add_badge(frame, box, trace_node(p, id)->step);
    }
    for (uint32_t i = 0; i < whole->arrow_count && whole->arrows[i].to < frame->box_count; i++) {
        figure_arrow *edge = &frame->arrows[frame->arrow_count++];
        *edge = whole->arrows[i];
        trace_style_arrow(p, p->shown[edge->to], edge);
        if (trace_fate_now(p, p->shown[edge->to]) == FERRY_FATE_CUT)
            add_cut_mark(frame, &edge->route);
    }
}
