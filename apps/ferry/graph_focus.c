/* The renderer has the last word on what goes together; these refusals name the options. */
#include "graph_focus.h"

#include "quantity.h"

#include <stdio.h>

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
    if (!quantity_count(digits, FERRY_RENDER_LEAST_SIDE, FERRY_RENDER_MOST_SIDE, &count, &ignored))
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
                       text, FERRY_RENDER_LEAST_SIDE, FERRY_RENDER_MOST_SIDE);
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

bool graph_focus_read(const command_options *options, ferry_render_options *render,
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

bool graph_focus_apply(const subject *about, ferry_render_options *render, ferry_error *error)
{
    const command_options *options = about->options;
    if (subject_is_game(about) && (render->lost || render->dead))
        return failure_set(error, FERRY_BAD_INPUT,
                           "%s is for puzzles; --best leaves out a game's mistakes",
                           render->lost ? "--lost" : "--dead");
    render->title = options->own[OWN_TITLE];
    if (!render->title) render->title = about->model->title ? about->model->title : options->model;
    render->path = about->moves;
    render->path_length = (uint32_t)about->move_count;
    return true;
}
