/* From a diagram to a figure: what a picture says of each state and move, and how that looks. */
#ifndef RENDER_STYLE_H
#define RENDER_STYLE_H

#include "arrows.h"
#include "figure/figure.h"
#include "language/language.h"
#include "markup.h"

/* What a picture turned out to contain, so that its caption explains that and no more. */
enum {
    SHOWS_SOLUTION = 1 << 0,
    SHOWS_LOSSES = 1 << 1,
    SHOWS_DEAD = 1 << 2,
    SHOWS_UNKNOWN = 1 << 3,
    SHOWS_DOUBLE_ARROW = 1 << 4,
    SHOWS_BEST_MOVE = 1 << 5,
    SHOWS_SLOWER_MOVE = 1 << 6,
    SHOWS_MISTAKE = 1 << 7,
    SHOWS_SETBACK = 1 << 8,
    SHOWS_CUT = 1 << 9,
    SHOWS_DRAW = 1 << 10,
    SHOWS_CHANCE = 1 << 11,
    SHOWS_EXPECTED = 1 << 12,
    SHOWS_BRACKETS = 1 << 13,
    SHOWS_BARE_COSTS = 1 << 14,
    SHOWS_ESTIMATES = 1 << 15
};

/* What a picture knows of a state, beyond the diagram. */
typedef struct styled_state {
    uint32_t box;
    artwork board;   /* once it has been drawn */
    double estimate; /* in a question; below 0 if there is none */
} styled_state;

typedef struct picture {
    render_job *job;
    diagram *diagram;
    styled_state *states;
    arrow_list arrows;
    bool boards;              /* states are drawn as their boards */
    bool on_a_map;            /* they stand on the cells of the board that they share */
    bool names_movers;        /* each state of a game says whose move it is */
    bool hopeless;            /* no state is solved or solvable, so none is marked as dead */
    const char *board_legend; /* if the boards have one */
    uint64_t past_goal;       /* how many states lie only beyond a goal; UINT64_MAX for many */

    /* The figure that is being made, of which there may be several in turn. */
    figure figure;
    thinning thinning;
    unsigned shows;
} picture;

static inline bool style_is_question(const picture *p)
{
    return p->job->options.results == FERRY_RESULTS_HIDDEN;
}

static inline bool style_is_impartial(const picture *p)
{
    return p->job->options.flags & FERRY_RENDER_IMPARTIAL;
}

/* Whether the picture tells what search found. */
static inline bool style_has_results(const picture *p)
{
    return !job_is_plain(p->job) && !style_is_question(p);
}

static inline bool style_has_tooltips(const picture *p)
{
    return p->job->options.format == FERRY_FORMAT_SVG || p->job->options.format == FERRY_FORMAT_DOT;
}

/* ---- Changes to the diagram, before it is styled (views.c) ---- */

/* Marks one line of best play in a game, as a puzzle has its solution marked. */
void views_mark_best_line(diagram *d);
/* Forgets all that search found, so that not even the layout gives it away. */
void views_hide_results(picture *p);
/* Merges the states that differ only in whose move it is. Each is then the first player's, with a
 * value of 1 if the next player wins, and -1 if the previous one does. */
void views_merge_movers(picture *p);
/* Whether two states look alike, but for whose move it is. */
bool views_has_look_alikes(picture *p);
/* Sets `past_goal`. */
void views_count_past_goal(picture *p, ferry_space *space);

/* ---- The parts of the figure ---- */

/* A state's label, with a line for each field if it is a JSON object. */
const char *style_label(const picture *p, const diagram_node *node);
/* "X", or "player 1". `player` is 0 or 1. */
const char *style_player_name(const picture *p, int player);
/* Sets the classes and the tooltip alone, which is all that a point has. */
void style_describe_state(picture *p, uint32_t id, figure_box *box);
void style_state(picture *p, uint32_t id, figure_box *box);
/* Adds the moves that have no arrow to their states' boxes. */
void style_list_moves(picture *p);

/* Its name, with its cost or its odds. */
const char *style_move_name(picture *p, const diagram_link *link);
void style_describe_arrow(picture *p, const arrow *a, figure_arrow *line);
void style_add_arrow(picture *p, const arrow *a);

/* It comes last, since it reads `shows`. `points` leaves out the key to boxes and arrows. */
void style_caption(picture *p, bool points);

/* Sets each box's home. If the model's board is a map of those places, that becomes the backdrop.
 */
void style_locate(picture *p);
/* Makes and lays out the whole figure, as points. */
void style_points(picture *p);

#endif
