/* The options of `ferry graph` that choose what is shown, and at what size. */
#ifndef GRAPH_FOCUS_H
#define GRAPH_FOCUS_H

#include "subject.h"

#include <ferry/render.h>

/* All of the command's own options. */
enum {
    OWN_OUTPUT,
    OWN_FORMAT,
    OWN_STYLE,
    OWN_LABELS,
    OWN_ENGINE,
    OWN_BEST,
    OWN_STRIP,
    OWN_LOST,
    OWN_DEAD,
    OWN_TITLE,
    OWN_SIZE,
    OWN_MACHINE
};

/* Adds these to `render`, whose format is chosen, and refuses those that do not go together. */
bool graph_focus_read(const command_options *options, ferry_render_options *render,
                      ferry_error *error);
/* Adds the title and the player's path, and refuses what makes no sense for the model. */
bool graph_focus_apply(const subject *about, ferry_render_options *render, ferry_error *error);

#endif
