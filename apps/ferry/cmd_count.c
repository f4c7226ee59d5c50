/* ferry count: the reachable states and moves, by depth. A count that a budget stops is still
 * printed, marked as partial. */
#include "batch.h"
#include "json_out.h"
#include "runner.h"
#include "terminal.h"

enum { BAR_WIDTH = 40 };

static void print_json(const char *state, const ferry_census *census, double seconds,
                       const ferry_error *shortfall, ferry_error *error)
{
    json_t *depths = json_array();
    for (uint32_t i = 0; i < census->depth_count; i++)
        json_out_append(depths, json_integer((json_int_t)census->depths[i]), error);
    json_t *object = json_pack("{so sI sI sI sI sI so sb}", "state", json_out_text(state), "states",
                               (json_int_t)census->states, "moves", (json_int_t)census->moves,
                               "solved", (json_int_t)census->solved, "lost",
                               (json_int_t)census->lost, "over", (json_int_t)census->over, "depths",
                               depths, "complete", census->complete && !shortfall->code);
    if (shortfall->code) {
        json_out_set(object, "stopped", json_string(ferry_stop_name(census->stop)), error);
        json_out_set(object, "error", json_string(shortfall->message), error);
    }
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

static void print_totals(const subject *about, const ferry_census *census)
{
    const bool done = census->stop == FERRY_STOP_DONE;
    terminal_print(stdout, STYLE_STRONG, "%s%s state%s and %s move%s", done ? "" : "At least ",
                   terminal_count(census->states).text, terminal_plural(census->states),
                   terminal_count(census->moves).text, terminal_plural(census->moves));
    if (done && !census->complete)
        printf(" to depth %s", terminal_count(about->options->depth).text);
    if ((about->options->space_flags & FERRY_SPACE_SYMMETRY) && about->model->canonical)
        fputs(", up to symmetry", stdout);
    if (subject_is_game(about))
        printf(": %s over.", terminal_count(census->over).text);
    else
        printf(": %s solved, %s lost.", terminal_count(census->solved).text,
               terminal_count(census->lost).text);
    if (done) fputs(census->complete ? " That is all of them." : " More lie beyond.", stdout);
    putchar('\n');
}

static void print_text(const subject *about, const char *state, const ferry_census *census)
{
    if (about->options->batch) {
        terminal_print(stdout, STYLE_PLAIN, "%s", state);
        putchar('\t');
    } else {
        if (about->model->title) terminal_print(stdout, STYLE_STRONG, "%s: ", about->model->title);
        terminal_line(stdout, STYLE_PLAIN, "%s", state);
        putchar('\n');
        print_depths(census);
        putchar('\n');
    }
    print_totals(about, census);
}

static exit_status count(subject *about, ferry_error *error)
{
    const char *state = ferry_position_text(about->position, error);
    ferry_space *space = state ? subject_space(about, 0, error) : NULL;
    ferry_error shortfall = {0};
    double seconds = 0;
    if (space && runner_space(space, about->options, &seconds, error)) {
        const ferry_census *census = ferry_space_census(space);
        runner_require_done(space, &shortfall);
        if (about->options->json)
            print_json(state, census, seconds, &shortfall, error);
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
