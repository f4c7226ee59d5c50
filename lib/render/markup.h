/* A growing string in a job's arena. Users' text enters one only through escape.h. */
#ifndef RENDER_MARKUP_H
#define RENDER_MARKUP_H

#include "job.h"

/* Starts as `{.job = job}`. */
typedef struct markup {
    render_job *job;
    char *bytes;
    size_t length, capacity;
} markup;

void markup_add_bytes(markup *out, const char *bytes, size_t size);
void markup_add(markup *out, const char *string);
PRINTF_ARGS(2, 3) void markup_format(markup *out, const char *format, ...);

/* Empties the buffer, and returns what it held. That lasts until more is added. */
const char *markup_take(markup *out);

#endif
