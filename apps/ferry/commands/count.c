/* ferry count: the reachable states and moves, by depth. A count that a budget stops is still
 * printed, marked as partial. */
#include "context/batch.h"
#include "context/runner.h"
#include "io/terminal.h"
#include "report/board_view.h"
#include "report/census_text.h"
#include "request/space_json.h"

#include <string.h>

enum { BAR_WIDTH = 40 };

static void print_depths(const ferry_census *census)
{
    uint64_t widest = 1;
    for (uint32_t i = 0; i < census->depth_count; i++)
        if (census->depths[i] > widest) widest = census->depths[i];
    const int width = terminal_width(terminal_count(widest).text) + (int)sizeof "States";
    terminal_line(stdout, STYLE_FAINT, "%7s%*s", "Depth", width, "States");
    for (uint32_t i = 0; i < census->depth_count; i++) {
        char bar[BAR_WIDTH + 1] = {0};
        memset(bar, '#', (size_t)((census->depths[i] * BAR_WIDTH + widest - 1) / widest));
        terminal_put("%7s%*s  ", terminal_count(i).text, width,
                     terminal_count(census->depths[i]).text);
        terminal_line(stdout, STYLE_FAINT, "%s", bar);
    }
}

static void print_text(const command_context *context, const char *state,
                       const ferry_census *census)
{
    if (context_is_one_of_many(context)) {
        terminal_print(stdout, STYLE_PLAIN, "%s", state);
        terminal_put("\t");
    } else {
        board_view_title(context->model, state);
        terminal_put("\n");
        print_depths(census);
        terminal_put("\n");
    }
    census_print_totals(context, census);
}

static exit_status count(command_context *context, ferry_error *error)
{
    const char *state = context_heading(context, error);
    ferry_space *space = state ? context_space(context, 0, error) : NULL;
    ferry_error shortfall = {0};
    double seconds = 0;
    if (space && runner_space(space, context->options, &seconds, error)) {
        const ferry_census *census = ferry_space_census(space);
        runner_require_done(space, &shortfall);
        if (context->options->json)
            census_print_json(context, space_count_json(space, context->position, seconds, error),
                              &shortfall, error);
        else
            print_text(context, state, census);
        if (shortfall.code) failure_report(&shortfall, false);
    }
    ferry_space_destroy(space);
    return failure_status(error->code ? error : &shortfall);
}

static exit_status run(const command_options *options, ferry_error *error)
{
    return batch_run(options, &(batch_job){WITHOUT_SESSION, .question = count}, error);
}

const command cmd_count = {
    .name = "count",
    .summary = "the reachable states and moves, by depth",
    .details = "Counts the states that can be reached and the moves between them. Solved, lost and "
               "ended states are counted, but have no moves. If a budget or Ctrl-C stops it, the "
               "figures so far are printed and the exit status is 3.",
    .examples = "  ferry count river\n"
                "  ferry count tictactoe --symmetry\n"
                "  ferry count hanoi:discs=8,pegs=4 --past-goal --json\n"
                "  ferry count tiles --depth 10\n",
    .groups = GROUP_POSITION | GROUP_BATCH | GROUP_SPACE | GROUP_BUDGET | GROUP_JSON,
    .run = run,
};
