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
SPECIALISED bool mark_some(explorer *scout, const moves *successors, size_t first, size_t count,
                           size_t size)
{
    uint8_t *bytes[BATCH_SUCCESSORS];
    uint8_t bits[BATCH_SUCCESSORS];
    for (size_t i = 0; i < count; i++) {
        uint64_t rank = model_rank(scout->ctx, moves_state(successors, first + i));
        bytes[i] = sparse_at(&scout->bitmap, rank / 8);
        if (!bytes[i]) return false;
        bits[i] = (uint8_t)(1U << rank % 8);
        PREFETCH(bytes[i]);
    }
    for (size_t i = 0; i < count; i++) {
        if (*bytes[i] & bits[i]) continue;
        *bytes[i] |= bits[i];
        if (!states_push(&scout->layers[1], moves_state(successors, first + i), size)) return false;
    }
    return model_ok(scout->ctx);
}

SPECIALISED bool mark_in_bitmap(explorer *scout, const moves *successors, size_t size)
{
    size_t count = successors->out.count;
    for (size_t first = 0; first < count; first += BATCH_SUCCESSORS)
        if (!mark_some(scout, successors, first, MIN(count - first, BATCH_SUCCESSORS), size))
            return false;
    return true;
}

/* How many states of the next layer have been found. */
static size_t next_layer_size(const explorer *scout)
{
    if (scout->use_bitmap) return scout->layers[1].items.count;
    return store_count(&scout->seen) - scout->layer_end;
}

static void enter_next_layer(explorer *scout)
{
    scout->explored = next_layer_size(scout) == 0;
    if (!scout->use_bitmap) {
        scout->layer_end = store_count(&scout->seen);
        return;
    }
    states_clear(&scout->layers[0]);
    state_list emptied = scout->layers[0];
    scout->layers[0] = scout->layers[1];
    scout->layers[1] = emptied;
    scout->next = 0;
    scout->layer_end = scout->layers[0].items.count;
}

static bool count_new_states(explorer *scout, size_t depth)
{
    size_t found = next_layer_size(scout);
    if (found == 0) return true;
    if (scout->depths.count == depth && !LIST_PUSH(scout->ctx->memory, &scout->depths, 0))
        return false;
    scout->census.states += found - scout->depths.items[depth];
    scout->depths.items[depth] = found;
    scout->census.depths = scout->depths.items;
    scout->census.depth_count = (uint32_t)scout->depths.count;
    return true;
}

static bool add_root(explorer *scout)
{
    model_context *ctx = scout->ctx;
    moves *root = &scout->work.successors;
    if (!moves_hold(root, scout->options.start, explorer_has(scout, FERRY_SPACE_SYMMETRY)))
        return false;
    if (scout->use_bitmap)
        return sparse_init(&scout->bitmap, ctx->memory, ctx->model.rank_count / 8 + 1) &&
               mark_in_bitmap(scout, root, ctx->fixed_size);
    return store_init(&scout->seen, ctx, scout->options.store) &&
           store_add_all(&scout->seen, root) &&
           (!explorer_has(scout, FERRY_SPACE_SOLVE) || graph_add_node(&scout->net, 0));
}

bool explorer_open(explorer *scout, model_context *ctx, const ferry_space_options *options)
{
    *scout = (explorer){.ctx = ctx, .options = *options};
    scout->use_bitmap = prefers_bitmap(ctx, options);
    moves_init(&scout->work.successors, ctx);
    states_init(&scout->layers[0], ctx);
    states_init(&scout->layers[1], ctx);
    graph_init(&scout->net, ctx);
    if (!add_root(scout) || !count_new_states(scout, 0)) return false;
    enter_next_layer(scout);
    return true;
}

void explorer_close(explorer *scout)
{
    if (!scout->ctx) return;
    chunk_free(scout);
    moves_free(&scout->work.successors);
    store_free(&scout->seen);
    sparse_free(&scout->bitmap);
    states_clear(&scout->layers[0]);
    states_clear(&scout->layers[1]);
    LIST_FREE(scout->ctx->memory, &scout->depths);
    graph_free(&scout->net);
    scout->ctx = NULL;
}

bool explorer_expand(const explorer *scout, batch *work, size_t first, size_t most, size_t enough)
{
    moves *successors = &work->successors;
    const state_list *layer = explorer_layer(scout);
    bool past_goal = explorer_has(scout, FERRY_SPACE_PAST_GOAL);
    bool at_limit =
        explorer_has(scout, FERRY_SPACE_LIMIT_DEPTH) && scout->depth == scout->options.depth;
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
           (!explorer_has(scout, FERRY_SPACE_SYMMETRY) || moves_make_canonical(successors));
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

static bool extend_graph(explorer *scout, const batch *work, const uint32_t *ids)
{
    graph *net = &scout->net;
    while (net->nodes.count < store_count(&scout->seen))
        if (!graph_add_node(net, scout->depth + 1)) return false;
    size_t move = 0;
    for (size_t i = 0; i < work->count; i++) {
        uint32_t id = (uint32_t)(scout->next + i);
        if (!graph_describe(net, id, store_state(&scout->seen, id), work->turns[i], work->cut[i]))
            return false;
        for (; move < work->ends[i]; move++)
            if (!graph_add_link(net, id, ids[move], &work->successors.out.items[move]))
                return false;
    }
    return true;
}

bool explorer_record(explorer *scout, const batch *work, const uint32_t *ids, step_budget *budget)
{
    bool keeps_moves = ids && explorer_has(scout, FERRY_SPACE_SOLVE); /* a bitmap gives no ids */
    if ((keeps_moves && !extend_graph(scout, work, ids)) ||
        !count_new_states(scout, scout->depth + 1))
        return false;
    tally(&scout->census, work);
    budget->spent += work->count;
    scout->next += work->count;
    return true;
}

static bool explore_batch(explorer *scout, size_t most, step_budget *budget)
{
    batch *work = &scout->work;
    if (!explorer_expand(scout, work, scout->next, most, BATCH_SUCCESSORS)) return false;
    if (scout->use_bitmap)
        return WITH_STATE_SIZE(scout->ctx->fixed_size, mark_in_bitmap, scout, &work->successors) &&
               explorer_record(scout, work, NULL, budget);
    const uint32_t *ids = store_add_all(&scout->seen, &work->successors);
    return ids && explorer_record(scout, work, ids, budget);
}

bool explorer_step(explorer *scout, step_budget *budget)
{
    while (!scout->explored) {
        size_t granted =
            budget_available(budget, MIN(scout->layer_end - scout->next, BATCH_STATES));
        if (granted == 0) return true;
        size_t shared = chunk_size(scout, budget);
        if (!(shared ? chunk_explore(scout, shared, budget)
                     : explore_batch(scout, granted, budget)))
            return false;
        if (scout->next < scout->layer_end) continue;
        enter_next_layer(scout);
        scout->depth++;
    }
    chunk_free(scout);
    scout->census.complete = scout->census.cut == 0;
    return graph_solve_step(&scout->net, budget);
}
