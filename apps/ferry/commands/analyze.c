/* ferry analyze: the whole space solved and summed up, for level designers. */
#include "report/analysis.h"
#include "report/verdict.h"
#include "subject/batch.h"
#include "subject/runner.h"

static ferry_answer answer_of(const ferry_node *node)
{
    return (ferry_answer){.stop = FERRY_STOP_DONE,
                          .verdict = node->verdict,
                          .optimal = node->optimal,
                          .moves_left = node->moves_left,
                          .cost = node->cost,
                          .value = node->value};
}

static bool describe_start(analysis *result, const ferry_space *space, ferry_error *error)
{
    ferry_node node = {.size = sizeof node};
    if (ferry_space_node(space, 0, &node, error)) return false;
    result->start = answer_of(&node);
    return true;
}

static bool describe_hardest(analysis *result, const ferry_space *space, ferry_error *error)
{
    if (result->totals.hardest == FERRY_NO_NODE) return true;
    ferry_position *cursor = result->about->cursor;
    ferry_node node = {.size = sizeof node};
    if (ferry_space_node(space, result->totals.hardest, &node, error) ||
        ferry_position_set(cursor, node.state, error))
        return false;
    result->hardest = answer_of(&node);
    result->hardest_text = ferry_position_text(cursor, error);
    return result->hardest_text != NULL;
}

static bool study(analysis *result, ferry_space *space, ferry_error *error)
{
    result->census = ferry_space_census(space);
    if (!runner_space(space, result->about->options, &result->seconds, error)) return false;
    if (!runner_require_done(space, &result->shortfall)) return true;
    return !ferry_space_analysis(space, &result->totals, error) &&
           describe_start(result, space, error) && describe_hardest(result, space, error);
}

static exit_status analyze(subject *about, ferry_error *error)
{
    analysis result = {.about = about,
                       .state = subject_heading(about, error),
                       .start = {.moves_left = -1},
                       .totals.size = sizeof result.totals};
    ferry_space *space = result.state ? subject_space(about, FERRY_SPACE_ANALYZE, error) : NULL;
    if (space && study(&result, space, error)) {
        if (about->options->json)
            analysis_print_json(&result, error);
        else if (subject_is_one_of_many(about))
            analysis_print_row(&result);
        else
            analysis_print_page(&result);
        if (result.shortfall.code) failure_report(&result.shortfall, false);
    }
    ferry_space_destroy(space);
    return error->code ? failure_status(error) : verdict_exit_status(&result.start);
}

static exit_status run(const command_options *options, ferry_error *error)
{
    return batch_run(options, analyze, error);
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
