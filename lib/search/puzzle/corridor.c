#include "search/puzzle/corridor.h"
#include <stdlib.h> //DBG

/* What a move of the plan is worth; and as much change as such a move makes, away from the plan. */
enum { MOVE_VALUE = 4 };
static int STRAY_VALUE; //DBG

static size_t difference(const corridor *self, size_t place, const atom_list *state)
{
    const size_t slot = place % CORRIDOR_WINDOW;
    const size_t shared =
        MIN(atom_set_count(&self->window[slot].atoms, state), self->window[slot].size);
    return state->keys.count + self->window[slot].size - 2 * shared;
}

bool corridor_follow(corridor *self, size_t place, const search_graph *graph, evaluator *measures)
{
    while (self->ahead.count > 0 && self->loaded <= place + CORRIDOR_WINDOW / 2) {
        const uint32_t id = self->ahead.items[--self->ahead.count];
        if (!evaluator_read(measures, graph_state(graph, id), self->view)) return false;
        if (self->loaded > 0) self->change += difference(self, self->loaded - 1, &measures->atoms);
        const size_t slot = self->loaded++ % CORRIDOR_WINDOW;
        atom_set_assign(&self->window[slot].atoms, &measures->atoms);
        self->window[slot].size = measures->atoms.keys.count;
    }
    return true;
}

bool corridor_start(corridor *self, atom_view view, const search_graph *graph, evaluator *measures)
{
    STRAY_VALUE = getenv("SV") ? atoi(getenv("SV")) : 5; //DBG
    self->view = view;
    self->loaded = self->change = 0;
    return search_graph_trace(graph, graph->goal, &self->ahead) &&
           corridor_follow(self, 0, graph, measures);
}

void corridor_free(corridor *self, heap *memory)
{
    LIST_FREE(memory, &self->ahead);
}

int64_t corridor_measure(const corridor *self, const atom_list *state, size_t *place)
{
    int64_t least = INT64_MAX;
    for (size_t i = self->loaded - MIN(self->loaded, (size_t)CORRIDOR_WINDOW); i < self->loaded;
         i++) {
        const uint64_t stray =
            (uint64_t)difference(self, i, state) * (uint64_t)STRAY_VALUE * self->loaded / (self->change + 1);
        const int64_t value = (int64_t)stray - (int64_t)i * MOVE_VALUE;
        if (value >= least) continue;
        least = value;
        *place = i;
    }
    return least;
}
