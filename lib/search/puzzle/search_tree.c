#include "search/puzzle/search_tree.h"

bool search_tree_restart(search_tree *tree, const solver *owner)
{
    search_tree_free(tree);
    column_init(&tree->parents, owner->ctx->memory, sizeof(uint32_t));
    return store_init(&tree->seen, owner->ctx, owner->options->store) &&
           store_add_root(&tree->seen, owner->root, true) &&
           column_push_id(&tree->parents, NO_STATE);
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

/* The cheapest move to a state that `target` stands for; the count if there is none. */
static size_t cheapest_move_to(const moves *successors, const void *target)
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

/* Turns the ids in the plan, and then the states in `rest`, into moves, and adds up their cost. */
static bool replay(const search_tree *tree, const moves *rest, search_result *path,
                   moves *successors, void *walker)
{
    model_context *ctx = successors->ctx;
    size_t stored = path->plan.count;
    size_t length = stored + rest->out.count;
    if (!LIST_RESIZE(ctx->memory, &path->plan, length)) return false;
    for (size_t i = 0; i < length; i++) {
        const void *target = i < stored ? store_state(&tree->seen, path->plan.items[i])
                                        : moves_state(rest, length - 1 - i);
        if (!moves_of(successors, walker)) return false;
        size_t index = cheapest_move_to(successors, target);
        if (index == successors->out.count) return model_refuse_change(ctx);
        path->plan.items[i] = successors->out.items[index].move;
        path->result.cost += model_cost(ctx, &successors->out.items[index]);
        if (!model_check_cost(ctx, path->result.cost)) return false;
        state_copy(ctx, walker, moves_state(successors, index));
    }
    path->result.moves_left = (int64_t)path->plan.count;
    return model_ok(ctx);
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
    bool ok = walker && state_load(ctx, walker, owner->root) && trace(tree, last, &path.plan) &&
              replay(tree, rest, &path, &successors, walker);
    if (ok) result_swap(owner->found, &path);
    result_free(&path, ctx->memory);
    state_free(ctx, walker);
    moves_free(&successors);
    return ok;
}
