/* ferry trace: a textbook search, step by step; or several, compared. */
#include "base/error.h"
#include "context/runner.h"
#include "diagram/trace_picture.h"
#include "io/json_print.h"
#include "io/output.h"
#include "report/trace_text.h"
#include "request/trace_json.h"

#include <stdlib.h>

enum { TABLE_MOST_NODES = 2000 };

static const command_option own_options[] = {
    {"early-goal", 0, OPTION_OWN + OWN_EARLY_GOAL, "bfs stops when it generates a goal", NULL},
    {"output", 'o', OPTION_OWN + OWN_OUTPUT, "draw the search in this file", "FILE"},
    {"format", 0, OPTION_OWN + OWN_FORMAT,
     "png, svg, pdf, dot, mmd, tex or json (default: FILE's extension)", "NAME"},
    {"view", 0, OPTION_OWN + OWN_VIEW, "tree, or graph: the order over the state graph", "NAME"},
    {"frames", 0, OPTION_OWN + OWN_FRAMES, "a file for each step: NAME-01.png and so on", NULL},
    {"step", 0, OPTION_OWN + OWN_STEP, "the frame of this step alone", "N"},
    {"dropped", 0, OPTION_OWN + OWN_DROPPED, "lost and repeated nodes: show or hide", "HOW"},
    PICTURE_OPTIONS,
    {0}};

/* What the options ask for. Data is JSON, or else a table. */
typedef struct trace_order {
    const command_context *context;
    ferry_trace_options search;
    ferry_budget budget;
    bool as_json;
} trace_order;

static ferry_trace_options search_of(const command_context *context, bool as_json)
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
        .most_nodes = as_json ? TRACE_JSON_MOST_NODES : TABLE_MOST_NODES,
        .memory = given->memory};
}

typedef bool table_printer(const command_context *context, const json_t *data, ferry_error *error);

/* Frees `data`. */
static void deliver(const trace_order *order, json_t *data, table_printer *as_table,
                    ferry_error *error)
{
    const command_options *options = order->context->options;
    const char *path = output_path(options->own[OWN_OUTPUT]);
    if (!data) return;
    if (!order->as_json) {
        as_table(order->context, data, error);
        json_decref(data);
    } else if (!path) {
        json_out_print(data, error);
    } else {
        char *text = json_out_line(data, error);
        if (text && output_write(path, text, strlen(text), error) && options->json)
            json_out_print(json_out_file(path, "json"), error);
        free(text);
    }
}

static exit_status compare(const trace_order *order, ferry_error *error)
{
    runner_catch_interrupt();
    json_t *comparison =
        trace_comparison_json(order->context->model, &order->search, &order->budget, error);
    runner_release_interrupt();
    const json_t *rows = json_object_get(comparison, "solvers");
    exit_status status = EXIT_LIMIT;
    for (size_t i = 0; i < json_array_size(rows); i++)
        if (!json_object_get(json_array_get(rows, i), "stopped")) status = EXIT_ANSWERED;
    deliver(order, comparison, trace_text_comparison, error);
    return status;
}

static bool finish(ferry_trace *trace, const trace_order *order, ferry_error *error)
{
    const ferry_trace_summary *summary = ferry_trace_status(trace);
    if (ferry_trace_run(trace, &order->budget, error)) {
        if (summary->generated > order->search.most_nodes)
            error_append(error, ". Give --depth %u, or name several solvers for their totals alone",
                         (unsigned)summary->fitting_depth);
        return false;
    }
    return summary->stop == FERRY_STOP_DONE ||
           failure_set(error, FERRY_PAST_LIMIT, "%s before the trace was finished; try %s",
                       runner_stop_cause(summary->stop), runner_stop_remedy(summary->stop));
}

static exit_status show_steps(const trace_order *order, ferry_error *error)
{
    ferry_trace *trace = ferry_trace_create(order->context->model, &order->search, error);
    exit_status status = EXIT_ANSWERED;
    if (trace && finish(trace, order, error)) {
        const ferry_trace_summary *summary = ferry_trace_status(trace);
        if (!context_is_game(order->context) && !summary->solved && summary->proven)
            status = EXIT_NEGATIVE;
        deliver(order, trace_json(trace, false, error), trace_text_steps, error);
    }
    ferry_trace_destroy(trace);
    return status;
}

static exit_status run(const command_options *options, ferry_error *error)
{
    trace_drawing drawing;
    if (!trace_picture_read(options, &drawing, error)) return failure_status(error);
    command_context context;
    exit_status status = EXIT_ANSWERED;
    if (context_open(&context, options, WITHOUT_SESSION, error)) {
        const bool as_json = options->json || options->own[OWN_OUTPUT] || options->own[OWN_FORMAT];
        const trace_order order = {&context,
                                   search_of(&context, as_json),
                                   {.size = sizeof(ferry_budget),
                                    .cancel = runner_interrupt_flag(),
                                    .nodes = options->nodes,
                                    .seconds = options->seconds},
                                   as_json};
        drawing.view.budget = &order.budget;
        if (drawing.render.format != FERRY_FORMAT_JSON)
            trace_picture_write(&context, &order.search, &drawing, error);
        else
            status = (trace_names_several(options->solvers) ? compare : show_steps)(&order, error);
    }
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
                "  ferry trace tictactoe --solver alphabeta --depth 2 --symmetry -o tree.png\n"
                "  ferry trace river --solver dfs --view graph --frames -o step.svg\n",
    .groups = GROUP_POSITION | GROUP_SOLVERS | GROUP_EXTENT | GROUP_BUDGET | GROUP_JSON,
    .own_options = own_options,
    .default_seconds = 5,
    .run = run,
};
