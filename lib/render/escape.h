/* Users' text, made literal for JSON and for Graphviz. Bytes that are not UTF-8 become U+FFFD. */
#ifndef RENDER_ESCAPE_H
#define RENDER_ESCAPE_H

#include "markup.h"

/* Valid UTF-8 and no more, which is all that Jansson asks. */
void escape_utf8(markup *out, const char *text);
/* The whole text as a DOT string, with its quotation marks. */
void escape_dot(markup *out, const char *text);
/* Likewise, as the value of a `tooltip`. */
void escape_tooltip(markup *out, const char *text);
/* A line inside an HTML label. */
void escape_html(markup *out, const char *text);

#endif
