#include "trace/tree.h"

bool tree_open(trace_tree *tree, model_context *ctx, const ferry_trace_options *options)
{
    *tree = (trace_tree){.ctx = ctx,
                         .options = *options,
                         .totals = {.size = sizeof tree->totals, .solver = options->solver}};
    moves_init(&tree->successors, ctx);
    column_init(&tree->nodes, ctx->memory, sizeof(ferry_trace_node));
    column_init(&tree->steps, ctx->memory, sizeof(ferry_trace_step));
    column_init(&tree->updates, ctx->memory, sizeof(ferry_trace_update));
    return store_init(&tree->states, ctx, FERRY_STORE_HASHED);
}

void tree_close(trace_tree *tree)
{
    if (!tree->ctx) return;
    store_free(&tree->states);
    moves_free(&tree->successors);
    column_clear(&tree->nodes);
    column_clear(&tree->steps);
    column_clear(&tree->updates);
    LIST_FREE(tree->ctx->memory, &tree->plan);
}

/* Adds a node for each of `successors`. Under symmetry a node keeps its own state, so that the
 * moves along a path can be played, and takes its `state_id` from the representative. */
static bool add_nodes(trace_tree *tree, uint32_t parent, uint32_t depth)
{
    model_context *ctx = tree->ctx;
    moves *successors = &tree->successors;
    const uint32_t first = (uint32_t)tree->nodes.count;
    if (successors->out.count >= FERRY_NO_NODE - first)
        return heap_refuse(ctx->memory, HEAP_TOO_LARGE);
    const uint32_t *ids = store_add_all(&tree->states, successors);
    if (!ids) return false;
    for (uint32_t i = 0; i < successors->out.count; i++) {
        ferry_trace_node *node = column_push(&tree->nodes);
        if (!node) return false;
        *node = (ferry_trace_node){.state = store_state(&tree->states, ids[i]),
                                   .state_id = ids[i],
                                   .parent = parent,
                                   .move = successors->out.items[i].move,
                                   .depth = depth,
                                   .g = NAN,
                                   .h = NAN,
                                   .f = NAN};
        node->turn = model_turn(ctx, node->state);
    }
    if (!tree_has_flag(tree, FERRY_TRACE_SYMMETRY)) return model_ok(ctx);
    ids = moves_make_canonical(successors) ? store_add_all(&tree->states, successors) : NULL;
    if (!ids) return false;
    for (uint32_t i = 0; i < successors->out.count; i++)
        tree_node(tree, first + i)->state_id = ids[i];
    return model_ok(ctx);
}

bool tree_add_root(trace_tree *tree)
{
    return moves_hold(&tree->successors, tree->options.start, false) &&
           add_nodes(tree, FERRY_NO_NODE, 0);
}

bool tree_expand(trace_tree *tree, uint32_t id)
{
    ferry_trace_node *node = tree_node(tree, id);
    const uint32_t first = (uint32_t)tree->nodes.count;
    if (!moves_of(&tree->successors, node->state) || !add_nodes(tree, id, node->depth + 1))
        return false;
    node->fate = FERRY_FATE_EXPANDED;
    node->first_child = first;
    node->child_count = (uint32_t)tree->successors.out.count;
    tree->totals.expanded++;
    return true;
}

void tree_forget_from(trace_tree *tree, uint32_t first)
{
    assert(first <= tree->nodes.count);
    if (tree_has_flag(tree, FERRY_TRACE_TOTALS_ONLY)) tree->nodes.count = first;
}

static ferry_trace_step *current_step(const trace_tree *tree)
{
    return &COLUMN_AT(&tree->steps, ferry_trace_step, tree->steps.count - 1);
}

bool tree_visit(trace_tree *tree, uint32_t id, uint32_t root, double limit)
{
    tree->totals.visited++;
    if (tree_has_flag(tree, FERRY_TRACE_TOTALS_ONLY)) return true;
    ferry_trace_step *step = column_push(&tree->steps);
    if (!step) return false;
    *step = (ferry_trace_step){
        .node = id, .root = root, .first_update = (uint32_t)tree->updates.count, .limit = limit};
    tree_node(tree, id)->step = (uint32_t)tree->steps.count;
    return true;
}

bool tree_update(trace_tree *tree, const ferry_trace_update *update)
{
    if (tree_has_flag(tree, FERRY_TRACE_TOTALS_ONLY)) return true;
    ferry_trace_update *added = column_push(&tree->updates);
    if (!added) return false;
    *added = *update;
    current_step(tree)->update_count++;
    return true;
}

void tree_note_frontier(trace_tree *tree, uint32_t size)
{
    tree->totals.largest_frontier = MAX(tree->totals.largest_frontier, (uint64_t)MAX(size, 1U));
    if (tree->steps.count) current_step(tree)->frontier_size = size;
}

bool tree_stops_at(trace_tree *tree, const ferry_trace_node *node)
{
    const bool stops =
        tree_has_flag(tree, FERRY_TRACE_LIMIT_DEPTH) && node->depth >= tree->options.depth;
    if (stops) tree->totals.limited = true;
    return stops;
}

bool tree_closes_cycle(const trace_tree *tree, const ferry_trace_node *node)
{
    for (uint32_t id = node->parent; id != FERRY_NO_NODE; id = tree_node(tree, id)->parent)
        if (tree_node(tree, id)->state_id == node->state_id) return true;
    return false;
}
