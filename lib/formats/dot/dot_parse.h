/* DOT text to a cgraph graph that remembers lines, and the reading of its attributes. */
#ifndef RENDER_DOT_PARSE_H
#define RENDER_DOT_PARSE_H

#include "render/job.h"

#include <ferry/model_type.h>

#include <cgraph.h>

/* NULL if the setup has failed. Call both between graphviz_lock and graphviz_unlock. */
Agraph_t *dot_parse(ferry_setup *setup);
/* Where an edge is written, or where a node was last given an attribute; 0 for a graph. */
uint32_t dot_line(void *object);

/* Fails the setup with "FILE:LINE: ...", or without the line if that is 0. Returns false. */
bool dot_fail(ferry_setup *setup, uint32_t line, const char *format, ...) JOB_PRINTF(3, 4);

static inline bool dot_failed(const ferry_setup *setup)
{
    return setup->context->error.code != FERRY_OK;
}

/* Names match in any letter case, and an empty value counts as none. */

/* The value as written, or NULL. */
const char *dot_value(void *object, const char *name);
bool dot_value_is(void *object, const char *name, const char *wanted);
bool dot_flag(ferry_setup *setup, void *object, const char *name);
/* A decimal or a fraction. */
double dot_number(ferry_setup *setup, void *object, const char *name, double fallback);
/* The text that Graphviz would show, which lasts as the model does; or NULL. */
char *dot_text(ferry_setup *setup, void *object, const char *name);
char *dot_copy(ferry_setup *setup, const char *text);

#endif
