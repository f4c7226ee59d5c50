/* The renderer has the last word on what goes together; these refusals name the options. */
#include "graph_options.h"

#include "io/output.h"
#include "io/terminal.h"
#include "request/quantity.h"

#include <string.h>

#define FORMATS "dot|png|svg|pdf|json" /* in the order of ferry_format */

const command_option graph_options[] = {
    {"output", 'o', OPTION_OWN + OWN_OUTPUT, "write here, not to standard output", "FILE"},
    {"format", 0, OPTION_OWN + OWN_FORMAT,
     "dot, png, svg, pdf or json (default: FILE's extension, else dot)", "NAME"},
    {"style", 0, OPTION_OWN + OWN_STYLE, "full, or plain: one node a state and one edge a move",
     "NAME"},
    {"labels", 0, OPTION_OWN + OWN_LABELS, "show states as boards or as text (default: auto)",
     "NAME"},
    {"engine", 0, OPTION_OWN + OWN_ENGINE,
     "the layout: ranks, stress, model or points (default: auto)", "NAME"},
    {"best", 0, OPTION_OWN + OWN_BEST, "show only the best solutions, or a game's best play", NULL},
    {"strip", 0, OPTION_OWN + OWN_STRIP, "show one solution or best line, as rows of boards", NULL},
    {"lost", 0, OPTION_OWN + OWN_LOST, "states lost by the rules: show, fold (default) or hide",
     "HOW"},
    {"dead", 0, OPTION_OWN + OWN_DEAD, "states that reach no goal: show (default), fold or hide",
     "HOW"},
    {"title", 0, OPTION_OWN + OWN_TITLE, "in place of the model's", "TEXT"},
    {"size", 0, OPTION_OWN + OWN_SIZE, "of the image in pixels: 1200x800, 1200 or x800", "SIZE"},
    {"machine", 0, OPTION_OWN + OWN_MACHINE, "draw one of the model's state machines instead",
     "NAME"},
    {0}};

static bool choose_format(const command_options *options, ferry_format *format, ferry_error *error)
{
    const char *named = options->own[OWN_FORMAT];
    const char *extension = output_extension(options->own[OWN_OUTPUT]);
    if (named)
        return quantity_choice(named, FORMATS, format, error) || failure_locate(error, "--format");
    if (!extension) {
        *format = options->json ? FERRY_FORMAT_JSON : FERRY_FORMAT_DOT;
        return true;
    }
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

static bool read_showing(const char *text, const char *option, ferry_showing *showing,
                         ferry_error *error)
{
    int32_t choice = 0;
    if (!text) return true;
    if (!quantity_choice(text, "show|fold|hide", &choice, error))
        return failure_locate(error, "%s", option);
    *showing = FERRY_SHOWN + choice;
    return true;
}

static bool read_side(const char *text, size_t length, uint32_t *pixels)
{
    char digits[16];
    uint64_t count = 0;
    ferry_error ignored = {0};
    if (length == 0) return true;
    if (length >= sizeof digits) return false;
    snprintf(digits, sizeof digits, "%.*s", (int)length, text);
    if (!quantity_count(digits, FERRY_MIN_IMAGE_SIDE, FERRY_MAX_IMAGE_SIDE, &count, &ignored))
        return false;
    *pixels = (uint32_t)count;
    return true;
}

static bool read_size(const char *text, ferry_render_options *render, ferry_error *error)
{
    if (!text) return true;
    const size_t split = strcspn(text, "xX");
    const char *height = text[split] ? text + split + 1 : "";
    if (read_side(text, split, &render->width) &&
        read_side(height, strlen(height), &render->height) && (render->width || render->height))
        return true;
    return failure_set(error, FERRY_BAD_INPUT,
                       "--size: \"%.40s\" is not a size; give pixels from %d to %d, as in "
                       "1200x800, 1200 (the width) or x800 (the height)",
                       text, FERRY_MIN_IMAGE_SIDE, FERRY_MAX_IMAGE_SIDE);
}

static const char *at_odds_with_strip(const command_options *options)
{
    if (options->own[OWN_BEST]) return "--best";
    if (options->own[OWN_ENGINE]) return "--engine";
    if (options->own[OWN_LOST]) return "--lost";
    if (options->own[OWN_DEAD]) return "--dead";
    if (options->space_flags & FERRY_SPACE_SYMMETRY) return "--symmetry";
    return options->space_flags & FERRY_SPACE_PAST_GOAL ? "--past-goal" : NULL;
}

static bool read_focus(const command_options *options, ferry_render_options *render,
                       ferry_error *error)
{
    if (options->own[OWN_STRIP] && at_odds_with_strip(options))
        return failure_set(error, FERRY_BAD_INPUT,
                           "--strip draws a single line of play, so %s does not apply",
                           at_odds_with_strip(options));
    if (options->own[OWN_BEST]) render->flags |= FERRY_RENDER_ONLY_BEST;
    const ferry_census nothing = {.size = sizeof nothing};
    return read_showing(options->own[OWN_LOST], "--lost", &render->lost, error) &&
           read_showing(options->own[OWN_DEAD], "--dead", &render->dead, error) &&
           read_size(options->own[OWN_SIZE], render, error) &&
           ferry_render_check(&nothing, render, error) == FERRY_OK;
}

bool graph_options_read(const command_options *options, ferry_render_options *render,
                        ferry_error *error)
{
    const char *path = output_path(options->own[OWN_OUTPUT]);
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
    if (!read_focus(options, render, error)) return false;

    if (options->json && !path && render->format != FERRY_FORMAT_JSON)
        return failure_set(error, FERRY_BAD_INPUT,
                           "--json keeps standard output for JSON; add -o diagram.%s",
                           ferry_format_name(render->format));
    const bool binary = render->format == FERRY_FORMAT_PNG || render->format == FERRY_FORMAT_PDF;
    if (binary && !path && terminal_is_live(stdout))
        return failure_set(error, FERRY_BAD_INPUT, "a terminal cannot show that; add -o diagram.%s",
                           ferry_format_name(render->format));
    return output_check(path, error);
}

bool graph_options_apply(const command_context *context, ferry_render_options *render,
                         ferry_error *error)
{
    const command_options *options = context->options;
    if (context_is_game(context) && (render->lost || render->dead))
        return failure_set(error, FERRY_BAD_INPUT,
                           "%s is for puzzles; --best leaves out a game's mistakes",
                           render->lost ? "--lost" : "--dead");
    render->title = options->own[OWN_TITLE];
    if (!render->title) render->title = context_title(context);
    render->path = context->moves;
    render->path_length = context->move_count;
    return true;
}
