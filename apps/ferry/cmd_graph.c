/* ferry graph: the state diagram.
 *
 * It explores what will be shown first, in growing slices, so that too large a space is refused at
 * once. If --depth cut that short, it then tries the whole space, to show true values.
 * A filter needs values before it can tell what will be shown, and a strip needs only a plan. */
#include "answer.h"
#include "graph_focus.h"
#include "machine.h"
#include "output.h"
#include "quantity.h"
#include "runner.h"
#include "subject.h"
#include "terminal.h"

#include <ferry/render.h>

#include <math.h>
#include <stdlib.h>

enum { OWN_OUTPUT, OWN_FORMAT, OWN_STYLE, OWN_LABELS, OWN_ENGINE };
enum { FIRST_SLICE = 256, WHOLE_SPACE_NODES = 1000000, WHOLE_SPACE_MEMORY = 256 << 20 };
enum { FILTERED_SPACE_NODES = 5000000 }; /* unless --nodes is given */

#define FORMATS "dot|png|svg|pdf|json" /* in the order of ferry_format */

static const struct poptOption own_options[] = {
    {"output", 'o', POPT_ARG_STRING, NULL, OPTION_OWN + OWN_OUTPUT,
     "write here, not to standard output", "FILE"},
    {"format", 0, POPT_ARG_STRING, NULL, OPTION_OWN + OWN_FORMAT,
     "dot, png, svg, pdf or json (default: FILE's extension, else dot)", "NAME"},
    {"style", 0, POPT_ARG_STRING, NULL, OPTION_OWN + OWN_STYLE,
     "full, or plain: one node a state and one edge a move", "NAME"},
    {"labels", 0, POPT_ARG_STRING, NULL, OPTION_OWN + OWN_LABELS,
     "show states as boards or as text (default: auto)", "NAME"},
    {"engine", 0, POPT_ARG_STRING, NULL, OPTION_OWN + OWN_ENGINE,
     "the layout: ranks, stress, model or points (default: auto)", "NAME"},
    {"best", 0, POPT_ARG_NONE, NULL, OPTION_OWN + OWN_BEST,
     "show only the best solutions, or a game's best play", NULL},
    {"strip", 0, POPT_ARG_NONE, NULL, OPTION_OWN + OWN_STRIP,
     "show one solution or best line, as rows of boards", NULL},
    {"lost", 0, POPT_ARG_STRING, NULL, OPTION_OWN + OWN_LOST,
     "states lost by the rules: show, fold (default) or hide", "HOW"},
    {"dead", 0, POPT_ARG_STRING, NULL, OPTION_OWN + OWN_DEAD,
     "states that reach no goal: show (default), fold or hide", "HOW"},
    {"title", 0, POPT_ARG_STRING, NULL, OPTION_OWN + OWN_TITLE, "in place of the model's", "TEXT"},
    {"size", 0, POPT_ARG_STRING, NULL, OPTION_OWN + OWN_SIZE,
     "of the image in pixels: 1200x800, 1200 or x800", "SIZE"},
    POPT_TABLEEND};

static bool choose_format(const command_options *options, ferry_format *format, ferry_error *error)
{
    const char *named = options->own[OWN_FORMAT];
    if (!named && options->json) named = "json";
    const char *extension = output_extension(options->own[OWN_OUTPUT]);
    if (named)
        return quantity_choice(named, FORMATS, format, error) || failure_locate(error, "--format");
    if (!extension) return true;
    ferry_error unknown = {0};
    if (quantity_choice(extension, FORMATS "|gv", format, &unknown)) {
        if (!ferry_format_name(*format)) *format = FERRY_FORMAT_DOT;
        return true;
    }
    return failure_set(error, FERRY_BAD_INPUT,
                       "\".%.40s\" is not a format; end the file's name in .dot, .png, .svg, .pdf "
                       "or .json, or give --format",
                       extension);
}

static bool read_options(const command_options *options, ferry_render_options *render,
                         ferry_error *error)
{
    const char *path = options->own[OWN_OUTPUT];
    const char *style = options->own[OWN_STYLE];
    int32_t plain = 0;
    if (style && !quantity_choice(style, "full|plain", &plain, error))
        return failure_locate(error, "--style");
    const char *labels = options->own[OWN_LABELS];
    if (labels && !quantity_choice(labels, "auto|boards|text", &render->labels, error))
        return failure_locate(error, "--labels");
    const char *engine = options->own[OWN_ENGINE];
    if (engine &&
        !quantity_choice(engine, "auto|ranks|stress|model|points", &render->engine, error))
        return failure_locate(error, "--engine");
    if (plain) render->flags |= FERRY_RENDER_PLAIN;
    if (options->space_flags & FERRY_SPACE_LIMIT_DEPTH) render->flags |= FERRY_RENDER_LIMIT_DEPTH;
    render->depth = options->depth;
    if (!choose_format(options, &render->format, error)) return false;
    if (!graph_focus_read(options, render, error)) return false;

    const bool binary = render->format == FERRY_FORMAT_PNG || render->format == FERRY_FORMAT_PDF;
    if (binary && !path && terminal_is_live(stdout))
        return failure_set(error, FERRY_BAD_INPUT, "a terminal cannot show that; add -o diagram.%s",
                           ferry_format_name(render->format));
    return output_check(path, error);
}

/* Adds the ways out to a refusal from the renderer. Returns false. */
static bool suggest(const subject *about, ferry_error *error)
{
    if (error->code != FERRY_PAST_LIMIT && error->code != FERRY_NO_MEMORY) return false;
    const ferry_error cause = *error;
    const bool strip = about->options->own[OWN_STRIP];
    const char *other_focus = about->options->own[OWN_BEST]
                                  ? ", draw one line with --strip"
                                  : ", keep to the best moves with --best or --strip";
    const bool could_merge =
        about->model->canonical && !(about->options->space_flags & FERRY_SPACE_SYMMETRY);
    *error = (ferry_error){0};
    return failure_set(error, cause.code, "%s. %s with --depth%s%s, or %s", cause.message,
                       about->options->own[OWN_ENGINE] ? "Leave out --engine, show less"
                                                       : "Show less",
                       could_merge && !strip ? " or --symmetry" : "", strip ? "" : other_focus,
                       cause.code == FERRY_NO_MEMORY
                           ? "allow more --memory"
                           : "get it all as DOT with --style plain, or with --format json");
}

/* What --time and --nodes leave after work that began at `start`, up to `most_nodes`. A spent
 * budget becomes the least possible one, as zero would mean no limit. */
static command_options budget_left(const command_options *options, const ferry_census *spent,
                                   double start, uint64_t most_nodes)
{
    command_options left = *options;
    const uint64_t nodes = options->nodes > spent->nodes ? options->nodes - spent->nodes : 1;
    left.nodes = options->nodes && nodes < most_nodes ? nodes : most_nodes;
    if (options->seconds > 0) left.seconds = fmax(start + options->seconds - machine_clock(), 1e-9);
    return left;
}

static bool explore(const subject *about, ferry_space *space, const ferry_render_options *render,
                    double start, ferry_error *error)
{
    const ferry_census *census = ferry_space_census(space);
    const uint64_t allowed = about->options->nodes;
    do {
        const command_options slice =
            budget_left(about->options, census, start, FIRST_SLICE + census->nodes);
        if (!runner_space(space, &slice, NULL, error)) return false;
        if (ferry_render_check(census, render, error)) return suggest(about, error);
    } while (census->stop == FERRY_STOP_NODES && (!allowed || census->nodes < allowed));
    return runner_require_done(space, error);
}

/* A space to the depth at which a goal has been seen, which holds all the best solutions if every
 * move costs 1. */
static ferry_space *try_to_goal(const subject *about, const ferry_space *part, uint32_t depth,
                                double start)
{
    const ferry_census *spent = ferry_space_census(part);
    command_options options = budget_left(about->options, spent, start, UINT64_MAX);
    options.space_flags |= FERRY_SPACE_LIMIT_DEPTH;
    options.depth = depth;
    options.memory = subject_memory_left(about, part);
    subject limited = *about;
    limited.options = &options;

    ferry_error error = {0}; /* the whole space will meet it too */
    ferry_space *space = subject_space(&limited, FERRY_SPACE_SOLVE, &error);
    if (space && runner_space(space, &options, NULL, &error) &&
        ferry_space_census(space)->stop == FERRY_STOP_DONE)
        return space;
    ferry_space_destroy(space);
    return NULL;
}

/* Solves the whole space or, if that is large, a puzzle's as far as its nearest goals. */
static bool explore_for_best(const subject *about, ferry_space **space, double start,
                             ferry_error *error)
{
    const ferry_census *census = ferry_space_census(*space);
    uint32_t goal_rows = 0;
    bool may_stop_short = about->model->flags & FERRY_MODEL_UNIT_COST;
    do {
        const command_options slice =
            budget_left(about->options, census, start, FIRST_SLICE + census->nodes / 4);
        if (!runner_space(*space, &slice, NULL, error)) return false;
        if (census->solved && !goal_rows) goal_rows = census->depth_count;
        if (!may_stop_short || !goal_rows || census->stop == FERRY_STOP_DONE ||
            census->states < WHOLE_SPACE_NODES)
            continue;
        may_stop_short = false;
        /* The ways back from the player's path need all the depth that can be had. */
        if (about->move_count && goal_rows < census->depth_count)
            goal_rows = census->depth_count - 1;
        ferry_space *enough = try_to_goal(about, *space, goal_rows - 1, start);
        if (!enough) continue;
        ferry_space_destroy(*space);
        *space = enough;
        return true;
    } while (census->stop == FERRY_STOP_NODES && census->nodes < about->options->nodes);
    return census->stop == FERRY_STOP_DONE ||
           failure_set(error, FERRY_PAST_LIMIT,
                       "--best has to solve the space, but %s after %s states; try %s, or draw "
                       "one line with --strip",
                       runner_stop_cause(census->stop), terminal_count(census->states).text,
                       runner_stop_remedy(census->stop));
}

/* The whole space, if it is cheap; or else NULL, with a note. Nothing that happens beyond the depth
 * that was asked for is a failure. */
static ferry_space *try_whole(const subject *about, const ferry_space *part, double start)
{
    command_options options =
        budget_left(about->options, ferry_space_census(part), start, WHOLE_SPACE_NODES);
    options.space_flags &= ~(uint32_t)FERRY_SPACE_LIMIT_DEPTH;
    options.memory = subject_memory_left(about, part);
    if (options.memory > WHOLE_SPACE_MEMORY) options.memory = WHOLE_SPACE_MEMORY;
    subject unlimited = *about;
    unlimited.options = &options;

    ferry_error error = {0};
    ferry_space *whole = subject_space(&unlimited, FERRY_SPACE_SOLVE, &error);
    if (whole && runner_space(whole, &options, NULL, &error) &&
        ferry_space_census(whole)->stop == FERRY_STOP_DONE)
        return whole;
    ferry_space_destroy(whole);
    terminal_line(stderr, STYLE_FAINT, "Showing only what this depth proves: %s.",
                  error.code ? error.message : "the whole space is too large to solve quickly");
    return NULL;
}

/* The finished file, kept in memory so that it can be written whole. */
typedef struct collected {
    char *bytes;
    size_t size, capacity;
    uint64_t most;
    bool overflowed;
} collected;

static int32_t collect(void *user, const void *bytes, size_t size)
{
    collected *file = user;
    const size_t needed = file->size + size;
    if (needed > file->capacity) {
        const size_t capacity = 2 * needed < file->most ? 2 * needed : (size_t)file->most;
        char *grown = capacity >= needed ? realloc(file->bytes, capacity) : NULL;
        file->overflowed = !grown;
        if (!grown) return 1;
        file->bytes = grown;
        file->capacity = capacity;
    }
    memcpy(file->bytes + file->size, bytes, size);
    file->size = needed;
    return 0;
}

static void deliver(const subject *about, collected *file, ferry_error *error)
{
    if (file->overflowed)
        *error = (ferry_error){FERRY_NO_MEMORY, "the diagram does not fit in the memory budget"};
    if (error->code)
        suggest(about, error);
    else
        output_write(about->options->own[OWN_OUTPUT], file->bytes, file->size, error);
    free(file->bytes);
}

static void write_diagram(const subject *about, ferry_space *space, ferry_render_options render,
                          ferry_error *error)
{
    /* The diagram and its bytes share what the space has left. */
    collected file = {.most = subject_memory_left(about, space) / 2};
    render.memory = file.most + 1;
    ferry_render(space, &render, collect, &file, error);
    deliver(about, &file, error);
}

static void graph(const subject *about, const ferry_render_options *render, ferry_error *error)
{
    const double start = machine_clock();
    const bool shows_values =
        !(render->flags & FERRY_RENDER_PLAIN) || render->format == FERRY_FORMAT_JSON;
    ferry_space *space = subject_space(about, FERRY_SPACE_SOLVE, error);
    if (space && explore(about, space, render, start, error)) {
        const bool cut = !ferry_space_census(space)->complete;
        ferry_space *whole = cut && shows_values ? try_whole(about, space, start) : NULL;
        if (whole) {
            ferry_space_destroy(space);
            space = whole;
        }
        write_diagram(about, space, *render, error);
    }
    ferry_space_destroy(space);
}

static void graph_best(const subject *about, const ferry_render_options *render, ferry_error *error)
{
    const double start = machine_clock();
    ferry_space *space = subject_space(about, FERRY_SPACE_SOLVE, error);
    if (space && explore_for_best(about, &space, start, error))
        write_diagram(about, space, *render, error);
    ferry_space_destroy(space);
}

/* The space begins before the moves of --after, which are drawn over it. */
static void graph_space(const subject *about, const ferry_render_options *render,
                        ferry_error *error)
{
    const bool best = render->flags & FERRY_RENDER_ONLY_BEST;
    const bool filtered = best || render->lost == FERRY_HIDDEN || render->dead > FERRY_SHOWN;
    command_options options = *about->options;
    if (filtered && !options.nodes) options.nodes = FILTERED_SPACE_NODES;
    if (best) options.space_flags &= ~(uint32_t)FERRY_SPACE_LIMIT_DEPTH;
    subject from_start = *about;
    from_start.options = &options;
    from_start.position = about->origin;
    (best ? graph_best : graph)(&from_start, render, error);
}

static void graph_strip(subject *about, ferry_render_options render, ferry_error *error)
{
    answer result;
    if (!answer_find(&result, about, FERRY_ASK_PLAN, error)) return;
    const ferry_answer *found = result.found;
    if (found->verdict == FERRY_UNKNOWN) {
        failure_set(error, FERRY_PAST_LIMIT, "--strip has no proven line to draw: %s; try %s",
                    runner_stop_cause(found->stop), runner_stop_remedy(found->stop));
        return;
    }
    const uint64_t memory = about->options->memory;
    collected file = {.most = memory > found->peak_memory ? (memory - found->peak_memory) / 2 : 0};
    render.memory = file.most + 1;
    ferry_render_strip(about->model, ferry_position_state(about->origin), found, &render, collect,
                       &file, error);
    deliver(about, &file, error);
}

static exit_status run(const command_options *options, ferry_error *error)
{
    ferry_render_options render = {.size = sizeof render};
    if (!read_options(options, &render, error)) return failure_status(error);
    subject about;
    if (subject_open(&about, options, error) && graph_focus_apply(&about, &render, error)) {
        if (options->own[OWN_STRIP])
            graph_strip(&about, render, error);
        else
            graph_space(&about, &render, error);
    }
    subject_close(&about);
    return failure_status(error);
}

const command cmd_graph = {
    .name = "graph",
    .summary = "the state diagram, as a picture or as data",
    .details = "Draws every state that can be reached and the moves between them. A puzzle shows "
               "a best solution and each state's moves to go; a game shows who wins from each "
               "state, and which moves are mistakes. The moves of --after are drawn over it as the "
               "player's path. A picture holds up to 100,000 states; JSON and "
               "plain DOT hold as many as fit in memory.",
    .examples = "  ferry graph river -o river.png\n"
                "  ferry graph tictactoe --depth 2 --symmetry -o openings.svg\n"
                "  ferry graph river --after DD,D,P --lost hide -o path.png\n"
                "  ferry graph rushhour --strip --size 1600x1000 -o steps.png\n"
                "  ferry graph hanoi:discs=8 --style plain -o hanoi.dot\n"
                "  ferry graph jugs --format json\n",
    .groups = GROUP_POSITION | GROUP_SPACE | GROUP_BUDGET | GROUP_JSON,
    .own_options = own_options,
    .run = run,
};
