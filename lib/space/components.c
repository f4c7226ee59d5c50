#include "space/components.h"

#include "space/graph.h"

/* Nodes are ranked in the order in which they are entered. */
typedef struct visit {
    uint32_t id;
    uint32_t moves_seen;
    uint32_t earliest; /* the lowest rank that it is known to lead to */
    uint32_t open_before;
} visit;

void components_init(components *self, heap *memory)
{
    *self = (components){0};
    column_init(&self->path, memory, sizeof(visit));
    column_init(&self->open, memory, sizeof(uint32_t));
}

void components_free(components *self)
{
    column_clear(&self->path);
    column_clear(&self->open);
}

static visit *deepest(const components *self)
{
    return &COLUMN_AT(&self->path, visit, self->path.count - 1);
}

static bool enter(components *self, state_graph *graph, uint32_t id)
{
    graph_node *node = graph_at(graph, id);
    node->reached = true;
    node->plies = self->entered++;
    if (!column_push(&self->path)) return false;
    *deepest(self) =
        (visit){id, .earliest = node->plies, .open_before = (uint32_t)self->open.count};
    return true;
}

static bool leave(components *self, const state_graph *graph)
{
    visit left = *deepest(self);
    self->path.count--;
    if (!column_push_id(&self->open, left.id)) return false;
    if (left.earliest == graph_at(graph, left.id)->plies)
        self->size = self->open.count - left.open_before;
    else
        deepest(self)->earliest = MIN(deepest(self)->earliest, left.earliest);
    return true;
}

bool components_advance(components *self, state_graph *graph)
{
    if (self->path.count == 0) {
        uint32_t root = self->next_root++;
        return graph_at(graph, root)->reached || enter(self, graph, root);
    }
    visit *here = deepest(self);
    const graph_node *node = graph_at(graph, here->id);
    while (here->moves_seen < node->move_count) {
        uint32_t to = graph_target(graph, node, here->moves_seen++);
        const graph_node *next = graph_at(graph, to);
        if (!next->reached) return enter(self, graph, to);
        if (!next->settled) here->earliest = MIN(here->earliest, next->plies);
    }
    return leave(self, graph);
}
