/* One loop serves every kind of handle. Work is sliced only to redraw the progress line. Ctrl-C is
 * caught only during a run, so at any other time it ends the program as usual. */
#include "runner.h"

#include "base/platform.h"
#include "io/console.h"
#include "io/terminal.h"

#include <math.h>

#define SLICE_SECONDS 0.25
#define LOOK_SECONDS 0.8 /* between two looks at how a proof is getting on */
#define OUT_OF_REACH 3

typedef struct progress {
    ferry_stop stop;
    uint64_t nodes;
    uint64_t memory;
    const char *task;
} progress;

typedef ferry_code step_function(void *handle, const ferry_budget *budget, progress *so_far,
                                 ferry_error *error);

static volatile int32_t interrupted;

const volatile int32_t *runner_interrupt_flag(void)
{
    return &interrupted;
}

void runner_catch_interrupt(void)
{
    console_catch_interrupt(&interrupted);
}

/* After one Ctrl-C the handler stays, so that a second cannot cut the report short. */
void runner_release_interrupt(void)
{
    if (!interrupted) console_release_interrupt();
}

static void show_progress(const progress *so_far, double seconds)
{
    fputs(TERMINAL_ERASE_LINE, stderr);
    terminal_print(stderr, STYLE_FAINT, "%s: %s nodes, %.0f MB, %.1f s (Ctrl-C stops)",
                   so_far->task, terminal_count(so_far->nodes).text,
                   (double)so_far->memory / 0x1p20, seconds);
}

/* Steps in slices until something other than the end of a slice stops the work. */
static ferry_code step_with_progress(step_function *step, void *handle, const ferry_budget *whole,
                                     progress so_far, ferry_error *error)
{
    const double start = platform_clock(NULL);
    const uint64_t last_node = so_far.nodes + whole->nodes;
    ferry_budget slice = *whole;
    for (double elapsed = 0;;) {
        const double left = whole->seconds - elapsed;
        const bool last = whole->seconds > 0 && left <= SLICE_SECONDS;
        /* A spent budget becomes the least possible one, as zero would mean no limit. */
        slice.seconds = SLICE_SECONDS;
        if (last) slice.seconds = left > 0 ? left : 1e-9;
        if (whole->nodes) slice.nodes = so_far.nodes < last_node ? last_node - so_far.nodes : 1;

        const ferry_code code = step(handle, &slice, &so_far, error);
        if (code || last || so_far.stop != FERRY_STOP_TIME) {
            if (elapsed > 0) fputs(TERMINAL_ERASE_LINE, stderr);
            return code;
        }
        elapsed = platform_clock(NULL) - start;
        show_progress(&so_far, elapsed);
    }
}

static bool run(step_function *step, void *handle, uint64_t nodes_before,
                const command_options *options, double *seconds, ferry_error *error)
{
    const ferry_budget budget = {.size = sizeof budget,
                                 .nodes = options->nodes,
                                 .seconds = options->seconds,
                                 .cancel = &interrupted};
    /* A batch that holds answers back catches Ctrl-C itself, for all its threads. */
    const bool is_alone = !terminal_is_holding();
    if (is_alone) runner_catch_interrupt();
    progress so_far = {.nodes = nodes_before};
    const double start = platform_clock(NULL);
    const ferry_code code = is_alone && terminal_is_live(stderr)
                                ? step_with_progress(step, handle, &budget, so_far, error)
                                : step(handle, &budget, &so_far, error);
    if (seconds) *seconds = platform_clock(NULL) - start;
    if (is_alone) runner_release_interrupt();
    return !code;
}

static ferry_code step_space(void *space, const ferry_budget *budget, progress *so_far,
                             ferry_error *error)
{
    const ferry_code code = ferry_space_step(space, budget, error);
    const ferry_census *census = ferry_space_census(space);
    *so_far = (progress){census->stop, census->nodes, census->peak_memory, "Searching"};
    return code;
}

static ferry_code step_session(void *session, const ferry_budget *budget, progress *so_far,
                               ferry_error *error)
{
    const ferry_code code = ferry_session_step(session, budget, error);
    const ferry_answer *answer = ferry_session_answer(session);
    *so_far = (progress){answer->stop, answer->nodes, answer->peak_memory,
                         answer->building ? "Building patterns" : "Searching"};
    return code;
}

bool runner_space(ferry_space *space, const command_options *options, double *seconds,
                  ferry_error *error)
{
    return run(step_space, space, ferry_space_census(space)->nodes, options, seconds, error);
}

/* Whether there is a plan, and the lower bound would stay far below its cost even if it went on
 * rising as it has since it was `earlier`. */
static bool proof_is_out_of_reach(const ferry_answer *answer, double earlier, double looks_left)
{
    const double reached = answer->least_cost + looks_left * (answer->least_cost - earlier);
    return answer->verdict == FERRY_SOLVABLE && !answer->optimal && !answer->building &&
           OUT_OF_REACH * reached < answer->cost;
}

bool runner_session(ferry_session *session, const command_options *options, double *seconds,
                    ferry_error *error)
{
    const ferry_answer *answer = ferry_session_answer(session);
    const ferry_budget whole = {
        .size = sizeof whole, .nodes = options->nodes, .seconds = options->seconds};
    if (ferry_session_expect(session, &whole, error)) return false;
    if (options->has_time || options->nodes || options->within > 0 || options->all ||
        options->seconds <= 2 * LOOK_SECONDS)
        return run(step_session, session, answer->nodes, options, seconds, error);

    /* The default time is for the sake of a proof. Nobody waits it out for one that cannot come. */
    const double start = platform_clock(NULL);
    command_options part = *options;
    double earlier = 0;
    for (int look = 0; look < 3; look++) {
        part.seconds = look < 2 ? LOOK_SECONDS : runner_budget_left(options, start, 0).seconds;
        if (!run(step_session, session, answer->nodes, &part, NULL, error)) return false;
        if (answer->stop != FERRY_STOP_TIME ||
            (look && proof_is_out_of_reach(answer, earlier, options->seconds / LOOK_SECONDS - 2)))
            break;
        earlier = answer->least_cost;
    }
    if (seconds) *seconds = platform_clock(NULL) - start;
    return true;
}

static ferry_code step_rating(void *rating, const ferry_budget *budget, progress *so_far,
                              ferry_error *error)
{
    const ferry_code code = ferry_rating_step(rating, budget, error);
    const ferry_rating_report *report = ferry_rating_status(rating);
    *so_far = (progress){report->stop, report->nodes, report->peak_memory, "Searching"};
    return code;
}

bool runner_rating(ferry_rating *rating, const command_options *options, double *seconds,
                   ferry_error *error)
{
    return run(step_rating, rating, 0, options, seconds, error);
}

static ferry_code step_check(void *check, const ferry_budget *budget, progress *so_far,
                             ferry_error *error)
{
    const ferry_code code = ferry_check_step(check, budget, error);
    const ferry_check_progress *report = ferry_check_status(check);
    *so_far = (progress){report->stop, report->nodes, report->peak_memory, "Searching"};
    return code;
}

bool runner_check(ferry_check *check, double *seconds, ferry_error *error)
{
    return run(step_check, check, 0, &(command_options){0}, seconds, error);
}

command_options runner_budget_left(const command_options *options, double start, uint64_t nodes)
{
    command_options left = *options;
    if (left.seconds > 0) left.seconds = fmax(start + left.seconds - platform_clock(NULL), 1e-9);
    if (left.nodes) left.nodes = left.nodes > nodes ? left.nodes - nodes : 1;
    return left;
}

bool runner_require_done(const ferry_space *space, ferry_error *error)
{
    return runner_require_census(ferry_space_census(space), error);
}

bool runner_require_census(const ferry_census *census, ferry_error *error)
{
    if (census->stop == FERRY_STOP_DONE) return true;
    return failure_set(error, FERRY_PAST_LIMIT,
                       "%s after %s state%s; try %s, or a smaller space with --depth or --symmetry",
                       runner_stop_cause(census->stop), terminal_count(census->states).text,
                       terminal_plural(census->states), runner_stop_remedy(census->stop));
}

const char *runner_stop_cause(ferry_stop stop)
{
    switch (stop) {
    case FERRY_STOP_NODES: return "the node budget ran out";
    case FERRY_STOP_TIME: return "the time ran out";
    case FERRY_STOP_MEMORY: return "the memory budget ran out";
    default: return "the search was interrupted";
    }
}

const char *runner_stop_remedy(ferry_stop stop)
{
    switch (stop) {
    case FERRY_STOP_NODES: return "more --nodes";
    case FERRY_STOP_TIME: return "a longer --time";
    case FERRY_STOP_MEMORY: return "more --memory";
    default: return "letting it run";
    }
}

bool runner_interrupted(void)
{
    return interrupted != 0;
}
