/* The public handle around an explorer. */
#include "space/space.h"

#include "base/sized.h"
#include "model/thread_pool.h"
#include "space/analysis.h"

struct ferry_space {
    heap memory;
    model_context ctx;
    ferry_space_options options;
    void *start;
    space_explorer explorer;
    analysis_run analysis; /* with FERRY_SPACE_ANALYZE */
    ferry_census census;
    ferry_error failure; /* of an earlier step */
};

static void publish_census(ferry_space *space, ferry_stop stop, uint64_t nodes)
{
    nodes += space->census.nodes;
    space->census = space->explorer.census;
    space->census.size = sizeof space->census;
    space->census.stop = stop;
    space->census.nodes = nodes;
    space->census.peak_memory = space->memory.peak;
}

static bool open_space(ferry_space *space, const ferry_model *model, ferry_error *error)
{
    model_context *ctx = &space->ctx;
    if (!model_context_open(ctx, model, &space->memory, error) ||
        store_check_kind(ctx, space->options.store, error) ||
        !thread_pool_open(ctx, space->options.threads, error))
        return false;
    space->start = state_new(ctx);
    if (space->start && state_load(ctx, space->start, space->options.start)) {
        space->options.start = space->start;
        if (explorer_open(&space->explorer, ctx, &space->options)) return true;
    }
    model_report(ctx, error);
    return false;
}

ferry_space *ferry_space_create(const ferry_model *model, const ferry_space_options *options,
                                ferry_error *error)
{
    ferry_space_options own;
    if (!sized_read(&own, sizeof own, options, "ferry_space_options", error) ||
        sized_check_flags(own.flags, FERRY_SPACE_ANALYZE, "ferry_space_options", error))
        return NULL;
    ferry_space *space = heap_open_handle(own.host, own.memory, sizeof *space, error);
    if (!space) return NULL;
    if (own.flags & FERRY_SPACE_ANALYZE) own.flags |= FERRY_SPACE_SOLVE;
    space->options = own;
    space->options.host = &space->memory.host;
    if (!open_space(space, model, error)) {
        ferry_space_destroy(space);
        return NULL;
    }
    analysis_init(&space->analysis, &space->explorer);
    publish_census(space, FERRY_STOP_PENDING, 0);
    return space;
}

void ferry_space_destroy(ferry_space *space)
{
    if (!space) return;
    analysis_free(&space->analysis);
    explorer_close(&space->explorer);
    state_free(&space->ctx, space->start);
    thread_pool_close(&space->ctx);
    model_context_close(&space->ctx);
    heap_close_handle(&space->memory, sizeof *space);
}

static bool is_analysing(const ferry_space *space)
{
    return (space->options.flags & FERRY_SPACE_ANALYZE) && explorer_is_done(&space->explorer) &&
           !analysis_is_done(&space->analysis);
}

ferry_code ferry_space_step(ferry_space *space, const ferry_budget *budget, ferry_error *error)
{
    if (space->failure.code) return error_pass_on(error, &space->failure);
    if (space->census.stop == FERRY_STOP_MEMORY) return FERRY_OK;
    step_budget remaining;
    if (!budget_start(&remaining, budget, &space->memory, error)) return FERRY_BAD_INPUT;
    remaining.uneven_pace = model_has_uneven_pace(&space->ctx);
    if (explorer_step(&space->explorer, &remaining) &&
        (!is_analysing(space) || analysis_step(&space->analysis, &remaining))) {
        bool done = explorer_is_done(&space->explorer) && !is_analysing(space);
        publish_census(space, done ? FERRY_STOP_DONE : remaining.stop, remaining.spent);
        return FERRY_OK;
    }
    if (model_lacks_memory(&space->ctx)) {
        publish_census(space, FERRY_STOP_MEMORY, remaining.spent);
        return FERRY_OK;
    }
    publish_census(space, space->census.stop, remaining.spent);
    model_report(&space->ctx, &space->failure);
    return error_pass_on(error, &space->failure);
}

const ferry_census *ferry_space_census(const ferry_space *space)
{
    return &space->census;
}

const ferry_model *ferry_space_model(const ferry_space *space)
{
    return &space->ctx.model;
}

const ferry_space_options *ferry_space_settings(const ferry_space *space)
{
    return &space->options;
}

const void *space_state(const ferry_space *space, uint32_t id)
{
    return store_state(&space->explorer.seen, id);
}

outcome space_outcome(const ferry_space *space, uint32_t id)
{
    return graph_outcome(&space->explorer.graph, id);
}

static ferry_code check_solved(const ferry_space *space, ferry_error *error)
{
    if (!(space->options.flags & FERRY_SPACE_SOLVE))
        return error_set(error, FERRY_BAD_INPUT, "the space was made without FERRY_SPACE_SOLVE");
    if (space->census.stop != FERRY_STOP_DONE)
        return error_set(error, FERRY_BAD_INPUT, "the space has not been stepped to its end");
    return FERRY_OK;
}

ferry_code ferry_space_node(const ferry_space *space, uint32_t id, ferry_node *node,
                            ferry_error *error)
{
    if (check_solved(space, error)) return FERRY_BAD_INPUT;
    if (id >= space->census.states)
        return error_set(error, FERRY_BAD_INPUT, "the space has no state %u", (unsigned)id);
    const graph_node *kept = graph_at(&space->explorer.graph, id);
    outcome result = space_outcome(space, id);
    ferry_node own = {.turn = kept->turn,
                      .state = space_state(space, id),
                      .depth = kept->depth,
                      .cut = kept->cut,
                      .verdict = result.verdict,
                      .optimal = result.optimal,
                      .moves_left = result.moves_left,
                      .cost = (double)result.cost / (double)space->ctx.model.cost_scale,
                      .value = result.value};
    return sized_write(node, &own, sizeof own, "ferry_node", error);
}

ferry_code ferry_space_analysis(const ferry_space *space, ferry_analysis *analysis,
                                ferry_error *error)
{
    if (!(space->options.flags & FERRY_SPACE_ANALYZE))
        return error_set(error, FERRY_BAD_INPUT, "the space was made without FERRY_SPACE_ANALYZE");
    if (check_solved(space, error)) return FERRY_BAD_INPUT;
    ferry_analysis own = analysis_report(&space->analysis);
    return sized_write(analysis, &own, sizeof own, "ferry_analysis", error);
}

ferry_code ferry_space_find(ferry_space *space, const void *state, uint32_t *id, ferry_error *error)
{
    if (check_solved(space, error)) return FERRY_BAD_INPUT;
    *id = explorer_find(&space->explorer, state);
    return model_ok(&space->ctx) ? FERRY_OK : model_report(&space->ctx, error);
}

int32_t ferry_space_is_best(const ferry_space *space, uint32_t from, uint32_t to, int64_t weight)
{
    return !check_solved(space, NULL) && from < space->census.states && to < space->census.states &&
           (uint64_t)weight <= MAX_COST && graph_is_best(&space->explorer.graph, from, to, weight);
}
