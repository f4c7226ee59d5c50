#include "search/puzzle/beam.h"

#include <assert.h>

enum { LOTS = 16 };

bool beam_start(beam_search *self, width_recipe recipe, uint32_t width, search_graph *graph)
{
    assert(graph->goal != NO_STATE && width > 0);
    heap *memory = graph->ctx->memory;
    beam_free(self);
    *self = (beam_search){recipe, width, ++graph->visits, graph_node_at(graph, graph->goal)->length,
                          .room = width};
    for (size_t i = 0; i < COUNT_OF(self->layers); i++) queue_init(&self->layers[i], memory);
    graph_node_at(graph, 0)->visit = self->visit;
    return novelty_init(&self->novelty, memory, &(atom_list){0}) &&
           queue_push(&self->layers[0], (queue_key){0}, 0);
}

void beam_free(beam_search *self)
{
    novelty_free(&self->novelty);
    for (size_t i = 0; i < COUNT_OF(self->layers); i++) queue_clear(&self->layers[i]);
}

static bool may_beat_plan(const search_graph *graph, const graph_node *node)
{
    int64_t to_go = model_declares(graph->ctx, FERRY_MODEL_ADMISSIBLE) ? node->estimate : 0;
    return node->cost + to_go < graph_node_at(graph, graph->goal)->cost;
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
        int64_t value = evaluator_measure(measures, recipe.kind, state, child->estimate);
        int level = uses_novelty ? novelty_record(&self->novelty, (uint64_t)value, &measures->atoms)
                                 : NOT_NOVEL;
        queue_key key = {novelty_rank(level, value), hash_mix32(next + self->visit) % LOTS};
        if (!level || !model_ok(graph->ctx) || !queue_push(next_layer, key, next)) return false;
    }
    if (--self->room > 0 && !queue_is_empty(layer)) return true;
    queue_clear(layer);
    self->current = !self->current;
    self->room = self->width;
    self->layers_left--;
    return true;
}
