/* ferry solve: the whole solution, or a game's proven value and best line. */
#include "report/answer.h"
#include "subject/batch.h"

static exit_status solve(subject *about, ferry_error *error)
{
    answer result;
    if (!answer_find(&result, about, FERRY_ASK_PLAN, error)) return failure_status(error);
    return answer_print(&result, ANSWER_EVERY_STEP, error);
}

static exit_status run(const command_options *options, ferry_error *error)
{
    return batch_run(options, solve, error);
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
