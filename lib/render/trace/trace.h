/* Pictures of a traced search. A figure is laid out once, with every box at its largest, and each
 * step's frame is a restyled copy of it. So nothing moves from one slide to the next. */
#ifndef RENDER_TRACE_H
#define RENDER_TRACE_H

#include "style/style.h"

/* The marks that a picture has, so that its key explains those and no more. */
enum {
    KEY_FRONTIER = 1 << 0,
    KEY_REPEATED = 1 << 1,
    KEY_OVER_BOUND = 1 << 2,
    KEY_CUT = 1 << 3,
    KEY_EVALUATED = 1 << 4,
    KEY_LEFT_OUT = 1 << 5,
    KEY_PART_OF_GRAPH = 1 << 6,
    KEY_FEWER_ARROWS = 1 << 7
};

typedef struct trace_picture {
    render_job *job;
    ferry_trace_view view;
    const ferry_trace *trace;
    const ferry_trace_summary *summary;
    diagram diagram; /* a node for each box, with only its state and its names */
    picture style;   /* holds the whole figure */
    artwork *boards; /* by box; NULL where states are shown as text */
    uint32_t *boxes; /* by trace node; FERRY_NO_NODE where it has none */
    ferry_labels labels;
    unsigned key;

    /* The moment that is being shown: just after this step. */
    uint32_t step;
    uint32_t *shown;                  /* by box, the node that it stands for; or FERRY_NO_NODE */
    const ferry_trace_update **known; /* by node, in a game; NULL until it is visited */
} trace_picture;

static inline const ferry_trace_node *trace_node(const trace_picture *p, uint32_t id)
{
    return ferry_trace_node_at(p->trace, id);
}

static inline bool trace_is_graph(const trace_picture *p)
{
    return p->view.flags & FERRY_VIEW_GRAPH;
}

static inline bool trace_uses(const trace_picture *p, const char *solver)
{
    return strcmp(p->summary->solver, solver) == 0;
}

/* Whether single steps are drawn, and not just the finished search. */
static inline bool trace_has_frames(const trace_picture *p)
{
    return p->view.step || p->view.end_frame;
}

/* ---- Boxes (boxes.c) ---- */

/* Starts an empty figure, with room for so many. */
void trace_begin_figure(trace_picture *p, uint32_t most_boxes, size_t most_arrows);
/* Returns its number. */
uint32_t trace_add_box(trace_picture *p, const void *state);
/* Once all are added: reads their names and boards, and sizes each for its fullest step. */
void trace_describe_boxes(trace_picture *p);
/* Sets the moment that is shown. */
void trace_go_to(trace_picture *p, uint32_t number);
/* A node's fate at that moment, and whether it is seen to be on the plan. */
ferry_fate trace_fate_now(const trace_picture *p, uint32_t id);
bool trace_on_plan_now(const trace_picture *p, uint32_t id);
/* Fills a box as it is at that moment, and leaves its place alone. */
void trace_style_box(trace_picture *p, figure_box *box);
/* Likewise the arrow that leads to a node. */
void trace_style_arrow(const trace_picture *p, uint32_t id, figure_arrow *edge);
/* What an arrow says of a legal move; NULL if that would only repeat the box that it leads to. */
const char *trace_move_name(trace_picture *p, const ferry_position *from, ferry_move move,
                            uint32_t box, double weight);

/* ---- The two kinds of figure (tree.c, graph.c) ---- */

/* These make and lay out the whole figure. The second is false if it has too many states. */
void trace_make_tree(trace_picture *p);
bool trace_make_graph(trace_picture *p);
/* These add the boxes and arrows of the present moment to a frame. */
void trace_fill_tree(trace_picture *p, figure *frame);
void trace_fill_graph(trace_picture *p, figure *frame);

/* Lays out a figure that is one or more trees, in which each box comes after its parent and the
 * arrows are in the order of the boxes that they lead to (tidy_tree.c). Returns by how much
 * its text is smaller than it could usefully be. */
double tidy_tree_layout(figure *f);

/* ---- Words (words.c) ---- */

/* Gives the whole figure its title and its key. */
void trace_add_heading(trace_picture *p);
/* To three decimals, or three digits; infinity too. */
const char *trace_say_number(render_job *job, double number);
/* "≤ 2", or with `sign` "= 3" where it is exact. */
const char *trace_say_value(const trace_picture *p, const ferry_trace_update *known, bool sign);
/* What happens at a step, in a few lines. */
const char *trace_say_step(trace_picture *p, uint32_t number);

#endif
