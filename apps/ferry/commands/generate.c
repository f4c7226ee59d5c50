/* ferry generate: new levels that meet a target. They are printed as they are found, and a file is
 * written once at the end, whatever ended the run. */
#include "base/error.h"
#include "base/platform.h"
#include "base/spelling.h"
#include "context/context.h"
#include "context/runner.h"
#include "io/json_print.h"
#include "io/output.h"
#include "report/analysis_text.h"
#include "request/quantity.h"

#include <math.h>

enum { OWN_COUNT, OWN_PAR, OWN_FINISH_CHANCE, OWN_UNIQUE, OWN_FILE, OWN_STATE };

static const double PATIENCE_SECONDS = 30; /* for each level, where no budget is given */
static const double SLICE_SECONDS = 0.25;

typedef struct generation {
    const command_options *options;
    uint64_t count;
    ferry_generator *generator;
    const ferry_generator_report *report;
    bool as_level_file; /* in the model's own format, and not as a batch */
    transcript file;    /* what is to go there */
    double start, last_found;
} generation;

static bool read_target(const command_options *given, ferry_generator_options *target,
                        ferry_error *error)
{
    const char *par = given->own[OWN_PAR];
    const char *chance = given->own[OWN_FINISH_CHANCE];
    target->flags = (par ? FERRY_GENERATE_PAR : 0U) | (chance ? FERRY_GENERATE_FINISH_CHANCE : 0U) |
                    (given->own[OWN_UNIQUE] ? FERRY_GENERATE_UNIQUE : 0U);
    if (par && !quantity_range(par, INFINITY, &target->least_par, &target->most_par, error))
        return failure_locate(error, "--par");
    return !chance ||
           quantity_range(chance, 1, &target->least_finish_chance, &target->most_finish_chance,
                          error) ||
           failure_locate(error, "--finish-chance");
}

/* Whether the file's name is that of one of the type's own. Text files are left for batches. */
static bool names_level_file(const ferry_model_type *type, const char *path)
{
    const char *extension = output_extension(path);
    if (!extension || spelling_alike(extension, "txt")) return false;
    for (const char *const *each = type->extensions; each && *each; each++)
        if (spelling_alike(*each + 1, extension)) return true;
    return false;
}

static bool print_level(generation *run, const ferry_level *level, ferry_error *error)
{
    const bool to_file = output_path(run->options->own[OWN_FILE]) != NULL;
    if (run->as_level_file && !level->file_text)
        return failure_set(error, FERRY_BAD_INPUT,
                           "this model cannot write such a file; name a batch file, as in "
                           "levels.txt");
    if (terminal_is_live(stderr)) fputs(TERMINAL_ERASE_LINE, stderr);
    terminal_hold(to_file ? &run->file : NULL);
    if (run->as_level_file) {
        terminal_put("; %s: ", terminal_count(run->report->levels).text);
        analysis_print_figures(level);
        terminal_put("\n\n%s", level->file_text);
    } else if (run->options->json) {
        json_out_print(generated_level_json(level, error), error);
    } else {
        terminal_print(stdout, STYLE_PLAIN, "%s", level->text);
        terminal_put("\t");
        analysis_print_figures(level);
        terminal_put("\n");
    }
    terminal_hold(NULL);
    if (run->file.out.is_cut_short) failure_of_memory(error);
    return !error->code && output_flush(error);
}

static void show_progress(const generation *run)
{
    if (!terminal_is_live(stderr)) return;
    fputs(TERMINAL_ERASE_LINE, stderr);
    terminal_print(stderr, STYLE_FAINT,
                   "Generating: %s of %s, from %s tried, %.0f s (Ctrl-C stops)",
                   terminal_count(run->report->levels).text, terminal_count(run->count).text,
                   terminal_count(run->report->candidates).text, platform_clock(NULL) - run->start);
}

/* False once there is no budget left. */
static bool next_slice(const generation *run, ferry_budget *slice)
{
    const command_options *options = run->options;
    double deadline = options->seconds > 0 ? run->start + options->seconds : INFINITY;
    if (options->seconds == 0 && !options->no_time_limit && !options->nodes)
        deadline = run->last_found + PATIENCE_SECONDS;
    *slice = (ferry_budget){.size = sizeof *slice,
                            .cancel = runner_interrupt_flag(),
                            .nodes = options->nodes - MIN(options->nodes, run->report->nodes),
                            .seconds = MIN(SLICE_SECONDS, deadline - platform_clock(NULL))};
    return slice->seconds > 0 && (slice->nodes || !options->nodes) && !runner_interrupted();
}

static void generate(generation *run, ferry_error *error)
{
    const ferry_generator_report *report = run->report;
    ferry_budget slice;
    run->start = run->last_found = platform_clock(NULL);
    while (report->levels < run->count && !report->exhausted && next_slice(run, &slice) &&
           !ferry_generator_step(run->generator, &slice, error)) {
        if (report->level && !print_level(run, report->level, error)) break;
        if (report->level) run->last_found = platform_clock(NULL);
        show_progress(run);
    }
    if (terminal_is_live(stderr)) fputs(TERMINAL_ERASE_LINE, stderr);
}

static const char *cause_of_shortfall(const generation *run, const ferry_generator_options *target)
{
    if (target->least_par > target->most_par ||
        target->least_finish_chance > target->most_finish_chance)
        return "the range is empty; put the lesser number first";
    if (run->report->exhausted) return "no candidate is left";
    if (runner_interrupted()) return runner_stop_cause(FERRY_STOP_CANCELLED);
    if (run->options->nodes && run->report->nodes >= run->options->nodes)
        return runner_stop_cause(FERRY_STOP_NODES);
    return run->options->seconds > 0 ? runner_stop_cause(FERRY_STOP_TIME)
                                     : "30 seconds brought no new one; --time allows longer";
}

static void report_shortfall(const generation *run, const ferry_generator_options *target,
                             ferry_error *error)
{
    const ferry_generator_report *report = run->report;
    ferry_error shortfall = {0};
    failure_set(&shortfall, FERRY_PAST_LIMIT, "found %s of %s level%s among %s tried, as %s",
                terminal_count(report->levels).text, terminal_count(run->count).text,
                terminal_plural(run->count), terminal_count(report->candidates).text,
                cause_of_shortfall(run, target));
    if (report->repeats)
        error_append(&shortfall, ". Repeats: %s", terminal_count(report->repeats).text);
    if (report->nearest)
        error_append(&shortfall, ". The nearest miss had %s",
                     analysis_level_figures(report->nearest).text);
    failure_report(&shortfall, false);
    if (!run->options->json) return;
    json_t *object = json_pack("{so}", "error", json_out_text(shortfall.message));
    if (report->nearest)
        json_out_set(object, "nearest", generated_level_json(report->nearest, error), error);
    json_out_print(object, error);
}

static exit_status run_generator(generation *run, const ferry_generator_options *target,
                                 ferry_error *error)
{
    const char *path = output_path(run->options->own[OWN_FILE]);
    ferry_error writing = {0};
    run->generator = ferry_generator_create(target, error);
    if (!run->generator) return failure_status(error);
    run->report = ferry_generator_status(run->generator);
    runner_catch_interrupt();
    generate(run, error);
    if (path && run->file.out.size)
        output_write(path, run->file.out.bytes, run->file.out.size, &writing);
    runner_release_interrupt();
    if (writing.code) *error = writing;
    const bool is_short = run->report->levels < run->count;
    if (is_short && !error->code) report_shortfall(run, target, error);
    terminal_discard(&run->file);
    ferry_generator_destroy(run->generator);
    return is_short ? EXIT_LIMIT : EXIT_ANSWERED;
}

static exit_status run(const command_options *options, ferry_error *error)
{
    const source_access access = context_access();
    const char *count = options->own[OWN_COUNT];
    generation job = {.options = options, .count = 1};
    ferry_generator_options target = {
        .size = sizeof target, .seed = options->seed, .memory = options->memory};
    if (count && !quantity_count(count, 1, UINT32_MAX, &job.count, error))
        failure_locate(error, "--count");
    if (error->code || !read_target(options, &target, error)) return failure_status(error);

    model_source source;
    exit_status status = EXIT_ANSWERED;
    if (source_open(&source, options->model, NULL, &access, error) &&
        output_check(options->own[OWN_FILE], error)) {
        source.weights = options->weights.items;
        source.weight_count = options->weights.count;
        const ferry_model_options opening = source_options(&source, options->own[OWN_STATE]);
        target.type = source.type;
        target.model_options = &opening;
        job.as_level_file = names_level_file(source.type, options->own[OWN_FILE]);
        status = run_generator(&job, &target, error);
    }
    source_close(&source);
    return error->code ? failure_status(error) : status;
}

static const command_option own_options[] = {
    {"count", 0, OPTION_OWN + OWN_COUNT, "how many levels (default: 1)", "N"},
    {"par", 0, OPTION_OWN + OWN_PAR, "such as 15..20, 30.. or 12", "RANGE"},
    {"finish-chance", 0, OPTION_OWN + OWN_FINISH_CHANCE,
     "of a simple player with no undo, such as 0.2..0.5", "RANGE"},
    {"unique", 0, OPTION_OWN + OWN_UNIQUE, "with only one best solution", NULL},
    {"state", 0, OPTION_OWN + OWN_STATE, "make levels of this one's size and kind", "TEXT"},
    {"output", 'o', OPTION_OWN + OWN_FILE, "a batch file, or the model's own kind, such as .xsb",
     "FILE"},
    {0},
};

const command cmd_generate = {
    .name = "generate",
    .summary = "new levels, with a chosen par or chance to finish",
    .details = "Makes distinct levels of a puzzle, each solved before it is given. They are dealt "
               "by the model, or taken from a range in its parameters, or from the states that it "
               "can reach. A seed repeats. Without --time or --nodes it gives up after 30 seconds "
               "with no new level. Then, or on Ctrl-C, what was found is kept and the exit status "
               "is 3.",
    .examples = "  ferry generate rushhour --count 3 --par 15..20 --seed 7\n"
                "  ferry generate tiles:size=4x4 --par 25 --unique --json\n"
                "  ferry generate sokoban:room=8x7,boxes=2 --count 5 --par 12.. -o levels.xsb\n"
                "  ferry generate hanoi:discs=5 --count 4 --par 20..25\n",
    .groups = GROUP_BUDGET | GROUP_JSON,
    .own_options = own_options,
    .run = run,
};
