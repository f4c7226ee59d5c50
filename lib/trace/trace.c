/* The public handle around a traced search. */
#include "base/budget.h"
#include "base/sized.h"
#include "base/spelling.h"
#include "trace/game_search.h"
#include "trace/puzzle_search.h"

static const char *const puzzle_solvers[] = {
    [TRACE_BFS] = "bfs",   [TRACE_DFS] = "dfs",     [TRACE_IDDFS] = "iddfs",    [TRACE_UCS] = "ucs",
    [TRACE_GBFS] = "gbfs", [TRACE_ASTAR] = "astar", [TRACE_IDASTAR] = "idastar"};
enum { TRACE_MINIMAX, TRACE_ALPHA_BETA };
static const char *const game_solvers[] = {
    [TRACE_MINIMAX] = "minimax", [TRACE_ALPHA_BETA] = "alphabeta"};

/* A tree, and whichever search suits the model. */
typedef struct traced_search {
    trace_tree tree;
    puzzle_search puzzle;
    game_search game;
} traced_search;

struct ferry_trace {
    heap memory;
    model_context ctx;
    void *start;
    uint32_t solver; /* its place among those that suit the model */
    traced_search search;
    ferry_error failure; /* of an earlier run */
};

const char *ferry_trace_solver(const ferry_model *model, uint32_t index)
{
    if (model->flags & FERRY_MODEL_GAME)
        return index <= TRACE_ALPHA_BETA ? game_solvers[index] : NULL;
    return index <= TRACE_IDASTAR ? puzzle_solvers[index] : NULL;
}

const char *ferry_fate_name(ferry_fate fate)
{
    static const char *const names[] = {"waiting",  "expanded", "goal",       "end",      "limit",
                                        "repeated", "lost",     "over_bound", "replaced", "cut"};
    return fate >= 0 && fate <= FERRY_FATE_CUT ? names[fate] : "invalid";
}

/* ---- Either kind of search ---- */

static bool search_open(traced_search *search, ferry_trace *trace,
                        const ferry_trace_options *options)
{
    if (!tree_open(&search->tree, &trace->ctx, options)) return false;
    if (model_declares(&trace->ctx, FERRY_MODEL_GAME))
        return game_search_open(&search->game, &search->tree, trace->solver == TRACE_ALPHA_BETA);
    return puzzle_search_open(&search->puzzle, &search->tree, (puzzle_algorithm)trace->solver);
}

static void search_close(traced_search *search)
{
    puzzle_search_close(&search->puzzle);
    game_search_close(&search->game);
    tree_close(&search->tree);
}

static bool search_run(traced_search *search, step_budget *budget)
{
    const trace_tree *tree = &search->tree;
    while (tree->totals.stop != FERRY_STOP_DONE && !tree_is_too_long(tree) && budget_take(budget))
        if (search->game.tree ? !game_search_step(&search->game)
                              : !puzzle_search_step(&search->puzzle))
            return false;
    return true;
}

/* ---- Creating ---- */

static uint32_t default_solver(const model_context *ctx)
{
    if (model_declares(ctx, FERRY_MODEL_GAME)) return TRACE_ALPHA_BETA;
    if (ctx->model.estimate) return TRACE_ASTAR;
    return model_declares(ctx, FERRY_MODEL_UNIT_COST) ? TRACE_BFS : TRACE_UCS;
}

static bool choose_solver(ferry_trace *trace, const char *name, ferry_error *error)
{
    const ferry_model *model = &trace->ctx.model;
    trace->solver = default_solver(&trace->ctx);
    if (!name) return true;
    for (trace->solver = 0; ferry_trace_solver(model, trace->solver); trace->solver++)
        if (spelling_alike(name, ferry_trace_solver(model, trace->solver))) return true;
    error_set(error, FERRY_BAD_INPUT, "\"%.*s\" is not a solver that traces a %s; use one of",
              error_quote_length(name), name, model->flags & FERRY_MODEL_GAME ? "game" : "puzzle");
    for (uint32_t i = 0; ferry_trace_solver(model, i); i++)
        error_append(error, "%s %s", i ? "," : ":", ferry_trace_solver(model, i));
    return false;
}

static bool open_trace(ferry_trace *trace, const ferry_model *model, ferry_trace_options options,
                       ferry_error *error)
{
    model_context *ctx = &trace->ctx;
    if (!model_context_open(ctx, model, &trace->memory, error) ||
        !choose_solver(trace, options.solver, error))
        return false;
    trace->start = state_new(ctx);
    if (trace->start && state_load(ctx, trace->start, options.start)) {
        options.start = trace->start;
        options.solver = ferry_trace_solver(model, trace->solver);
        options.host = &trace->memory.host;
        if (search_open(&trace->search, trace, &options)) return true;
    }
    model_report(ctx, error);
    return false;
}

ferry_trace *ferry_trace_create(const ferry_model *model, const ferry_trace_options *options,
                                ferry_error *error)
{
    ferry_trace_options own;
    if (!sized_read(&own, sizeof own, options, "ferry_trace_options", error) ||
        sized_check_flags(own.flags, FERRY_TRACE_TOTALS_ONLY, "ferry_trace_options", error))
        return NULL;
    ferry_trace *trace = heap_open_handle(own.host, own.memory, sizeof *trace, error);
    if (!trace || open_trace(trace, model, own, error)) return trace;
    ferry_trace_destroy(trace);
    return NULL;
}

void ferry_trace_destroy(ferry_trace *trace)
{
    if (!trace) return;
    search_close(&trace->search);
    state_free(&trace->ctx, trace->start);
    model_context_close(&trace->ctx);
    heap_close_handle(&trace->memory, sizeof *trace);
}

/* ---- Running ---- */

static bool depth_fits(ferry_trace *trace, uint32_t depth, step_budget *budget)
{
    ferry_trace_options options = trace->search.tree.options;
    options.flags |= FERRY_TRACE_LIMIT_DEPTH | FERRY_TRACE_TOTALS_ONLY;
    options.depth = depth;
    traced_search trial = {0};
    const bool fits = search_open(&trial, trace, &options) && search_run(&trial, budget) &&
                      trial.tree.totals.stop == FERRY_STOP_DONE && !tree_is_too_long(&trial.tree);
    search_close(&trial);
    return fits;
}

/* Doubles the depth, and then halves the gap. A deeper search is not always a longer one, so this
 * may not be the greatest depth that fits; but it has been tried. */
static uint32_t fitting_depth(ferry_trace *trace, step_budget *budget)
{
    const trace_tree *tree = &trace->search.tree;
    uint32_t fits = 0;
    uint32_t too_deep = tree->options.most_nodes;
    if (tree_has_flag(tree, FERRY_TRACE_LIMIT_DEPTH)) too_deep = MIN(too_deep, tree->options.depth);
    while (fits + 1 < too_deep) {
        const uint32_t depth = fits + MIN(fits + 1, (too_deep - fits) / 2);
        *(depth_fits(trace, depth, budget) ? &fits : &too_deep) = depth;
    }
    return fits;
}

static void publish(ferry_trace *trace, ferry_stop stop)
{
    trace_tree *tree = &trace->search.tree;
    ferry_trace_summary *totals = &tree->totals;
    if (totals->stop != FERRY_STOP_DONE) totals->stop = stop;
    if (!tree_has_flag(tree, FERRY_TRACE_TOTALS_ONLY))
        totals->node_count = (uint32_t)tree->nodes.count;
    totals->step_count = (uint32_t)tree->steps.count;
    totals->plan = tree->plan.items;
    totals->plan_length = (uint32_t)tree->plan.count;
    totals->peak_memory = trace->memory.peak;
}

ferry_code ferry_trace_run(ferry_trace *trace, const ferry_budget *budget, ferry_error *error)
{
    trace_tree *tree = &trace->search.tree;
    if (trace->failure.code) return error_pass_on(error, &trace->failure);
    if (tree->totals.stop == FERRY_STOP_MEMORY) return FERRY_OK;
    step_budget remaining;
    if (!budget_start(&remaining, budget, &trace->memory, error)) return FERRY_BAD_INPUT;
    remaining.uneven_pace = model_has_uneven_pace(&trace->ctx);
    const bool worked = search_run(&trace->search, &remaining);
    const bool lacks_memory = !worked && model_lacks_memory(&trace->ctx);
    publish(trace, lacks_memory ? FERRY_STOP_MEMORY : remaining.stop);
    if (lacks_memory || (worked && !tree_is_too_long(tree))) return FERRY_OK;
    if (worked) {
        tree->totals.fitting_depth = fitting_depth(trace, &remaining);
        error_set(&trace->failure, FERRY_PAST_LIMIT,
                  "the trace is too long to show, with over %u nodes; it fits to depth %u",
                  (unsigned)tree->options.most_nodes, (unsigned)tree->totals.fitting_depth);
    } else {
        model_report(&trace->ctx, &trace->failure);
    }
    return error_pass_on(error, &trace->failure);
}

/* ---- Reading ---- */

const ferry_trace_summary *ferry_trace_status(const ferry_trace *trace)
{
    return &trace->search.tree.totals;
}

const ferry_model *ferry_trace_model(const ferry_trace *trace)
{
    return &trace->ctx.model;
}

const ferry_trace_options *ferry_trace_settings(const ferry_trace *trace)
{
    return &trace->search.tree.options;
}

const ferry_trace_node *ferry_trace_node_at(const ferry_trace *trace, uint32_t id)
{
    const trace_tree *tree = &trace->search.tree;
    return id < tree->totals.node_count ? tree_node(tree, id) : NULL;
}

const ferry_trace_step *ferry_trace_step_at(const ferry_trace *trace, uint32_t number)
{
    const column *steps = &trace->search.tree.steps;
    return number && number <= steps->count ? &COLUMN_AT(steps, ferry_trace_step, number - 1)
                                            : NULL;
}

const ferry_trace_update *ferry_trace_update_at(const ferry_trace *trace, uint32_t index)
{
    const column *updates = &trace->search.tree.updates;
    return index < updates->count ? &COLUMN_AT(updates, ferry_trace_update, index) : NULL;
}

uint32_t ferry_trace_frontier(const ferry_trace *trace, uint32_t step, uint32_t *nodes,
                              uint32_t room)
{
    const ferry_trace_step *taken = ferry_trace_step_at(trace, step);
    if (!taken || trace->search.tree.totals.stop != FERRY_STOP_DONE) return 0;
    return puzzle_search_frontier(&trace->search.puzzle, step, nodes,
                                  MIN(room, taken->frontier_size));
}
