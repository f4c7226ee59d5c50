/* ferry analyze: the whole space solved and summed up, for level designers. */
#include "context/batch.h"
#include "context/runner.h"
#include "report/analysis_text.h"
#include "report/census_text.h"
#include "report/verdict_text.h"

static void print(const command_context *context, const space_summary *summary, double seconds,
                  const ferry_error *shortfall, ferry_error *error)
{
    if (context->options->json) {
        census_print_json(space_analysis_json(summary, context->position, seconds, error),
                          shortfall, error);
        return;
    }
    const char *state = context_heading(context, error);
    if (state)
        (context_is_one_of_many(context) ? analysis_print_row
                                         : analysis_print_page)(context, summary, state);
}

static exit_status analyze(command_context *context, ferry_error *error)
{
    ferry_space *space = context_space(context, FERRY_SPACE_ANALYZE, error);
    space_summary summary = {0};
    ferry_error shortfall = {0};
    double seconds = 0;
    if (space && runner_space(space, context->options, &seconds, error) &&
        space_summarise(&summary, space, context->cursor, error)) {
        runner_require_done(space, &shortfall);
        print(context, &summary, seconds, &shortfall, error);
        if (shortfall.code) failure_report(&shortfall, false);
    }
    ferry_space_destroy(space);
    return error->code ? failure_status(error) : verdict_exit_status(&summary.start);
}

static exit_status run(const command_options *options, ferry_error *error)
{
    return batch_run(options, WITHOUT_SESSION, analyze, error);
}

const command cmd_analyze = {
    .name = "analyze",
    .summary = "par, best solutions, dead states and difficulty",
    .details = "Solves every state that can be reached. For a puzzle it gives par, the number of "
               "best solutions, the dead states, the hardest start and a difficulty of N bits: a "
               "player who guesses makes par once in 2^N tries. For a game it counts the states "
               "that are won, drawn and lost. With --batch it prints a row for each level.",
    .examples = "  ferry analyze river\n"
                "  ferry analyze tictactoe --symmetry\n"
                "  ferry analyze tiles --state \"1 2 3/4 5 6/7 8 0\" --past-goal\n"
                "  echo 2P2D | ferry analyze river --batch -\n",
    .groups = GROUP_POSITION | GROUP_BATCH | GROUP_SPACE | GROUP_BUDGET | GROUP_JSON,
    .run = run,
};
