/* Beam search (Lowerre, 1976), to better a plan: breadth first, keeping only the states of each
 * layer that a measure likes best. A state is kept once at most, and never if it cannot beat the
 * plan. Ties are broken by lot, which keeps the beam varied. With atoms by neighbour, novel states
 * go first, so that it does not fill with the same piles in other places. */
#ifndef FERRY_SEARCH_PUZZLE_BEAM_H
#define FERRY_SEARCH_PUZZLE_BEAM_H

#include "search/puzzle/width.h"

typedef struct beam_search {
    width_recipe recipe;
    uint32_t width;
    uint32_t visit;
    uint32_t layers_left;
    uint32_t room;   /* in this layer */
    queue layers[2]; /* this one and the next, by turns */
    uint32_t current;
    novelty_table novelty;
} beam_search;

/* The graph must have a goal. Both accept a zeroed search. */
bool beam_start(beam_search *self, width_recipe recipe, uint32_t width, search_graph *graph);
void beam_free(beam_search *self);

static inline bool beam_is_done(const beam_search *self)
{
    return self->layers_left == 0 || queue_is_empty(&self->layers[self->current]);
}

/* Expands one state. */
bool beam_step(beam_search *self, search_graph *graph, evaluator *measures);

#endif
