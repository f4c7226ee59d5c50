#include "search/puzzle/search_tree.h"

bool search_tree_restart(search_tree *tree, const solver *owner, const void *root)
{
    search_tree_free(tree);
    column_init(&tree->parents, owner->ctx->memory, sizeof(uint32_t));
    return store_init(&tree->seen, owner->ctx, owner->options->store) &&
           store_add_root(&tree->seen, root, true) && column_push_id(&tree->parents, NO_STATE);
}

void search_tree_free(search_tree *tree)
{
    store_free(&tree->seen);
    column_clear(&tree->parents);
}

/* The ids from the root's child to `goal`. */
static bool trace(const search_tree *tree, uint32_t goal, id_list *ids)
{
    size_t length = 0;
    for (uint32_t id = goal; id != 0; id = *search_tree_parent(tree, id)) length++;
    if (!LIST_RESIZE(tree->parents.memory, ids, length)) return false;
    for (uint32_t id = goal; length > 0; id = *search_tree_parent(tree, id))
        ids->items[--length] = id;
    return true;
}

size_t cheapest_move_to(const moves *successors, const void *target)
{
    model_context *ctx = successors->ctx;
    const ferry_successor *items = successors->out.items;
    size_t count = successors->out.count;
    size_t best = count;
    for (size_t i = 0; i < count; i++)
        if ((best == count || items[i].weight < items[best].weight) &&
            states_equal(ctx, model_representative(ctx, moves_state(successors, i)), target))
            best = i;
    return best;
}

bool plan_extend(search_result *plan, moves *successors, void *walker, const void *target)
{
    model_context *ctx = successors->ctx;
    if (!moves_of(successors, walker)) return false;
    size_t index = cheapest_move_to(successors, target);
    if (index == successors->out.count) return model_refuse_change(ctx);
    state_copy(ctx, walker, moves_state(successors, index));
    plan->result.cost += model_cost(ctx, &successors->out.items[index]);
    plan->result.moves_left++;
    return model_check_cost(ctx, plan->result.cost) && model_ok(ctx) &&
           LIST_PUSH(ctx->memory, &plan->plan, successors->out.items[index].move);
}

bool moves_append(moves *path, const void *state)
{
    path->first = path->out.count; /* a path may be longer than any state's list of moves */
    ferry_emit_call(&path->out, 0, 0, state, state_length(path->ctx, state));
    return model_ok(path->ctx);
}

bool search_tree_publish(const search_tree *tree, solver *owner, uint32_t goal)
{
    return search_tree_publish_beyond(tree, owner, goal, &(moves){0});
}

bool search_tree_publish_beyond(const search_tree *tree, solver *owner, uint32_t last,
                                const moves *rest)
{
    model_context *ctx = owner->ctx;
    search_result path = {.result.verdict = FERRY_SOLVABLE, .whole_plan = true};
    moves successors;
    moves_init(&successors, ctx);
    void *walker = state_new(ctx);
    id_list ids = {0};
    bool ok = walker && state_load(ctx, walker, owner->root) && trace(tree, last, &ids);
    for (size_t i = 0; ok && i < ids.count; i++)
        ok = plan_extend(&path, &successors, walker, store_state(&tree->seen, ids.items[i]));
    for (size_t i = 0; ok && i < rest->out.count; i++)
        ok = plan_extend(&path, &successors, walker, moves_state(rest, i));
    if (ok) result_swap(owner->found, &path);
    result_free(&path, ctx->memory);
    LIST_FREE(ctx->memory, &ids);
    state_free(ctx, walker);
    moves_free(&successors);
    return ok;
}
