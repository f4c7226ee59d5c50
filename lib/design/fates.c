/* Reachability over the condensation of the graph. The nodes of a strongly connected component all
 * lead to the same things, and Tarjan's search gives each component after those that it leads to.
 */
#include "design/fates.h"

static bool next_edge(const void *graph, uint32_t id, uint32_t *edge, uint32_t *target)
{
    const level_node *node = level_at(graph, id);
    if (*edge == node->edge_count) return false;
    *target = level_target(graph, node, (*edge)++);
    return true;
}

bool fates_begin(fate_pass *pass, level_graph *graph)
{
    heap *memory = graph->ctx->memory;
    *pass = (fate_pass){.graph = graph, .first_dead = NO_DEPTH, .first_doubtful = NO_DEPTH};
    if (!level_graph_is_whole(graph)) pass->first_doubtful = level_graph_known_depth(graph) + 1;
    graph->odd_pass = !graph->odd_pass;
    column_init(&pass->spans, memory, sizeof(component_span));
    column_init(&pass->members, memory, sizeof(uint32_t));
    return components_init(&pass->search, memory, graph, next_edge, graph->nodes.count);
}

void fates_free(fate_pass *pass)
{
    components_free(&pass->search);
    column_clear(&pass->spans);
    column_clear(&pass->members);
}

static void read_member(fate_pass *pass)
{
    const level_graph *graph = pass->graph;
    const level_node *node = level_at(graph, components_member(&pass->search, pass->read++));
    if (node->turn == FERRY_END_SOLVED) pass->fate |= FATE_GOAL;
    if (!node->expanded) pass->fate |= FATE_UNSEEN;
    pass->has_exit |= !node->expanded;
    pass->hopeless |= node->hopeless;
    for (uint32_t edge = 0; edge < node->edge_count; edge++) {
        const level_node *next = level_at(graph, level_target(graph, node, edge));
        const bool is_outside = next->odd_pass == graph->odd_pass;
        if (!is_outside || next->turn == FERRY_END_LOST) continue;
        pass->fate |= next->fate & (FATE_GOAL | FATE_UNSEEN | FATE_DEAD);
        pass->has_exit = true;
    }
}

static bool is_kept(const fate_pass *pass)
{
    return level_graph_is_whole(pass->graph) &&
           (pass->fate & (FATE_DEAD | FATE_STUCK)) == FATE_DEAD;
}

static bool settle_fate(fate_pass *pass)
{
    if (pass->hopeless && !(pass->fate & FATE_GOAL)) pass->fate = 0;
    if (!(pass->fate & (FATE_GOAL | FATE_UNSEEN)))
        pass->fate = pass->has_exit ? FATE_DEAD : FATE_DEAD | FATE_STUCK;
    if (!is_kept(pass)) return true;
    component_span *span = column_push(&pass->spans);
    if (span) *span = (component_span){(uint32_t)pass->members.count, (uint32_t)pass->search.size};
    return span != NULL;
}

static bool write_member(fate_pass *pass)
{
    if (pass->written == 0 && !settle_fate(pass)) return false;
    const uint32_t id = components_finish_member(&pass->search, pass->written++);
    level_node *node = level_at(pass->graph, id);
    node->fate = pass->fate;
    node->odd_pass = pass->graph->odd_pass;
    if (!(node->fate & FATE_GOAL) && node->turn != FERRY_END_LOST)
        pass->first_doubtful = MIN(pass->first_doubtful, node->depth);
    if (level_is_dead(node)) {
        pass->dead++;
        pass->first_dead = MIN(pass->first_dead, node->depth);
    }
    if (is_kept(pass) && !column_push_id(&pass->members, id)) return false;
    if (pass->search.size == 0) {
        pass->read = pass->written = 0;
        pass->fate = 0;
        pass->has_exit = pass->hopeless = false;
    }
    return true;
}

bool fates_step(fate_pass *pass, step_budget *budget)
{
    while (!fates_are_done(pass) && level_graph_tick(pass->graph, budget)) {
        if (pass->read < pass->search.size)
            read_member(pass);
        else if (!(pass->search.size ? write_member(pass) : components_advance(&pass->search)))
            return false;
    }
    return true;
}
