/* ferry count: the reachable states and moves, by depth. A count that a budget stops is still
 * printed, marked as partial. */
#include "io/json_out.h"
#include "io/terminal.h"
#include "report/board_view.h"
#include "report/census_out.h"
#include "subject/batch.h"
#include "subject/runner.h"

enum { BAR_WIDTH = 40 };

static void print_json(const subject *about, const ferry_census *census, double seconds,
                       const ferry_error *shortfall, ferry_error *error)
{
    json_t *object = census_json(about, census, shortfall, error);
    json_out_set(object, "stats", json_out_stats(census->nodes, seconds, census->peak_memory),
                 error);
    json_out_print(object, error);
}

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
        printf("%7s%*s  ", terminal_count(i).text, width, terminal_count(census->depths[i]).text);
        terminal_line(stdout, STYLE_FAINT, "%s", bar);
    }
}

static void print_text(const subject *about, const char *state, const ferry_census *census)
{
    if (subject_is_one_of_many(about)) {
        terminal_print(stdout, STYLE_PLAIN, "%s", state);
        putchar('\t');
    } else {
        board_view_title(about->model, state);
        putchar('\n');
        print_depths(census);
        putchar('\n');
    }
    census_print_totals(about, census);
}

static exit_status count(subject *about, ferry_error *error)
{
    const char *state = subject_heading(about, error);
    ferry_space *space = state ? subject_space(about, 0, error) : NULL;
    ferry_error shortfall = {0};
    double seconds = 0;
    if (space && runner_space(space, about->options, &seconds, error)) {
        const ferry_census *census = ferry_space_census(space);
        runner_require_done(space, &shortfall);
        if (about->options->json)
            print_json(about, census, seconds, &shortfall, error);
        else
            print_text(about, state, census);
        if (shortfall.code) failure_report(&shortfall, false);
    }
    ferry_space_destroy(space);
    return failure_status(error->code ? error : &shortfall);
}

static exit_status run(const command_options *options, ferry_error *error)
{
    return batch_run(options, count, error);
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
