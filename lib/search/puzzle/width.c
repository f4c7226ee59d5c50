#include "search/puzzle/width.h"

#include <assert.h>

bool width_start(width_search *self, width_recipe recipe, uint32_t number, search_graph *graph)
{
    assert(number < MOST_WIDTH_SEARCHES);
    *self = (width_search){.recipe = recipe, .number = number};
    queue_init(&self->open, graph->ctx->memory);
    (void)width_claim(self, graph_node_at(graph, 0));
    return queue_push(&self->open, (queue_key){0}, 0);
}

void width_free(width_search *self)
{
    queue_clear(&self->open);
}

bool width_step(width_search *self, search_graph *graph, evaluator *measures,
                novelty_table *novelty)
{
    assert(!width_is_done(self));
    const width_recipe recipe = self->recipe;
    const uint32_t id = queue_pop(&self->open);
    if (!search_graph_expand(graph, id) ||
        !evaluator_read(measures, graph_state(graph, id), recipe.view))
        return false;
    novelty_set_parent(novelty, &measures->atoms);

    const graph_node *parent = graph_node_at(graph, id);
    for (uint32_t i = 0; i < parent->edge_count; i++) {
        const uint32_t next = graph_child(graph, parent, i);
        graph_node *child = graph_node_at(graph, next);
        if (!width_claim(self, child)) continue;
        const void *state = graph_state(graph, next);
        if (!evaluator_read(measures, state, recipe.view)) return false;
        int64_t value = evaluator_measure(measures, recipe.kind, state, child->estimate);
        int level = novelty_record(novelty, (uint64_t)value * MOST_WIDTH_SEARCHES + self->number,
                                   &measures->atoms);
        if (!level || !model_ok(graph->ctx) ||
            !queue_push(&self->open,
                        (queue_key){novelty_rank(level, value), recipe.dives ? 0 : child->length},
                        next))
            return false;
        if (self->nearest && value >= self->least) continue;
        self->records += self->nearest != 0;
        self->least = value;
        self->nearest = next;
    }
    return true;
}
