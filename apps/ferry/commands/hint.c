/* ferry hint: the next move. A puzzle's plan comes free with it, but a game's best line would take
 * more searches, so that is left to `solve`. */
#include "context/batch.h"
#include "report/answer_text.h"

static exit_status hint(command_context *context, ferry_error *error)
{
    answer_report report;
    const uint32_t ask = context_is_game(context) ? 0 : FERRY_ASK_PLAN;
    if (!context_search(context, ask, context->options->skill, &report, error))
        return failure_status(error);
    return answer_print(context, &report, ANSWER_NEXT_MOVE, error);
}

static exit_status run(const command_options *options, ferry_error *error)
{
    return batch_run(options, &(batch_job){WITH_SESSION, hint, .converses = true}, error);
}

const command cmd_hint = {
    .name = "hint",
    .summary = "the next move from any state",
    .details = "Gives the best next move and says what is proven about it. In a lost or dead state "
               "it says how many of the --after moves to take back. Unless --time says otherwise "
               "it searches for at most 5 s, and for under 2 s if it has a plan and no proof is "
               "in reach.",
    .examples = "  ferry hint river --state 2P2D\n"
                "  ferry hint river --after DD,D --all\n"
                "  ferry hint tictactoe --state XO./.X./... --json\n"
                "  ferry hint river --table river.ferry --after DD\n"
                "  ferry hint tiles --batch boards.txt --time 50ms\n",
    .groups =
        GROUP_POSITION | GROUP_BATCH | GROUP_SOLVER | GROUP_EXPLAIN | GROUP_BUDGET | GROUP_JSON,
    .default_seconds = 5,
    .run = run,
};
