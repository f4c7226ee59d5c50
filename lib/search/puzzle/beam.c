#include "search/puzzle/beam.h"

#include <assert.h>
#include <stdlib.h> //DBG

enum { LOTS = 16 };

bool beam_start(beam_search *self, width_recipe recipe, uint32_t width, search_graph *graph, evaluator *measures)
{
    assert(graph->goal != NO_STATE && width > 0);
    heap *memory = graph->ctx->memory;
    beam_free(self, memory);
    *self = (beam_search){recipe, width, ++graph->visits, graph_node_at(graph, graph->goal)->length,
                          .room = width, .least = INT64_MAX};
    for (size_t i = 0; i < COUNT_OF(self->layers); i++) queue_init(&self->layers[i], memory);
    graph_node_at(graph, 0)->visit = self->visit;
    return (recipe.kind != MEASURE_PLAN || corridor_start(&self->guide, recipe.view, graph, measures)) && novelty_init(&self->novelty, memory, &(atom_list){0}) &&
           queue_push(&self->layers[0], (queue_key){0}, 0);
}

void beam_free(beam_search *self, heap *memory)
{
    corridor_free(&self->guide, memory);
    novelty_free(&self->novelty);
    for (size_t i = 0; i < COUNT_OF(self->layers); i++) queue_clear(&self->layers[i]);
}

static bool may_beat_plan(const search_graph *graph, const graph_node *node)
{
    int64_t to_go = model_declares(graph->ctx, FERRY_MODEL_ADMISSIBLE) ? node->estimate : 0;
    return node->cost + to_go < graph_node_at(graph, graph->goal)->cost;
}

static int64_t follow_plan(beam_search *self, const atom_list *state)
{
    size_t place = 0;
    const int64_t value = corridor_measure(&self->guide, state, &place);
    if (value < self->least) {
        self->least = value;
        self->best_place = place;
    }
    return value;
}

bool beam_step(beam_search *self, search_graph *graph, evaluator *measures)
{
    assert(!beam_is_done(self));
    queue *layer = &self->layers[self->current];
    queue *next_layer = &self->layers[!self->current];
    const uint32_t id = queue_pop(layer);
    if (!search_graph_expand(graph, id)) return false;

    const width_recipe recipe = self->recipe;
    const bool uses_novelty = recipe.view == BY_NEIGHBOUR;
    if (uses_novelty) {
        if (!evaluator_read(measures, graph_state(graph, id), recipe.view)) return false;
        novelty_set_parent(&self->novelty, &measures->atoms);
    }
    const graph_node *parent = graph_node_at(graph, id);
    for (uint32_t i = 0; i < parent->edge_count; i++) {
        const uint32_t next = graph_child(graph, parent, i);
        graph_node *child = graph_node_at(graph, next);
        if (child->visit == self->visit || node_is_end(child) || !may_beat_plan(graph, child))
            continue;
        child->visit = self->visit;
        const void *state = graph_state(graph, next);
        if ((uses_novelty || measure_needs_atoms(recipe.kind)) &&
            !evaluator_read(measures, state, recipe.view))
            return false;
        int64_t value = recipe.kind == MEASURE_PLAN ? follow_plan(self, &measures->atoms) : evaluator_measure(measures, recipe.kind, state, child->estimate);
        int level = uses_novelty ? novelty_record(&self->novelty, (uint64_t)value, &measures->atoms)
                                 : NOT_NOVEL;
        static int M = -1; if (M < 0) M = getenv("BM") ? atoi(getenv("BM")) : 0; //DBG
        static int WA = -1; if (WA < 0) WA = getenv("WA") ? atoi(getenv("WA")) : 0; //DBG
        if (WA) { if (!queue_push(layer, (queue_key){novelty_rank(M == 0 ? level : MAX(level, 2), value * WA + 4 * child->length), value}, next)) return false; continue; } //DBG
        if (M == 1 && level) level = 1; //DBG
        if (M == 2 && level) { value = value * 2 + (level == 3 ? 1000 : level); level = 1; } //DBG
        if (M == 4 && level) { value = value + (level == 3 ? 1000 : 0); level = 1; } //DBG
        if (M == 3 && level) { value = value * 4 - parent->edge_count + (level == 3 ? 1000 : level); level = 1; } //DBG
        queue_key key = {novelty_rank(level, value), hash_mix32(next + self->visit) % LOTS};
        if (!level || !model_ok(graph->ctx) || !queue_push(next_layer, key, next)) return false;
    }
    if (getenv("WA")) { if (graph_node_at(graph, graph->goal)->length < self->layers_left) self->layers_left = 0; return true; } //DBG
    if (--self->room > 0 && !queue_is_empty(layer)) return true;
    queue_clear(layer);
    self->current = !self->current;
    self->room = self->width;
    self->layers_left--;
    return corridor_follow(&self->guide, self->best_place, graph, measures);
}
