#include "search/puzzle/neighbourhood.h"

#include <assert.h>

enum { PASSED_AT_ONCE = 64 };

static bool reach(neighbourhood_search *self, search_graph *graph, uint32_t id)
{
    graph_node *node = graph_node_at(graph, id);
    if (node->visit == self->visit || node_is_end(node)) return true;
    node->visit = self->visit;
    return column_push_id(&self->reached, id);
}

bool neighbourhood_start(neighbourhood_search *self, uint32_t size, search_graph *graph)
{
    assert(graph->goal != NO_STATE);
    neighbourhood_free(self);
    *self = (neighbourhood_search){.visit = ++graph->visits};
    column_init(&self->reached, graph->ctx->memory, sizeof(uint32_t));
    for (uint32_t id = graph->goal; id != NO_STATE; id = graph_node_at(graph, id)->parent)
        if (!reach(self, graph, id)) return false;
    self->limit = (size_t)MIN((uint64_t)self->reached.count * size, (uint64_t)UINT32_MAX);
    return true;
}

void neighbourhood_free(neighbourhood_search *self)
{
    column_clear(&self->reached);
}

bool neighbourhood_step(neighbourhood_search *self, search_graph *graph)
{
    for (int passed = 0; passed < PASSED_AT_ONCE && !neighbourhood_is_done(self); passed++) {
        const uint32_t id = COLUMN_AT(&self->reached, uint32_t, self->next++);
        const graph_node *node = graph_node_at(graph, id);
        const bool is_new = node->kind == NODE_OPEN;
        if (!search_graph_expand(graph, id)) return false;
        for (uint32_t i = 0; i < node->edge_count; i++)
            if (!reach(self, graph, graph_child(graph, node, i))) return false;
        if (is_new) break;
    }
    return true;
}
