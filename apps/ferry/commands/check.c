/* ferry check: mistakes in the rules, or in a game's existing hints. */
#include "context/batch.h"
#include "context/runner.h"
#include "io/json_print.h"
#include "io/terminal.h"
#include "request/check_json.h"
#include "request/hints.h"
#include "table/hint_file.h"

enum { OWN_HINTS };
enum { SHOWN_OF_A_KIND = 10 };

static const command_option own_options[] = {
    {"hints", 0, OPTION_OWN + OWN_HINTS, "check these hints too: a JSON object from state to move",
     "FILE"},
    {0},
};

/* What the levels that have been checked add up to. */
static struct {
    uint32_t levels;
    bool is_series, has_problems;
    json_t *unfired; /* the names of the rules that fired in none; NULL if the model names none */
} found;

static void print_problem(const ferry_problem *problem, const char *const *path)
{
    terminal_print(stdout, STYLE_BAD, "%s", ferry_problem_name(problem->kind));
    terminal_line(stdout, STYLE_STRONG, " at %s", problem->text);
    terminal_line(stdout, STYLE_PLAIN, "  %s", problem->message);
    terminal_print(stdout, STYLE_FAINT, "  %s", *path ? "Reached by " : "This is the start");
    for (; *path; path++) terminal_print(stdout, STYLE_FAINT, "%s%s", *path, path[1] ? ", " : "");
    if (problem->count > 1)
        terminal_print(stdout, STYLE_FAINT, "; seen %s times in all",
                       terminal_count(problem->count).text);
    fputs(".\n\n", stdout);
}

static bool print_problems(ferry_check *check, ferry_error *error)
{
    uint64_t listed[FERRY_MAX_PROBLEM_KINDS] = {0};
    for (uint32_t i = 0; i < ferry_check_status(check)->problem_count; i++) {
        ferry_problem problem = {.size = sizeof problem};
        if (ferry_check_problem(check, i, &problem, error)) return false;
        if (listed[problem.kind]++ >= SHOWN_OF_A_KIND) continue;
        const char *const *path = ferry_check_path(check, i, error);
        if (!path) return false;
        print_problem(&problem, path);
    }
    for (ferry_problem_kind kind = 0; ferry_problem_name(kind); kind++)
        if (listed[kind] > SHOWN_OF_A_KIND)
            printf("%s more of the kind %s; --json lists them all.\n",
                   terminal_count(listed[kind] - SHOWN_OF_A_KIND).text, ferry_problem_name(kind));
    return true;
}

static void print_summary(const command_context *context, const ferry_check_progress *report,
                          bool with_hints)
{
    const uint32_t count = report->problem_count;
    terminal_line(stdout, count ? STYLE_BAD : STYLE_GOOD, "%s problem%s in %s %s state%s.",
                  count ? terminal_count(count).text : "No", terminal_plural(count),
                  report->complete ? "the whole space of" : "a sample of",
                  terminal_count(report->states).text, terminal_plural(report->states));
    if (with_hints)
        printf("The hints were checked from %s state%s.\n", terminal_count(report->hints).text,
               terminal_plural(report->hints));
    if (with_hints && !report->complete && context_has_chance(context))
        puts("In a game of chance, the worth of hints is judged only on the whole space.");
    if (report->stop != FERRY_STOP_DONE)
        printf("The check is unfinished: %s.\n", runner_stop_cause(report->stop));
    if (report->complete || report->depth < 0) return;
    printf("The sample reaches depth %s in full, and has %s state%s from random walks.\n",
           terminal_count((uint64_t)report->depth).text, terminal_count(report->walked).text,
           terminal_plural(report->walked));
    printf("Claims about results were tested on the %s state%s whose result it proves.\n",
           terminal_count(report->judged).text, terminal_plural(report->judged));
    puts("Mistakes may lie outside it; --time or --nodes sets its size.");
}

/* Takes over one level's list, and keeps what it has in common with those before. */
static void keep_unfired(json_t *level)
{
    if (!found.unfired) {
        found.unfired = level;
        return;
    }
    json_t *names = json_object();
    for (size_t i = 0; i < json_array_size(level); i++)
        json_object_set(names, json_string_value(json_array_get(level, i)), json_true());
    for (size_t i = json_array_size(found.unfired); i-- > 0;)
        if (!json_object_get(names, json_string_value(json_array_get(found.unfired, i))))
            json_array_remove(found.unfired, i);
    json_decref(names);
    json_decref(level);
}

static void print_unfired(const command_options *options, ferry_error *error)
{
    if (options->json) {
        if (found.is_series)
            json_out_print(
                json_pack("{si sO}", "levels", (int)found.levels, "unfired_rules", found.unfired),
                error);
        return;
    }
    const size_t count = json_array_size(found.unfired);
    if (count == 0) {
        puts("Every rule fired.");
        return;
    }
    terminal_print(stdout, STYLE_DOUBTFUL, "%zu rule%s never fired", count, terminal_plural(count));
    if (found.is_series)
        printf(" in the %u level%s explored:\n", (unsigned)found.levels,
               terminal_plural(found.levels));
    else
        puts(" in this level (level=all explores them all):");
    for (size_t i = 0; i < count; i++)
        terminal_line(stdout, STYLE_PLAIN, "  %s",
                      json_string_value(json_array_get(found.unfired, i)));
}

static void print_findings(const command_context *context, ferry_check *check, bool with_hints,
                           double seconds, ferry_error *error)
{
    if (!context->options->json) {
        if (found.is_series) terminal_line(stdout, STYLE_STRONG, "%s", context_title(context));
        if (print_problems(check, error))
            print_summary(context, ferry_check_status(check), with_hints);
        return;
    }
    json_t *object = check_json(check, with_hints, seconds, error);
    if (found.is_series) {
        json_object_del(object, "unfired_rules");
        json_out_set(object, "title", json_out_text(context_title(context)), error);
    }
    json_out_print(object, error);
}

static exit_status run_check(const command_context *context, json_t *hints, ferry_error *error)
{
    const command_options *options = context->options;
    const bool moved = options->state || options->after;
    const ferry_check_options settings = {.size = sizeof settings,
                                          .start = moved ? ferry_position_state(context->position)
                                                         : NULL,
                                          .states = options->nodes           ? options->nodes
                                                    : options->no_time_limit ? UINT64_MAX
                                                                             : 0,
                                          .seconds = options->seconds,
                                          .seed = options->seed,
                                          .memory = options->memory,
                                          .hinter = hints ? hints_lookup : NULL,
                                          .hinter_user = hints};
    ferry_check *check = ferry_check_create(context->model, &settings, error);
    exit_status status = EXIT_ANSWERED;
    double seconds = 0;
    if (check && runner_check(check, &seconds, error)) {
        const ferry_check_progress *report = ferry_check_status(check);
        found.levels++;
        found.is_series = context_is_one_of_many(context);
        found.has_problems |= report->problem_count > 0;
        if (report->unfired_rules) keep_unfired(check_unfired_json(check, error));
        print_findings(context, check, hints != NULL, seconds, error);
        if (report->stop != FERRY_STOP_DONE) status = EXIT_LIMIT;
        if (report->problem_count) status = EXIT_NEGATIVE;
    }
    ferry_check_destroy(check);
    return error->code ? failure_status(error) : status;
}

static exit_status check_level(command_context *context, ferry_error *error)
{
    const char *path = context->options->own[OWN_HINTS];
    json_t *hints = path ? hint_file_read(path, context->model, context->cursor, error) : NULL;
    const exit_status status =
        error->code ? failure_status(error) : run_check(context, hints, error);
    json_decref(hints);
    return status;
}

static exit_status run(const command_options *options, ferry_error *error)
{
    const batch_job job = {WITHOUT_SESSION, check_level, .in_turn = true};
    const exit_status status = batch_run(options, &job, error);
    if (found.unfired && !error->code) print_unfired(options, error);
    json_decref(found.unfired);
    if (error->code) return failure_status(error);
    return found.has_problems && status != EXIT_BAD_INPUT ? EXIT_NEGATIVE : status;
}

const command cmd_check = {
    .name = "check",
    .summary = "mistakes in the rules, or in a game's existing hints",
    .details = "Tests the rules on every state that can be reached, and shows each kind of mistake "
               "with a nearest state that has it. A space that takes more than 4 seconds is "
               "sampled; --time or --nodes sets another size. The exit status is 1 if there is a "
               "problem. For a PuzzleScript game it also lists the rules that never fire.",
    .examples = "  ferry check river\n"
                "  ferry check tiles:size=4x4 --time 10s\n"
                "  ferry check river --hints hints.json\n",
    .groups = GROUP_POSITION | GROUP_BUDGET | GROUP_JSON,
    .own_options = own_options,
    .run = run,
};
