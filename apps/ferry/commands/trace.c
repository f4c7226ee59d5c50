/* ferry trace: a textbook search, step by step; or several, compared. */
#include "base/error.h"
#include "context/runner.h"
#include "io/json_print.h"
#include "report/trace_text.h"
#include "request/trace_json.h"

enum { TABLE_MOST_NODES = 2000 };

enum { OWN_EARLY_GOAL };

static const command_option own_options[] = {
    {"early-goal", 0, OPTION_OWN + OWN_EARLY_GOAL, "bfs stops when it generates a goal", NULL},
    {0}};

static ferry_trace_options trace_options(const command_context *context)
{
    const command_options *given = context->options;
    return (ferry_trace_options){
        .size = sizeof(ferry_trace_options),
        .flags = (given->space_flags & FERRY_SPACE_LIMIT_DEPTH ? FERRY_TRACE_LIMIT_DEPTH : 0U) |
                 (given->space_flags & FERRY_SPACE_SYMMETRY ? FERRY_TRACE_SYMMETRY : 0U) |
                 (given->own[OWN_EARLY_GOAL] ? FERRY_TRACE_EARLY_GOAL : 0U),
        .solver = *given->solvers ? given->solvers : NULL,
        .start = ferry_position_state(context->position),
        .depth = given->depth,
        .most_nodes = given->json ? TRACE_JSON_MOST_NODES : TABLE_MOST_NODES,
        .memory = given->memory};
}

static ferry_budget budget_of(const command_options *options)
{
    return (ferry_budget){.size = sizeof(ferry_budget),
                          .cancel = runner_interrupt_flag(),
                          .nodes = options->nodes,
                          .seconds = options->seconds};
}

typedef bool table_printer(const command_context *context, const json_t *data, ferry_error *error);

/* Frees `data`. */
static void print(const command_context *context, json_t *data, table_printer *as_table,
                  ferry_error *error)
{
    if (data && context->options->json) json_out_print(json_incref(data), error);
    if (data && !context->options->json) as_table(context, data, error);
    json_decref(data);
}

static exit_status compare(const command_context *context, ferry_error *error)
{
    const ferry_trace_options options = trace_options(context);
    const ferry_budget budget = budget_of(context->options);
    runner_catch_interrupt();
    json_t *comparison = trace_comparison_json(context->model, &options, &budget, error);
    runner_release_interrupt();
    const json_t *rows = json_object_get(comparison, "solvers");
    exit_status status = EXIT_LIMIT;
    for (size_t i = 0; i < json_array_size(rows); i++)
        if (!json_object_get(json_array_get(rows, i), "stopped")) status = EXIT_ANSWERED;
    print(context, comparison, trace_text_comparison, error);
    return status;
}

static bool finish(ferry_trace *trace, const command_options *options, ferry_error *error)
{
    const ferry_trace_summary *summary = ferry_trace_status(trace);
    const ferry_budget budget = budget_of(options);
    if (ferry_trace_run(trace, &budget, error)) {
        if (summary->generated > ferry_trace_settings(trace)->most_nodes)
            error_append(error, ". Give --depth %u, or name several solvers for their totals alone",
                         (unsigned)summary->fitting_depth);
        return false;
    }
    return summary->stop == FERRY_STOP_DONE ||
           failure_set(error, FERRY_PAST_LIMIT, "%s before the trace was finished; try %s",
                       runner_stop_cause(summary->stop), runner_stop_remedy(summary->stop));
}

static exit_status show(const command_context *context, ferry_error *error)
{
    const ferry_trace_options options = trace_options(context);
    ferry_trace *trace = ferry_trace_create(context->model, &options, error);
    exit_status status = EXIT_ANSWERED;
    if (trace && finish(trace, context->options, error)) {
        const ferry_trace_summary *summary = ferry_trace_status(trace);
        if (!context_is_game(context) && !summary->solved && summary->proven)
            status = EXIT_NEGATIVE;
        print(context, trace_json(trace, false, error), trace_text_steps, error);
    }
    ferry_trace_destroy(trace);
    return status;
}

static exit_status run(const command_options *options, ferry_error *error)
{
    command_context context;
    exit_status status = EXIT_ANSWERED;
    if (context_open(&context, options, WITHOUT_SESSION, error))
        status = (trace_names_several(options->solvers) ? compare : show)(&context, error);
    context_close(&context);
    return error->code ? failure_status(error) : status;
}

const command cmd_trace = {
    .name = "trace",
    .summary = "a textbook search step by step, or several compared",
    .details = "Runs the plain form of an algorithm, with moves in the model's order, and shows "
               "each step. Puzzles have bfs, dfs, iddfs, ucs, gbfs, astar and idastar; games have "
               "minimax and alphabeta. Several solvers give a table that compares them, and each "
               "has the whole of --time, which is 5s by default.",
    .examples = "  ferry trace river --solver bfs\n"
                "  ferry trace jugs --solver all\n"
                "  ferry trace tictactoe --solver alphabeta --depth 2 --symmetry\n",
    .groups = GROUP_POSITION | GROUP_SOLVERS | GROUP_EXTENT | GROUP_BUDGET | GROUP_JSON,
    .own_options = own_options,
    .default_seconds = 5,
    .run = run,
};
