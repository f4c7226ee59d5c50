#include "search/puzzle/search_tree.h"

bool trail_restart(trail *met, const solver *owner)
{
    trail_free(met);
    column_init(&met->parents, owner->ctx->memory, sizeof(uint32_t));
    return store_init(&met->seen, owner->ctx, owner->options->store) &&
           store_add_root(&met->seen, owner->root, true) && column_push_id(&met->parents, NO_STATE);
}

void trail_free(trail *met)
{
    store_free(&met->seen);
    column_clear(&met->parents);
}

/* The ids from the root's child to `goal`. */
static bool trace(const trail *met, uint32_t goal, id_list *ids)
{
    size_t length = 0;
    for (uint32_t id = goal; id != 0; id = *trail_parent(met, id)) length++;
    if (!LIST_RESIZE(met->parents.memory, ids, length)) return false;
    for (uint32_t id = goal; length > 0; id = *trail_parent(met, id)) ids->items[--length] = id;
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
static bool replay(const trail *met, const moves *rest, search_result *way, moves *successors,
                   void *walker)
{
    model_context *ctx = successors->ctx;
    size_t stored = way->plan.count;
    size_t length = stored + rest->out.count;
    if (!LIST_RESIZE(ctx->memory, &way->plan, length)) return false;
    for (size_t i = 0; i < length; i++) {
        const void *target = i < stored ? store_state(&met->seen, way->plan.items[i])
                                        : moves_state(rest, length - 1 - i);
        if (!moves_of(successors, walker)) return false;
        size_t index = cheapest_move_to(successors, target);
        if (index == successors->out.count) return model_refuse_change(ctx);
        way->plan.items[i] = successors->out.items[index].move;
        way->result.cost += model_cost(ctx, &successors->out.items[index]);
        if (!model_check_cost(ctx, way->result.cost)) return false;
        state_copy(ctx, walker, moves_state(successors, index));
    }
    way->result.moves_left = (int64_t)way->plan.count;
    return model_ok(ctx);
}

bool trail_publish(const trail *met, solver *owner, uint32_t goal)
{
    return trail_publish_beyond(met, owner, goal, &(moves){0});
}

bool trail_publish_beyond(const trail *met, solver *owner, uint32_t last, const moves *rest)
{
    model_context *ctx = owner->ctx;
    search_result way = {.result.verdict = FERRY_SOLVABLE, .whole_plan = true};
    moves successors;
    moves_init(&successors, ctx);
    void *walker = state_new(ctx);
    bool ok = walker && state_load(ctx, walker, owner->root) && trace(met, last, &way.plan) &&
              replay(met, rest, &way, &successors, walker);
    if (ok) result_swap(owner->found, &way);
    result_free(&way, ctx->memory);
    state_free(ctx, walker);
    moves_free(&successors);
    return ok;
}
