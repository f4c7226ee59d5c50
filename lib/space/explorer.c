/* Breadth-first enumeration of a whole space, with batched duplicate detection.
 *
 * One thread expands a batch of states into one buffer, and looks all the successors up at once, so
 * that their cache misses overlap.
 *
 * Several threads take a chunk of a layer at a time, a batch each. They expand it and drop the
 * successors that were seen before the chunk; one thread then adds the rest in the order of the
 * batches (store/batch_insert.h). That is the order in which one thread alone meets them, so ids
 * and counts do not depend on the number of threads, or on where a chunk ends. */
#include "space/explorer.h"

#include "model/thread_pool.h"
#include "store/batch_insert.h"

enum {
    BATCH_SUCCESSORS = 256, /* enough lookups to overlap, and few enough to stay in the cache */
    SMALL_BITMAP = 16 << 20,
    SMALL_SPACE = 1 << 15,           /* states that take about as long as starting threads does */
    LEAST_STATES = 4 * BATCH_STATES, /* in a chunk; with fewer, the join costs more than it saves */
    PARTS_PER_WORKER = 32,
    MOST_PARTS = 512,
    /* A chunk's successors fit in this many bytes, and in this fraction of the memory cap, so that
     * threads add little memory. */
    MOST_BYTES = 16 << 20,
    CAP_SHARE = 32
};

/* ---- Layers ---- */

static const state_list *current_layer(const space_explorer *explorer)
{
    return explorer->use_bitmap ? &explorer->layers[0] : &explorer->seen.states;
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

/* ---- A batch ---- */

/* Expands up to `most` states from `first` on, until there are `enough` successors. At the depth
 * limit it only notes which have moves. */
static bool expand_batch(const space_explorer *explorer, batch *work, size_t first, size_t most,
                         size_t enough)
{
    moves *successors = &work->successors;
    const state_list *layer = current_layer(explorer);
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

/* Counts a batch whose successors have been added. Those in a bitmap have no `ids`. */
static bool record_batch(space_explorer *explorer, const batch *work, const uint32_t *ids,
                         step_budget *budget)
{
    bool keeps_moves = ids && explorer_has(explorer, FERRY_SPACE_SOLVE);
    if ((keeps_moves && !extend_graph(explorer, work, ids)) ||
        !count_new_states(explorer, explorer->depth + 1))
        return false;
    tally(&explorer->census, work);
    budget->spent += work->count;
    explorer->next += work->count;
    assert(explorer->next <= explorer->layer_end);
    return true;
}

static bool explore_batch(space_explorer *explorer, size_t most, step_budget *budget)
{
    batch *work = &explorer->work;
    if (!expand_batch(explorer, work, explorer->next, most, BATCH_SUCCESSORS)) return false;
    if (explorer->use_bitmap)
        return WITH_STATE_SIZE(explorer->ctx->fixed_size, mark_in_bitmap, explorer,
                               &work->successors) &&
               record_batch(explorer, work, NULL, budget);
    const uint32_t *ids = store_add_all(&explorer->seen, &work->successors);
    return ids && record_batch(explorer, work, ids, budget);
}

/* ---- A chunk, on several threads ---- */

typedef struct part {
    batch work;
    lookup_result looked_up;
    ferry_error failure;
} part;

struct chunk {
    space_explorer *explorer;
    size_t count; /* of states */
    batch_insert insert;
    size_t part_count;
    part parts[];
};

static size_t part_limit(const space_explorer *explorer)
{
    return MIN(thread_pool_size(explorer->ctx) * PARTS_PER_WORKER, MOST_PARTS);
}

static size_t chunk_bytes(size_t part_count)
{
    return sizeof(chunk) + part_count * sizeof(part);
}

/* How many states' successors there is room for, going by the states so far. */
static size_t affordable_states(const space_explorer *explorer)
{
    uint64_t expanded = explorer->census.states - (explorer->layer_end - explorer->next);
    if (explorer->depths.count > explorer->depth + 1)
        expanded -= explorer->depths.items[explorer->depth + 1];
    uint64_t branching = explorer->census.moves / MAX(expanded, 1) + 1;
    size_t length = state_length(explorer->ctx, states_at(current_layer(explorer), explorer->next));
    size_t each = length + sizeof(ferry_successor) + sizeof(unseen_state) + sizeof(uint32_t);
    return (size_t)(MIN(explorer->ctx->memory->cap / CAP_SHARE, MOST_BYTES) / (branching * each));
}

/* How many states the threads should expand next; 0 where one thread is better. */
static size_t chunk_size(const space_explorer *explorer, step_budget *budget)
{
    if (!explorer->ctx->pool || explorer->works_alone || explorer->census.states < SMALL_SPACE)
        return 0;
    size_t count = MIN(explorer->layer_end - explorer->next, part_limit(explorer) * BATCH_STATES);
    count = budget_available_in_bulk(budget, MIN(count, affordable_states(explorer)));
    return count < LEAST_STATES ? 0 : count;
}

static bool chunk_open(space_explorer *explorer)
{
    size_t part_count = part_limit(explorer);
    chunk *fresh = heap_allocate(explorer->ctx->memory, chunk_bytes(part_count));
    if (!fresh) return false;
    fresh->part_count = part_count;
    for (size_t i = 0; i < part_count; i++)
        moves_init(&fresh->parts[i].work.successors, explorer->ctx);
    explorer->shared = fresh;
    return true;
}

static void chunk_free(space_explorer *explorer)
{
    chunk *shared = explorer->shared;
    if (!shared) return;
    heap *memory = explorer->ctx->memory;
    for (size_t i = 0; i < shared->part_count; i++) {
        moves_free(&shared->parts[i].work.successors);
        lookup_result_free(&shared->parts[i].looked_up, memory);
    }
    batch_insert_free(&shared->insert, memory);
    heap_free(memory, shared, chunk_bytes(shared->part_count));
    explorer->shared = NULL;
}

static bool look_up_in_bitmap(const sparse *bitmap, const moves *successors,
                              lookup_result *looked_up)
{
    size_t count = successors->out.count;
    if (!lookup_result_reset(looked_up, bitmap->memory, count)) return false;
    unseen_state *all = looked_up->unseen.items;
    for (size_t i = 0; i < count; i++) {
        all[i] = (unseen_state){model_rank(successors->ctx, moves_state(successors, i)), i};
        PREFETCH(sparse_peek(bitmap, all[i].key / 8));
    }
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        unseen_state next = all[i];
        const uint8_t *byte = sparse_peek(bitmap, next.key / 8);
        all[kept] = next;
        kept += !byte || !(*byte >> next.key % 8 & 1);
    }
    looked_up->unseen.count = kept;
    return model_ok(successors->ctx);
}

SPECIALISED bool mark_unseen(space_explorer *explorer, const part *own, size_t size)
{
    for (size_t i = 0; i < own->looked_up.unseen.count; i++) {
        unseen_state next = own->looked_up.unseen.items[i];
        uint8_t *byte = sparse_at(&explorer->bitmap, next.key / 8);
        uint8_t bit = (uint8_t)(1U << next.key % 8);
        if (!byte) return false;
        if (*byte & bit) continue;
        *byte |= bit;
        if (!states_push(&explorer->layers[1], moves_state(&own->work.successors, next.index),
                         size))
            return false;
    }
    return true;
}

/* A failure stays with its part, so that the one reported is the first in the layer. */
static bool expand_part(void *task, uint32_t number, model_context *ctx)
{
    chunk *shared = task;
    const space_explorer *explorer = shared->explorer;
    part *own = &shared->parts[number];
    moves *successors = &own->work.successors;
    size_t first = (size_t)number * BATCH_STATES;
    successors->ctx = ctx;
    bool ok =
        expand_batch(explorer, &own->work, explorer->next + first,
                     MIN(shared->count - first, BATCH_STATES), SIZE_MAX) &&
        (explorer->use_bitmap ? look_up_in_bitmap(&explorer->bitmap, successors, &own->looked_up)
                              : batch_lookup(&explorer->seen, successors, &own->looked_up));
    successors->ctx = explorer->ctx;
    if (!ok) model_report(ctx, &own->failure);
    return ok;
}

static bool recover(space_explorer *explorer)
{
    const part *failed = explorer->shared->parts;
    while (!failed->failure.code) failed++;
    if (failed->failure.code != FERRY_NO_MEMORY) {
        explorer->ctx->context.error = failed->failure;
        return false;
    }
    chunk_free(explorer);
    explorer->works_alone = true;
    return true;
}

static bool add_to_bitmap(space_explorer *explorer, const part *parts, size_t count,
                          step_budget *budget)
{
    for (size_t i = 0; i < count; i++)
        if (!WITH_STATE_SIZE(explorer->ctx->fixed_size, mark_unseen, explorer, &parts[i]) ||
            !record_batch(explorer, &parts[i].work, NULL, budget))
            return false;
    return true;
}

static bool add_to_store(space_explorer *explorer, part *parts, size_t count, step_budget *budget)
{
    batch_insert *insert = &explorer->shared->insert;
    size_t unseen = 0;
    for (size_t i = 0; i < count; i++) unseen += parts[i].looked_up.unseen.count;
    if (!batch_insert_begin(insert, &explorer->seen, unseen)) return false;
    for (size_t i = 0; i < count; i++)
        if (!batch_insert_add(insert, &parts[i].work.successors, &parts[i].looked_up) ||
            !record_batch(explorer, &parts[i].work, parts[i].looked_up.ids.items, budget))
            return false;
    return batch_insert_finish(insert);
}

/* Without memory for the successors it explores nothing, and uses one thread from then on. */
static bool chunk_explore(space_explorer *explorer, size_t count, step_budget *budget)
{
    if (!explorer->shared && !chunk_open(explorer)) {
        explorer->works_alone = true;
        return true;
    }
    chunk *shared = explorer->shared;
    shared->explorer = explorer;
    shared->count = count;
    uint32_t part_count = (uint32_t)((count + BATCH_STATES - 1) / BATCH_STATES);
    if (!thread_pool_for_each(explorer->ctx, part_count, expand_part, shared))
        return recover(explorer);
    return explorer->use_bitmap ? add_to_bitmap(explorer, shared->parts, part_count, budget)
                                : add_to_store(explorer, shared->parts, part_count, budget);
}

/* ---- The explorer ---- */

static bool prefers_bitmap(const model_context *ctx, const ferry_space_options *options)
{
    if (!ctx->model.rank || (options->flags & FERRY_SPACE_SOLVE)) return false;
    if (options->store != FERRY_STORE_AUTO) return options->store == FERRY_STORE_RANKED;
    uint64_t bytes = ctx->model.rank_count / 8;
    if (bytes > ctx->memory->cap / 2) return false;
    /* A few states, scattered over a large bitmap, would take a page each. */
    return bytes <= (options->flags & FERRY_SPACE_LIMIT_DEPTH ? SMALL_BITMAP : UINT32_MAX);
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
