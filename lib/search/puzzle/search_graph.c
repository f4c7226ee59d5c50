#include "search/puzzle/search_graph.h"

#include "search/puzzle/declarations.h"

#include <assert.h>

enum { SETTLED_AT_ONCE = 64 };

static bool add_node(search_graph *graph, const void *state)
{
    graph_node *fresh = column_push(&graph->nodes);
    if (!fresh) return false;
    *fresh = (graph_node){.cost = INT64_MAX, .parent = NO_STATE};
    ferry_turn turn = model_turn(graph->ctx, state);
    if (!turn_is_end(turn)) fresh->estimate = model_own_estimate(graph->ctx, state);
    if (turn == FERRY_END_SOLVED) fresh->kind = NODE_GOAL;
    if (turn == FERRY_END_LOST || fresh->estimate < 0) fresh->kind = NODE_DEAD_END;
    return model_ok(graph->ctx);
}

/* Gives the ids of the states in the buffer, with a node for each. */
static const uint32_t *add_successors(search_graph *graph)
{
    const moves *successors = &graph->successors;
    if (!moves_make_canonical(&graph->successors)) return NULL;
    const uint32_t *ids = store_add_all(&graph->states, successors);
    for (size_t i = 0; ids && i < successors->out.count; i++)
        if (ids[i] == graph->nodes.count && !add_node(graph, moves_state(successors, i)))
            return NULL;
    return ids;
}

bool search_graph_restart(search_graph *graph, model_context *ctx, const void *root,
                          bool uses_candidates)
{
    search_graph_free(graph);
    *graph = (search_graph){.ctx = ctx, .uses_candidates = uses_candidates, .goal = NO_STATE};
    column_init(&graph->nodes, ctx->memory, sizeof(graph_node));
    column_init(&graph->edges, ctx->memory, sizeof(graph_edge));
    queue_init(&graph->lowered, ctx->memory);
    moves_init(&graph->successors, ctx);
    if (!store_init(&graph->states, ctx, FERRY_STORE_HASHED) ||
        !moves_hold(&graph->successors, root, false) || !add_successors(graph))
        return false;
    graph_node_at(graph, 0)->cost = 0;
    return true;
}

void search_graph_free(search_graph *graph)
{
    store_free(&graph->states);
    column_clear(&graph->nodes);
    column_clear(&graph->edges);
    queue_clear(&graph->lowered);
    moves_free(&graph->successors);
}

static bool relax(search_graph *graph, uint32_t from, graph_edge edge)
{
    const graph_node *parent = graph_node_at(graph, from);
    graph_node *child = graph_node_at(graph, edge.to);
    assert(parent->cost <= MAX_COST);
    queue_key offer = {parent->cost + edge.cost, parent->length + 1};
    if (child->kind == NODE_DEAD_END || !queue_key_less(offer, node_key(child))) return true;
    if (!model_check_cost(graph->ctx, offer.major)) return false;
    child->cost = offer.major;
    child->length = parent->length + 1;
    child->parent = from;
    if (child->kind == NODE_GOAL &&
        (graph->goal == NO_STATE ||
         queue_key_less(offer, node_key(graph_node_at(graph, graph->goal)))))
        graph->goal = edge.to;
    return child->kind != NODE_EXPANDED || queue_push(&graph->lowered, offer, edge.to);
}

bool search_graph_expand(search_graph *graph, uint32_t id)
{
    model_context *ctx = graph->ctx;
    moves *successors = &graph->successors;
    graph_node *node = graph_node_at(graph, id);
    if (node->kind != NODE_OPEN) return true;
    const void *state = graph_state(graph, id);
    expand_callback *expand = graph->uses_candidates ? ctx->model.candidates : ctx->model.expand;
    if (graph->uses_candidates && is_sampled(graph->expansions) && !check_candidates(ctx, state))
        return false;
    graph->expansions++;
    moves_clear(successors);
    const uint32_t *ids = moves_add_by(successors, expand, state) ? add_successors(graph) : NULL;
    if (!ids) return false;
    if (graph->edges.count > UINT32_MAX - FERRY_MAX_MOVES) return false;
    node->kind = NODE_EXPANDED;
    node->first_edge = (uint32_t)graph->edges.count;
    for (size_t i = 0; i < successors->out.count; i++) {
        if (graph_node_at(graph, ids[i])->kind == NODE_DEAD_END) continue;
        graph_edge *edge = column_push(&graph->edges);
        if (!edge) return false;
        *edge = (graph_edge){model_cost(ctx, &successors->out.items[i]), ids[i]};
        node->edge_count++;
        if (!relax(graph, id, *edge)) return false;
    }
    return model_ok(ctx);
}

uint32_t search_graph_add_step(search_graph *graph, uint32_t from, const void *state, int64_t cost)
{
    const uint32_t *id =
        moves_hold(&graph->successors, state, false) ? add_successors(graph) : NULL;
    return id && relax(graph, from, (graph_edge){cost, *id}) ? *id : NO_STATE;
}

bool search_graph_settle(search_graph *graph)
{
    for (int done = 0; done < SETTLED_AT_ONCE && !graph_is_settled(graph); done++) {
        queue_key key = queue_least(&graph->lowered);
        uint32_t id = queue_pop(&graph->lowered);
        const graph_node *node = graph_node_at(graph, id);
        if (queue_key_less(node_key(node), key)) continue;
        for (uint32_t i = 0; i < node->edge_count; i++)
            if (!relax(graph, id, COLUMN_AT(&graph->edges, graph_edge, node->first_edge + i)))
                return false;
    }
    return true;
}

bool search_graph_trace(const search_graph *graph, uint32_t last, id_list *path)
{
    path->count = 0;
    for (uint32_t id = last; id != 0; id = graph_node_at(graph, id)->parent) {
        assert(path->count < graph->nodes.count);
        if (!LIST_PUSH(graph->ctx->memory, path, id)) return false;
    }
    return true;
}
