/* The pictures of `ferry trace`: their options, and their files. */
#ifndef TRACE_PICTURE_H
#define TRACE_PICTURE_H

#include "context/context.h"
#include "picture_options.h"

enum { OWN_VIEW = PICTURE_OPTION_COUNT, OWN_FRAMES, OWN_STEP, OWN_DROPPED, OWN_EARLY_GOAL };

typedef struct trace_drawing {
    ferry_render_options render; /* its format is JSON where no picture is asked for */
    ferry_trace_view view;
} trace_drawing;

/* Refuses options that do not go together. */
bool trace_picture_read(const command_options *options, trace_drawing *drawing, ferry_error *error);
void trace_picture_write(const command_context *context, const ferry_trace_options *search,
                         trace_drawing *drawing, ferry_error *error);

#endif
