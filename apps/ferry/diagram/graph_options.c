/* The renderer has the last word on what goes together; these refusals name the options. */
#include "graph_options.h"

#include "io/output.h"
#include "io/terminal.h"
#include "request/quantity.h"

const command_option graph_options[] = {
    {"output", 'o', OPTION_OWN + OWN_OUTPUT, "write here, not to standard output", "FILE"},
    {"format", 0, OPTION_OWN + OWN_FORMAT,
     "dot, png, svg, pdf, json, mmd, tex or html (default: FILE's extension, else dot)", "NAME"},
    PICTURE_OPTIONS,
    {"style", 0, OPTION_OWN + OWN_STYLE, "full, or plain: one node a state and one edge a move",
     "NAME"},
    {"question", 0, OPTION_OWN + OWN_QUESTION, "show the moves and their costs, but no answers",
     NULL},
    {"impartial", 0, OPTION_OWN + OWN_IMPARTIAL, "draw a game's positions once, as P and N", NULL},
    {"engine", 0, OPTION_OWN + OWN_ENGINE,
     "the layout: ranks, stress, model or points (default: auto)", "NAME"},
    {"best", 0, OPTION_OWN + OWN_BEST, "show only the best solutions, or a game's best play", NULL},
    {"strip", 0, OPTION_OWN + OWN_STRIP, "show one solution or best line, as rows of boards", NULL},
    {"lost", 0, OPTION_OWN + OWN_LOST, "states lost by the rules: show, fold (default) or hide",
     "HOW"},
    {"dead", 0, OPTION_OWN + OWN_DEAD, "states that reach no goal: show (default), fold or hide",
     "HOW"},
    {"machine", 0, OPTION_OWN + OWN_MACHINE, "draw one of the model's state machines instead",
     "NAME"},
    {0}};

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

static const char *at_odds_with_strip(const command_options *options)
{
    if (options->own[OWN_BEST]) return "--best";
    if (options->own[OWN_ENGINE]) return "--engine";
    if (options->own[OWN_QUESTION]) return "--question";
    if (options->own[OWN_IMPARTIAL]) return "--impartial";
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
    const char *engine = options->own[OWN_ENGINE];
    if (engine &&
        !quantity_choice(engine, "auto|ranks|stress|model|points", &render->engine, error))
        return failure_locate(error, "--engine");
    if (plain) render->flags |= FERRY_RENDER_PLAIN;
    if (options->space_flags & FERRY_SPACE_LIMIT_DEPTH) render->flags |= FERRY_RENDER_LIMIT_DEPTH;
    render->depth = options->depth;
    if (options->own[OWN_QUESTION]) render->results = FERRY_RESULTS_HIDDEN;
    if (options->own[OWN_IMPARTIAL]) render->flags |= FERRY_RENDER_IMPARTIAL;
    render->format = options->json ? FERRY_FORMAT_JSON : FERRY_FORMAT_DOT;
    if (!picture_options_read(options, render, error) || !read_focus(options, render, error))
        return false;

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
    if (context_is_game(context) && (render->lost || render->dead))
        return failure_set(error, FERRY_BAD_INPUT,
                           "%s is for puzzles; --best leaves out a game's mistakes",
                           render->lost ? "--lost" : "--dead");
    if (!render->title) render->title = context_title(context);
    render->path = context->moves;
    render->path_length = context->move_count;
    return true;
}
