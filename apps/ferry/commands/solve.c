/* ferry solve: the whole solution, or a game's proven value and best line. */
#include "context/batch.h"
#include "report/answer_text.h"

static exit_status solve(command_context *context, ferry_error *error)
{
    answer_report report;
    if (!context_search(context, FERRY_ASK_PLAN, context->options->skill, &report, error))
        return failure_status(error);
    return answer_print(context, &report, ANSWER_EVERY_STEP, error);
}

static exit_status run(const command_options *options, ferry_error *error)
{
    return batch_run(options, &(batch_job){WITH_SESSION, .question = solve}, error);
}

const command cmd_solve = {
    .name = "solve",
    .summary = "the whole solution, or a game's value and best line",
    .details = "Gives a puzzle's best solution move by move, or a game's proven value and the line "
               "that best play takes. There is no time limit unless --time sets one; Ctrl-C prints "
               "what is known so far.",
    .examples = "  ferry solve river\n"
                "  ferry solve jugs:sizes=4/9,target=6\n"
                "  ferry solve tiles --state \"8 6 7/2 5 4/3 0 1\" --json\n"
                "  ferry solve tictactoe --after 5,2\n",
    .groups = GROUP_POSITION | GROUP_BATCH | GROUP_SOLVER | GROUP_BUDGET | GROUP_JSON,
    .run = run,
};
