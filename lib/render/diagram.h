/* What a diagram shows, with nothing of how it looks: states and moves, in words and figures.
 * Every format is written from this. */
#ifndef RENDER_DIAGRAM_H
#define RENDER_DIAGRAM_H

#include "job.h"

typedef struct diagram_link {
    uint32_t from, to;
    const char *name;
    double weight;  /* the cost; on chance's turn, the probability */
    uint32_t index; /* among the state's moves */
    bool best;
    bool on_solution;
} diagram_link;

typedef struct diagram_node {
    ferry_node facts; /* from the space, but `state` is oriented as its first parent sees it */
    const char *text, *label;
    diagram_link *links;
    uint32_t link_count;
    uint32_t moves_cut; /* moves that the depth limit left out */
    bool on_solution;
} diagram_node;

typedef struct diagram {
    const ferry_model *model;
    const char *title;
    diagram_node *nodes; /* numbered as in the space, so in order of depth */
    uint32_t node_count;
    size_t link_count;
    bool game;
    bool symmetric; /* symmetric states are merged */
    bool weighted;  /* some move of a puzzle costs other than 1 */
    bool cut;       /* some node has `moves_cut` */
} diagram;

/* `node_count` is how many of the space's states to show, and ends with a whole depth. */
void diagram_build(diagram *out, render_job *job, ferry_space *space, uint32_t node_count);

/* A game state's value for the first player, whoever is to move. */
static inline double diagram_first_value(const diagram_node *node)
{
    return node->facts.turn == FERRY_TURN_SECOND ? -node->facts.value : node->facts.value;
}

#endif
