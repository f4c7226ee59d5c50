/* The options of every command that draws a picture. They come first among its own. */
#ifndef PICTURE_OPTIONS_H
#define PICTURE_OPTIONS_H

#include "command.h"

#include <ferry/render.h>

enum {
    OWN_OUTPUT,
    OWN_FORMAT,
    OWN_LABELS,
    OWN_TITLE,
    OWN_CAPTION,
    OWN_SIZE,
    OWN_DIRECTION,
    OWN_LANG,
    PICTURE_OPTION_COUNT
};

/* Rows for a command's table. It words those of --output and --format itself. */
// clang-format off
#define PICTURE_OPTIONS                                                                            \
    {"labels", 0, OPTION_OWN + OWN_LABELS, "show states as boards or as text (default: auto)",     \
     "NAME"},                                                                                      \
    {"title", 0, OPTION_OWN + OWN_TITLE, "in place of the model's; '' for none", "TEXT"},          \
    {"caption", 0, OPTION_OWN + OWN_CAPTION, "in place of the key under the title; '' for none",   \
     "TEXT"},                                                                                      \
    {"size", 0, OPTION_OWN + OWN_SIZE, "lay out for these pixels: 1920x1080, 1200 or x800",        \
     "SIZE"},                                                                                      \
    {"direction", 0, OPTION_OWN + OWN_DIRECTION, "from the start: down, right, up or left",        \
     "WAY"},                                                                                       \
    {"lang", 0, OPTION_OWN + OWN_LANG, "of the picture's words: en (default) or zh", "CODE"}
// clang-format on

/* Puts them in `render`. The format is that of --format, or else of the file's extension; with
 * neither it is left as it was. */
bool picture_options_read(const command_options *options, ferry_render_options *render,
                          ferry_error *error);

#endif
