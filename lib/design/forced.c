/* The dominators of the goal, or s-t articulation points, in linear time.
 * They all lie on any one solution. Scanning from each of its nodes in turn, through
 * nodes that are off it, a node is forced if nothing before it has led past it. */
#include "design/forced.h"

typedef struct mark {
    uint32_t parent; /* plus 1; 0 until the search for a solution gets here */
    uint32_t place;  /* in the path, plus 1; or SCANNED; or 0 */
} mark;

#define SCANNED UINT32_MAX

static mark *mark_of(forced_pass *pass, uint32_t id)
{
    return sparse_at(&pass->marks, (uint64_t)id * sizeof(mark));
}

bool forced_begin(forced_pass *pass, level_graph *graph)
{
    heap *memory = graph->ctx->memory;
    assert(level_at(graph, 0)->fate & FATE_GOAL);
    *pass = (forced_pass){.graph = graph};
    column_init(&pass->queue, memory, sizeof(uint32_t));
    if (!sparse_init(&pass->marks, memory, (uint64_t)graph->nodes.count * sizeof(mark)) ||
        !mark_of(pass, 0))
        return false;
    mark_of(pass, 0)->parent = 1;
    return column_push_id(&pass->queue, 0);
}

void forced_free(forced_pass *pass)
{
    if (!pass->graph) return;
    sparse_free(&pass->marks);
    column_clear(&pass->queue);
    LIST_FREE(pass->graph->ctx->memory, &pass->path);
    LIST_FREE(pass->graph->ctx->memory, &pass->proven);
}

static bool find_solution(forced_pass *pass)
{
    const level_graph *graph = pass->graph;
    const uint32_t id = COLUMN_AT(&pass->queue, uint32_t, pass->taken++);
    const level_node *node = level_at(graph, id);
    if (node->turn == FERRY_END_SOLVED) {
        pass->phase = FORCED_TRACING;
        return LIST_PUSH(graph->ctx->memory, &pass->path, id);
    }
    for (uint32_t edge = 0; edge < node->edge_count; edge++) {
        const uint32_t to = level_target(graph, node, edge);
        mark *next = mark_of(pass, to);
        if (!next) return false;
        if (next->parent || !(level_at(graph, to)->fate & FATE_GOAL)) continue;
        next->parent = id + 1;
        if (!column_push_id(&pass->queue, to)) return false;
    }
    return true;
}

static bool trace_solution(forced_pass *pass)
{
    const uint32_t id = LIST_LAST(&pass->path);
    mark *here = mark_of(pass, id);
    here->place = (uint32_t)pass->path.count;
    if (id != 0) return LIST_PUSH(pass->graph->ctx->memory, &pass->path, here->parent - 1);
    pass->place = pass->nearest = here->place - 1;
    pass->phase = FORCED_SCANNING;
    pass->queue.count = 1; /* which leaves the start */
    pass->taken = 0;
    return true;
}

static bool scan_node(forced_pass *pass)
{
    const level_graph *graph = pass->graph;
    const level_node *node = level_at(graph, COLUMN_AT(&pass->queue, uint32_t, pass->taken++));
    pass->may_bypass |= !node->expanded;
    if (node->turn == FERRY_END_SOLVED) pass->nearest = 0;
    for (uint32_t edge = 0; edge < node->edge_count; edge++) {
        const uint32_t to = level_target(graph, node, edge);
        mark *next = mark_of(pass, to);
        if (!next) return false;
        if (next->place) {
            pass->nearest = MIN(pass->nearest, next->place - 1);
        } else if (level_at(graph, to)->fate & (FATE_GOAL | FATE_UNSEEN)) {
            next->place = SCANNED;
            if (!column_push_id(&pass->queue, to)) return false;
        }
    }
    return true;
}

static bool scan(forced_pass *pass)
{
    if (pass->nearest == 0) {
        pass->phase = FORCED_DONE;
        return true;
    }
    if (pass->taken < pass->queue.count) return scan_node(pass);
    const uint32_t id = pass->path.items[--pass->place];
    const bool is_forced = pass->place == pass->nearest;
    pass->possible += is_forced;
    if (is_forced && !pass->may_bypass && !LIST_PUSH(pass->graph->ctx->memory, &pass->proven, id))
        return false;
    return column_push_id(&pass->queue, id);
}

bool forced_step(forced_pass *pass, step_budget *budget)
{
    static bool (*const advance[])(forced_pass *) = {find_solution, trace_solution, scan};
    while (pass->phase != FORCED_DONE && level_graph_tick(pass->graph, budget))
        if (!advance[pass->phase](pass)) return false;
    return true;
}
