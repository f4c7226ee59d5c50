/* The options that only `ferry graph` has. */
#ifndef GRAPH_OPTIONS_H
#define GRAPH_OPTIONS_H

#include "context/context.h"
#include "picture_options.h"

enum {
    OWN_STYLE = PICTURE_OPTION_COUNT,
    OWN_QUESTION,
    OWN_IMPARTIAL,
    OWN_ENGINE,
    OWN_BEST,
    OWN_STRIP,
    OWN_LOST,
    OWN_DEAD,
    OWN_MACHINE
};

extern const command_option graph_options[];

/* Puts them in `render`, and refuses those that do not go together. */
bool graph_options_read(const command_options *options, ferry_render_options *render,
                        ferry_error *error);
/* Adds the title and the player's path, and refuses what makes no sense for the model. */
bool graph_options_apply(const command_context *context, ferry_render_options *render,
                         ferry_error *error);

#endif
