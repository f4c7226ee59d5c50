/* What a diagram shows, with nothing of how it looks: states and moves, in words and figures.
 * Every format is written from this. */
#ifndef RENDER_DIAGRAM_H
#define RENDER_DIAGRAM_H

#include "job.h"

#include <ferry/position.h>

typedef struct diagram_link {
    uint32_t from, to;
    const char *name;
    double weight;         /* the cost; on chance's turn, the probability */
    uint32_t index;        /* among the state's moves */
    const uint32_t *steps; /* when the player made this move, counting from 1 */
    uint32_t step_count;
    bool best;
    bool on_solution;
} diagram_link;

typedef struct diagram_node {
    ferry_node facts; /* `state` is oriented as its first parent sees it; `depth` is its row */
    uint32_t key;     /* its number in the space, if it is in it */
    const char *text, *label;
    diagram_link *links;
    uint32_t link_count;
    uint32_t moves_cut;    /* moves left out, where that would make it look like a dead end */
    uint32_t moves_hidden; /* moves that a filter left out */
    bool folded;           /* only listed beside the states that lead to it */
    bool played;           /* on the player's path */
    bool player_is_here;
    bool on_solution;
} diagram_node;

typedef struct diagram {
    const ferry_model *model;
    const char *title;
    diagram_node *nodes; /* in order of depth; with nothing left out, numbered as in the space */
    uint32_t node_count;
    size_t link_count;
    bool game;
    bool symmetric; /* symmetric states are merged */
    bool weighted;  /* some move of a puzzle costs other than 1 */
    bool cut;       /* some move is left out for being past `last_depth` */
    bool filtered;  /* some move is left out for its value */
    bool strip;     /* one line of play, from no space */
    uint32_t last_depth;
    uint64_t space_states;
    bool space_complete;
} diagram;

/* `expected` is how many of the space's states will be shown, or 0 if that is not known. */
void diagram_build(diagram *out, render_job *job, ferry_space *space, uint32_t expected);

/* The parts that diagrams are built from. `position` is at the node in question. */
diagram diagram_begin(const render_job *job, const ferry_model *model);
/* Gives a node its text and, if it has no verdict, whatever the rules say. */
void diagram_describe(const diagram *d, render_job *job, const ferry_position *position,
                      diagram_node *node);
/* The weight that counts as 1 there: a whole cost, or certainty. */
double diagram_unit_weight(const diagram *d, const ferry_position *position);
/* Names and weighs a link, and adds it to its node, which has room for it. */
void diagram_add_link(diagram *d, render_job *job, const ferry_position *position,
                      diagram_link link, double unit);
/* Fails the job if the nodes so far, with `rows` of them at each depth, are too many. */
void diagram_check_size(render_job *job, const diagram *d, const uint64_t *rows,
                        uint32_t row_count);

/* A game state's value for the first player, whoever is to move. */
static inline double diagram_first_value(const diagram_node *node)
{
    return node->facts.turn == FERRY_TURN_SECOND ? -node->facts.value : node->facts.value;
}

#endif
