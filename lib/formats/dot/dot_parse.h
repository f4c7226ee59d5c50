/* DOT text to a cgraph graph that remembers lines, and the reading of its attributes. */
#ifndef DOT_PARSE_H
#define DOT_PARSE_H

#include "base/compiler.h"

#include <ferry/model_type.h>

#include <cgraph.h>
#include <stdbool.h>

/* NULL if the setup has failed. Call both between graphviz_lock and graphviz_unlock. */
Agraph_t *dot_parse(ferry_setup *setup);
/* Where an edge is written, or where a node was last given an attribute; 0 for a graph. */
uint32_t dot_line(void *object);

/* Fails the setup with "FILE:LINE: ...", or without the line if that is 0. Returns false. */
PRINTF_ARGS(3, 4) bool dot_fail(ferry_setup *setup, uint32_t line, const char *format, ...);

static inline bool dot_failed(const ferry_setup *setup)
{
    return setup->context->error.code != FERRY_OK;
}

/* Names match in any letter case, and an empty value counts as none. */

/* The value as written, or NULL. */
const char *dot_value(void *object, const char *name);
bool dot_value_is(void *object, const char *name, const char *wanted);
bool dot_flag(ferry_setup *setup, void *object, const char *name);
/* Reads the decimal or fraction that `text` starts with. Returns what follows it, past any spaces,
 * or NULL if there is no such number. */
const char *dot_scan_number(const char *text, double *number);
/* A value that is such a number and no more. */
double dot_number(ferry_setup *setup, void *object, const char *name, double fallback);
/* The text that Graphviz would show, which lasts as the model does; or NULL. */
char *dot_text(ferry_setup *setup, void *object, const char *name);
/* The same, with no copy where none is needed, so that it lasts only as the graph does. */
const char *dot_shown(ferry_setup *setup, void *object, const char *name);
char *dot_copy(ferry_setup *setup, const char *text);
/* The length of the entity, such as &epsilon;, that `text` starts with; 0 if it is none. */
size_t dot_decode_entity(const char *text, char character[5]);

/* Empty if it has none. */
const char *dot_graph_name(Agraph_t *drawn);
bool dot_is_invisible(void *object);

/* An edge goes the way that its arrowheads point, and both ways if it has none. */
typedef enum { DOT_FORWARD, DOT_BACK, DOT_BOTH_WAYS, DOT_UNKNOWN_WAY } dot_direction;
dot_direction dot_direction_of(Agedge_t *edge);

#endif
