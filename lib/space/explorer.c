#include "space/explorer.h"

#include "space/explorer_chunk.h"

enum {
    BATCH_SUCCESSORS = 256, /* enough lookups to overlap, and few enough to stay in the cache */
    SMALL_BITMAP = 16 << 20
};

static bool prefers_bitmap(const model_context *ctx, const ferry_space_options *options)
{
    if (!ctx->model.rank || (options->flags & FERRY_SPACE_SOLVE)) return false;
    if (options->store != FERRY_STORE_AUTO) return options->store == FERRY_STORE_RANKED;
    uint64_t bytes = ctx->model.rank_count / 8;
    if (bytes > ctx->memory->cap / 2) return false;
    /* A few states, scattered over a large bitmap, would take a page each. */
    return bytes <= (options->flags & FERRY_SPACE_LIMIT_DEPTH ? SMALL_BITMAP : UINT32_MAX);
}

/* Marks up to BATCH_SUCCESSORS states. All are ranked first, so that their cache misses overlap. */
SPECIALISED bool mark_some(space_explorer *explorer, const moves *successors, size_t first,
                           size_t count, size_t size)
{
    uint8_t *bytes[BATCH_SUCCESSORS];
    uint8_t bits[BATCH_SUCCESSORS];
    for (size_t i = 0; i < count; i++) {
        uint64_t rank = model_rank(explorer->ctx, moves_state(successors, first + i));
        bytes[i] = sparse_at(&explorer->bitmap, rank / 8);
        if (!bytes[i]) return false;
        bits[i] = (uint8_t)(1U << rank % 8);
        PREFETCH(bytes[i]);
    }
    for (size_t i = 0; i < count; i++) {
        if (*bytes[i] & bits[i]) continue;
        *bytes[i] |= bits[i];
        if (!states_push(&explorer->layers[1], moves_state(successors, first + i), size))
            return false;
    }
    return model_ok(explorer->ctx);
}

SPECIALISED bool mark_in_bitmap(space_explorer *explorer, const moves *successors, size_t size)
{
    size_t count = successors->out.count;
    for (size_t first = 0; first < count; first += BATCH_SUCCESSORS)
        if (!mark_some(explorer, successors, first, MIN(count - first, BATCH_SUCCESSORS), size))
            return false;
    return true;
}

/* How many states of the next layer have been found. */
static size_t next_layer_size(const space_explorer *explorer)
{
    if (explorer->use_bitmap) return explorer->layers[1].items.count;
    return store_count(&explorer->seen) - explorer->layer_end;
}

static void enter_next_layer(space_explorer *explorer)
{
    explorer->explored = next_layer_size(explorer) == 0;
    if (!explorer->use_bitmap) {
        explorer->layer_end = store_count(&explorer->seen);
        return;
    }
    states_clear(&explorer->layers[0]);
    state_list emptied = explorer->layers[0];
    explorer->layers[0] = explorer->layers[1];
    explorer->layers[1] = emptied;
    explorer->next = 0;
    explorer->layer_end = explorer->layers[0].items.count;
}

static bool count_new_states(space_explorer *explorer, size_t depth)
{
    size_t found = next_layer_size(explorer);
    if (found == 0) return true;
    if (explorer->depths.count == depth && !LIST_PUSH(explorer->ctx->memory, &explorer->depths, 0))
        return false;
    explorer->census.states += found - explorer->depths.items[depth];
    explorer->depths.items[depth] = found;
    explorer->census.depths = explorer->depths.items;
    explorer->census.depth_count = (uint32_t)explorer->depths.count;
    return true;
}

static bool add_root(space_explorer *explorer)
{
    model_context *ctx = explorer->ctx;
    moves *root = &explorer->work.successors;
    if (!moves_hold(root, explorer->options.start, explorer_has(explorer, FERRY_SPACE_SYMMETRY)))
        return false;
    if (explorer->use_bitmap)
        return sparse_init(&explorer->bitmap, ctx->memory, ctx->model.rank_count / 8 + 1) &&
               mark_in_bitmap(explorer, root, ctx->fixed_size);
    return store_init(&explorer->seen, ctx, explorer->options.store) &&
           store_add_all(&explorer->seen, root) &&
           (!explorer_has(explorer, FERRY_SPACE_SOLVE) || graph_add_node(&explorer->graph, 0));
}

bool explorer_open(space_explorer *explorer, model_context *ctx, const ferry_space_options *options)
{
    *explorer = (space_explorer){.ctx = ctx, .options = *options};
    explorer->use_bitmap = prefers_bitmap(ctx, options);
    moves_init(&explorer->work.successors, ctx);
    states_init(&explorer->layers[0], ctx);
    states_init(&explorer->layers[1], ctx);
    graph_init(&explorer->graph, ctx);
    if (!add_root(explorer) || !count_new_states(explorer, 0)) return false;
    enter_next_layer(explorer);
    return true;
}

void explorer_close(space_explorer *explorer)
{
    if (!explorer->ctx) return;
    chunk_free(explorer);
    moves_free(&explorer->work.successors);
    store_free(&explorer->seen);
    sparse_free(&explorer->bitmap);
    states_clear(&explorer->layers[0]);
    states_clear(&explorer->layers[1]);
    LIST_FREE(explorer->ctx->memory, &explorer->depths);
    graph_free(&explorer->graph);
    explorer->ctx = NULL;
}

bool explorer_expand(const space_explorer *explorer, batch *work, size_t first, size_t most,
                     size_t enough)
{
    moves *successors = &work->successors;
    const state_list *layer = explorer_layer(explorer);
    bool past_goal = explorer_has(explorer, FERRY_SPACE_PAST_GOAL);
    bool at_limit = explorer_has(explorer, FERRY_SPACE_LIMIT_DEPTH) &&
                    explorer->depth == explorer->options.depth;
    moves_clear(successors);
    size_t i = 0;
    for (; i < most && successors->out.count < enough; i++) {
        const void *state = states_at(layer, first + i);
        ferry_turn turn = model_turn(successors->ctx, state);
        bool goes_on = !turn_is_end(turn) || (past_goal && turn == FERRY_END_SOLVED);
        if (goes_on && !moves_add(successors, state)) return false;
        work->cut[i] = at_limit && successors->out.count > 0;
        if (at_limit) moves_clear(successors);
        work->turns[i] = (uint8_t)turn;
        work->ends[i] = (uint32_t)successors->out.count;
    }
    work->count = i;
    return model_ok(successors->ctx) &&
           (!explorer_has(explorer, FERRY_SPACE_SYMMETRY) || moves_make_canonical(successors));
}

static void tally(ferry_census *census, const batch *work)
{
    census->moves += work->successors.out.count;
    for (size_t i = 0; i < work->count; i++) {
        census->cut += work->cut[i];
        if (!turn_is_end(work->turns[i])) continue;
        census->solved += work->turns[i] == FERRY_END_SOLVED;
        census->lost += work->turns[i] == FERRY_END_LOST;
        census->over += work->turns[i] == FERRY_END_OVER;
    }
}

static bool extend_graph(space_explorer *explorer, const batch *work, const uint32_t *ids)
{
    state_graph *graph = &explorer->graph;
    while (graph->nodes.count < store_count(&explorer->seen))
        if (!graph_add_node(graph, explorer->depth + 1)) return false;
    size_t move = 0;
    for (size_t i = 0; i < work->count; i++) {
        uint32_t id = (uint32_t)(explorer->next + i);
        if (!graph_describe(graph, id, store_state(&explorer->seen, id), work->turns[i],
                            work->cut[i]))
            return false;
        for (; move < work->ends[i]; move++)
            if (!graph_add_link(graph, id, ids[move], &work->successors.out.items[move]))
                return false;
    }
    return true;
}

bool explorer_record(space_explorer *explorer, const batch *work, const uint32_t *ids,
                     step_budget *budget)
{
    bool keeps_moves = ids && explorer_has(explorer, FERRY_SPACE_SOLVE); /* a bitmap gives no ids */
    if ((keeps_moves && !extend_graph(explorer, work, ids)) ||
        !count_new_states(explorer, explorer->depth + 1))
        return false;
    tally(&explorer->census, work);
    budget->spent += work->count;
    explorer->next += work->count;
    return true;
}

static bool explore_batch(space_explorer *explorer, size_t most, step_budget *budget)
{
    batch *work = &explorer->work;
    if (!explorer_expand(explorer, work, explorer->next, most, BATCH_SUCCESSORS)) return false;
    if (explorer->use_bitmap)
        return WITH_STATE_SIZE(explorer->ctx->fixed_size, mark_in_bitmap, explorer,
                               &work->successors) &&
               explorer_record(explorer, work, NULL, budget);
    const uint32_t *ids = store_add_all(&explorer->seen, &work->successors);
    return ids && explorer_record(explorer, work, ids, budget);
}

bool explorer_step(space_explorer *explorer, step_budget *budget)
{
    while (!explorer->explored) {
        size_t granted =
            budget_available(budget, MIN(explorer->layer_end - explorer->next, BATCH_STATES));
        if (granted == 0) return true;
        size_t shared = chunk_size(explorer, budget);
        if (!(shared ? chunk_explore(explorer, shared, budget)
                     : explore_batch(explorer, granted, budget)))
            return false;
        if (explorer->next < explorer->layer_end) continue;
        enter_next_layer(explorer);
        explorer->depth++;
    }
    chunk_free(explorer);
    explorer->census.complete = explorer->census.cut == 0;
    return graph_solve_step(&explorer->graph, budget);
}
