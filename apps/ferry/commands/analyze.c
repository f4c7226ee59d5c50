/* ferry analyze: a level's figures, or a pack's, for level designers. */
#include "context/batch.h"
#include "context/runner.h"
#include "diagram/picture_options.h"
#include "io/output.h"
#include "report/analysis_text.h"
#include "report/census_text.h"
#include "report/verdict_text.h"
#include "request/byte_buffer.h"
#include "request/pack.h"
#include "request/quantity.h"

#include <stdlib.h>

enum { OWN_SORT = PICTURE_OPTION_COUNT, OWN_CURVE };

static const double USUAL_SECONDS = 10; /* for a puzzle, whose figures are of use unfinished */

static bool makes_pack(const command_options *options)
{
    return options->own[OWN_SORT] || options->own[OWN_OUTPUT];
}

/* ---- One level ---- */

static ferry_rating *create_rating(const command_context *context, ferry_error *error)
{
    const command_options *given = context->options;
    const ferry_rating_options options = {
        .size = sizeof options,
        .flags = FERRY_RATING_TOTALS | (given->no_time_limit ? FERRY_RATING_EXHAUST : 0U),
        .start = ferry_position_state(context->position),
        .space_flags = given->space_flags,
        .depth = given->depth,
        .store = given->store,
        .threads = given->threads,
        .seed = given->seed,
        .memory = given->memory};
    return ferry_rating_create(context->model, &options, error);
}

static command_options budget_of(const command_context *context)
{
    command_options budget = *context->options;
    if (budget.seconds == 0 && !budget.no_time_limit && !budget.nodes &&
        analysis_has_figures(context))
        budget.seconds = USUAL_SECONDS;
    return budget;
}

static void print(command_context *context, const level_summary *summary, double seconds,
                  ferry_error *error)
{
    ferry_error shortfall = {0};
    const ferry_stop stop = summary->report->stop;
    if (stop != FERRY_STOP_DONE && summary->start.verdict == FERRY_UNKNOWN)
        runner_require_census(summary->census, &shortfall);
    if (context->options->json) {
        census_print_json(context, analysis_json(summary, context->position, seconds, error),
                          &shortfall, error);
    } else {
        const char *state = context_heading(context, error);
        if (state && context_is_one_of_many(context)) {
            context->columns = analysis_columns(context);
            analysis_print_row(context, summary, state);
        } else if (state) {
            analysis_print_page(context, summary, state, error);
        }
    }
    if (shortfall.code) failure_report(&shortfall, false);
}

/* The entry takes over the context's model, if it is to be drawn. */
static pack_entry *make_entry(command_context *context, ferry_rating **rating, ferry_error *error)
{
    pack_entry *entry = calloc(1, sizeof *entry);
    if (!entry) {
        failure_of_memory(error);
        return NULL;
    }
    for (ferry_metric each = 0; each < PACK_METRICS; each++)
        entry->measures[each] = *ferry_rating_measure(*rating, each);
    if (context->picked) snprintf(entry->name, sizeof entry->name, "%s", context->picked);
    ferry_rating_destroy(*rating);
    *rating = NULL;
    if (context->options->own[OWN_OUTPUT])
        context_hand_over(context, &entry->model, &entry->position);
    return entry;
}

static exit_status analyze(command_context *context, ferry_error *error)
{
    const command_options budget = budget_of(context);
    if (makes_pack(context->options) && !analysis_has_figures(context)) {
        context->misfit = true;
        failure_set(error, FERRY_BAD_INPUT, "--sort and --output need a puzzle, and no --depth");
        return failure_status(error);
    }
    ferry_rating *rating = create_rating(context, error);
    level_summary summary = {0};
    double seconds = 0;
    if (rating && runner_rating(rating, &budget, &seconds, error) &&
        level_summarise(&summary, context->model, rating, context->cursor, error))
        print(context, &summary, seconds, error);
    if (!error->code && makes_pack(context->options))
        context->note = make_entry(context, &rating, error);
    ferry_rating_destroy(rating);
    return error->code ? failure_status(error) : verdict_exit_status(&summary.start);
}

/* ---- A pack ---- */

typedef struct collection {
    const command_options *options;
    ferry_metric sort, curve;
    ferry_render_options picture;
    level_pack pack;
    transcript *answers; /* in the order of the input */
} collection;

static bool collect(void *user, transcript *answer, void *note, ferry_error *error)
{
    collection *all = user;
    pack_entry entry = note ? *(pack_entry *)note : (pack_entry){0};
    const size_t place = all->pack.count;
    free(note);
    transcript *answers = realloc(all->answers, (place + 1) * sizeof *answers);
    if (answers) all->answers = answers;
    if (answers && pack_add(&all->pack, &entry, error)) {
        answers[place] = *answer;
        return true;
    }
    pack_entry_free(&entry);
    terminal_discard(answer);
    return answers ? false : failure_of_memory(error);
}

static bool draw(const collection *all, ferry_error *error)
{
    byte_buffer drawn = {0};
    const bool ok = pack_draw(&all->pack, all->curve, ferry_render_pack, &all->picture,
                              byte_buffer_write, &drawn, error) &&
                    output_write(all->options->own[OWN_OUTPUT], drawn.bytes, drawn.size, error);
    free(drawn.bytes);
    return ok;
}

/* What was found is printed even after a failure. */
static bool conclude(void *user, ferry_error *error)
{
    collection *all = user;
    const char *picture = all->options->own[OWN_OUTPUT];
    if (all->options->own[OWN_SORT]) pack_sort(&all->pack, all->sort);
    for (size_t i = 0; i < all->pack.count; i++) {
        transcript *answer = &all->answers[all->pack.entries[i].place];
        if (picture && !output_path(picture)) answer->out.size = 0; /* that is the picture's */
        terminal_release(answer);
    }
    const bool ok = !error->code && (!picture || draw(all, error));
    pack_free(&all->pack);
    free(all->answers);
    return ok;
}

static bool read_metric(const char *option, const char *text, ferry_metric *metric,
                        ferry_error *error)
{
    return !text || quantity_metric(text, metric, error) || failure_locate(error, "%s", option);
}

static exit_status run(const command_options *options, ferry_error *error)
{
    collection all = {.options = options,
                      .sort = FERRY_METRIC_DIFFICULTY,
                      .picture = {.size = sizeof all.picture, .format = FERRY_FORMAT_SVG}};
    batch_job job = {WITHOUT_SESSION, analyze, .user = &all};
    if (makes_pack(options)) {
        job.collect = collect;
        job.conclude = conclude;
    }
    if (!read_metric("--sort", options->own[OWN_SORT], &all.sort, error))
        return failure_status(error);
    all.curve = all.sort;
    if (!read_metric("--curve", options->own[OWN_CURVE], &all.curve, error) ||
        !picture_options_read(options, &all.picture, error) ||
        (options->own[OWN_OUTPUT] &&
         (ferry_render_pack(NULL, 0, all.curve, &all.picture, NULL, NULL, error) ||
          !output_check(options->own[OWN_OUTPUT], error))))
        return failure_status(error);
    return batch_run(options, &job, error);
}

static const command_option own_options[] = {
    {"sort", 0, OPTION_OWN + OWN_SORT,
     "a pack, easiest first: by par, solutions, difficulty, finish_chance, first_fatal, "
     "doomed_moves, forced_states, positions or dead_positions",
     "FIGURE"},
    {"output", 'o', OPTION_OWN + OWN_OUTPUT, "draw a pack: .svg, .png, .pdf or .tex", "FILE"},
    {"format", 0, OPTION_OWN + OWN_FORMAT, "if the file's name does not tell", "NAME"},
    {"curve", 0, OPTION_OWN + OWN_CURVE, "what it plots (default: that of --sort, or difficulty)",
     "FIGURE"},
    {"title", 0, OPTION_OWN + OWN_TITLE, "of the picture", "TEXT"},
    {"size", 0, OPTION_OWN + OWN_SIZE, "its pixels: 1920x1080, 1200 or x800", "SIZE"},
    {"lang", 0, OPTION_OWN + OWN_LANG, "of its words: en (default) or zh", "CODE"},
    {0},
};

const command cmd_analyze = {
    .name = "analyze",
    .summary = "par, difficulty, the chance to finish, and traps",
    .details = "Rates a puzzle: par, the best solutions and how hard one is to guess, a simple "
               "player's chance to finish with no undo, and where the traps lie. On a level too "
               "large to exhaust it stops after 10 seconds, unless --time or --nodes says "
               "otherwise, and marks what is only bounded or sampled. For a game it counts the "
               "states that are won, drawn and lost. A pack gets a row for each level.",
    .examples = "  ferry analyze river\n"
                "  ferry analyze sokoban --json\n"
                "  ferry analyze tictactoe --symmetry\n"
                "  ferry analyze hanoi:discs=2..5 --sort difficulty -o pack.svg\n"
                "  echo 2P2D | ferry analyze river --batch -\n",
    .groups = GROUP_POSITION | GROUP_BATCH | GROUP_SPACE | GROUP_BUDGET | GROUP_JSON,
    .own_options = own_options,
    .run = run,
};
