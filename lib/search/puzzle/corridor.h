/* A plan as an evaluator, for finding a shorter one beside it. A state is as far from the goal as
 * the plan's state that it is most like, plus the atoms by which the two differ. So a search can
 * leave out a needless move and still follow the rest, though it meets none of the plan's states.
 * Only a window of the plan is looked at, which the search moves along. */
#ifndef FERRY_SEARCH_PUZZLE_CORRIDOR_H
#define FERRY_SEARCH_PUZZLE_CORRIDOR_H

#include "search/puzzle/evaluator.h"
#include "search/puzzle/search_graph.h"

enum { CORRIDOR_WINDOW = 16 };

typedef struct corridor {
    atom_view view;
    id_list ahead; /* the nodes past the window, the next one last */
    size_t loaded; /* how many states have come into the window */
    size_t change; /* the atoms by which those differ from the one before, in all */
    struct {
        atom_set atoms;
        size_t size;
    } window[CORRIDOR_WINDOW]; /* a ring */
} corridor;

/* Starts on the graph's plan. Both accept a zeroed corridor. */
bool corridor_start(corridor *self, atom_view view, const search_graph *graph, evaluator *measures);
void corridor_free(corridor *self, heap *memory);

/* Less is nearer the goal. `place` is the index of the plan's state that gives the value. */
int64_t corridor_measure(const corridor *self, const atom_list *state, size_t *place);
/* Moves the window on, until `place` is in its first half. */
bool corridor_follow(corridor *self, size_t place, const search_graph *graph, evaluator *measures);

#endif
