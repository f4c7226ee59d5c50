#include "search/puzzle/dive.h"

#include <assert.h>

/* A key is the depth, negated, and the count of moves. A state is queued twice: with a count of 0,
 * so that it and its siblings are all expanded first, and then with its own. */
bool dive_step(width_search *self, search_graph *graph)
{
    assert(!width_is_done(self));
    const queue_key key = queue_least(&self->open);
    const uint32_t id = queue_pop(&self->open);
    if (!search_graph_expand(graph, id)) return false;
    const graph_node *node = graph_node_at(graph, id);
    if (key.minor == 0 && node->edge_count > 0)
        return queue_push(&self->open, (queue_key){key.major, node->edge_count}, id);
    for (uint32_t i = 0; i < node->edge_count; i++) {
        const uint32_t next = graph_child(graph, node, i);
        if (width_claim(self, graph_node_at(graph, next)) &&
            !queue_push(&self->open, (queue_key){key.major - 1, 0}, next))
            return false;
    }
    return true;
}
