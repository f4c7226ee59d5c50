#include "design/level_graph.h"

static bool add_new_nodes(level_graph *graph)
{
    while (graph->nodes.count < store_count(&graph->seen)) {
        const void *state = store_state(&graph->seen, (uint32_t)graph->nodes.count);
        const ferry_turn turn = model_turn(graph->ctx, state);
        level_node *node = column_push(&graph->nodes);
        if (!node) return false;
        *node = (level_node){.depth = NO_DEPTH,
                             .turn = (unsigned)turn & 7U,
                             .expanded = turn_is_end(turn),
                             .odd_pass = graph->odd_pass,
                             .fate = turn_is_end(turn) ? 0 : FATE_UNSEEN};
        if (turn == FERRY_END_SOLVED) node->fate = FATE_GOAL;
    }
    return model_ok(graph->ctx);
}

static bool discover(level_graph *graph, uint32_t id, uint32_t depth)
{
    level_node *node = level_at(graph, id);
    if (node->depth != NO_DEPTH) return true;
    node->depth = depth;
    if (node->turn == FERRY_END_SOLVED) graph->goal_depth = MIN(graph->goal_depth, depth);
    if (depth == graph->depths.count && !LIST_PUSH(graph->ctx->memory, &graph->depths, 0))
        return false;
    graph->depths.items[depth]++;
    graph->census.depths = graph->depths.items;
    graph->census.depth_count = depth + 1;
    graph->census.states++;
    return column_push_id(&graph->order, id);
}

bool level_graph_open(level_graph *graph, model_context *ctx, const void *start, bool merge)
{
    *graph =
        (level_graph){.ctx = ctx, .merged = merge && ctx->model.canonical, .goal_depth = NO_DEPTH};
    moves_init(&graph->successors, ctx);
    column_init(&graph->nodes, ctx->memory, sizeof(level_node));
    column_init(&graph->targets, ctx->memory, sizeof(uint32_t));
    column_init(&graph->costs, ctx->memory, sizeof(int64_t));
    column_init(&graph->order, ctx->memory, sizeof(uint32_t));
    return store_init(&graph->seen, ctx, FERRY_STORE_HASHED) &&
           store_add_root(&graph->seen, start, graph->merged) && add_new_nodes(graph) &&
           discover(graph, 0, 0);
}

void level_graph_close(level_graph *graph)
{
    if (!graph->ctx) return;
    store_free(&graph->seen);
    moves_free(&graph->successors);
    column_clear(&graph->nodes);
    column_clear(&graph->targets);
    column_clear(&graph->costs);
    column_clear(&graph->order);
    LIST_FREE(graph->ctx->memory, &graph->depths);
    graph->ctx = NULL;
}

static bool add_edge(level_graph *graph, uint32_t to, const ferry_successor *move)
{
    if (graph->targets.count == UINT32_MAX) return heap_refuse(graph->ctx->memory, HEAP_TOO_LARGE);
    if (!column_push_id(&graph->targets, to)) return false;
    if (model_declares(graph->ctx, FERRY_MODEL_UNIT_COST)) return true;
    int64_t *cost = column_push(&graph->costs);
    if (cost) *cost = model_cost(graph->ctx, move);
    return cost != NULL;
}

bool level_graph_expand(level_graph *graph, uint32_t id)
{
    level_node *node = level_at(graph, id);
    if (node->expanded) return true;
    level_graph_spend_node(graph);
    moves *successors = &graph->successors;
    const void *state = store_state(&graph->seen, id);
    if (!moves_of(successors, state) || (graph->merged && !moves_make_canonical(successors)))
        return false;
    const uint32_t *ids = store_add_all(&graph->seen, successors);
    if (!ids || !add_new_nodes(graph)) return false;
    node->first_edge = (uint32_t)graph->targets.count;
    for (size_t i = 0; i < successors->out.count; i++)
        if (!add_edge(graph, ids[i], &successors->out.items[i])) return false;
    node->edge_count = (uint16_t)successors->out.count;
    node->hopeless = model_own_estimate(graph->ctx, state) < 0;
    node->expanded = true;
    return model_ok(graph->ctx);
}

bool level_graph_grow(level_graph *graph)
{
    const uint32_t id = level_graph_frontier(graph);
    if (!level_graph_expand(graph, id)) return false;
    const level_node *node = level_at(graph, id);
    for (uint32_t edge = 0; edge < node->edge_count; edge++)
        if (!discover(graph, level_target(graph, node, edge), node->depth + 1)) return false;
    graph->searched++;
    graph->census.moves += node->edge_count;
    graph->census.solved += node->turn == FERRY_END_SOLVED;
    graph->census.lost += node->turn == FERRY_END_LOST;
    return true;
}

/* ---- As a model ---- */

static uint32_t id_in(const void *state)
{
    uint32_t id = 0;
    memcpy(&id, state, sizeof id);
    return id;
}

static void start_at_root(ferry_context *context, void *state)
{
    (void)context, (void)state;
}

static ferry_turn read_turn(ferry_context *context, const void *state)
{
    return (ferry_turn)level_at(context->data, id_in(state))->turn;
}

static void read_edges(ferry_context *context, const void *state, ferry_moves *out)
{
    const level_graph *graph = context->data;
    const level_node *node = level_at(graph, id_in(state));
    for (uint32_t edge = 0; edge < node->edge_count; edge++) {
        const uint32_t to = level_target(graph, node, edge);
        ferry_emit(out, edge, level_cost(graph, node, edge), &to, sizeof to);
    }
}

ferry_model level_graph_as_model(const level_graph *graph)
{
    assert(level_graph_is_whole(graph));
    return (ferry_model){.size = sizeof(ferry_model),
                         .flags = graph->ctx->model.flags & FERRY_MODEL_UNIT_COST,
                         .state_size = sizeof(uint32_t),
                         .data = graph,
                         .start = start_at_root,
                         .status = read_turn,
                         .expand = read_edges,
                         .cost_scale = graph->ctx->model.cost_scale};
}

const void *level_graph_state(const level_graph *graph, const void *stand_in)
{
    return store_state(&graph->seen, id_in(stand_in));
}
