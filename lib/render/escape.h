/* Users' text, made literal for each place that it goes. Bytes that are not UTF-8 become U+FFFD. */
#ifndef RENDER_ESCAPE_H
#define RENDER_ESCAPE_H

#include "markup.h"

/* The bytes in the character at `text`, or 0 if it is malformed (RFC 3629, section 4). */
size_t escape_character_size(const char *text);

/* Valid UTF-8 and no more, which is all that Jansson asks. */
void escape_utf8(markup *out, const char *text);
/* The whole text as a DOT string, with its quotation marks. */
void escape_dot(markup *out, const char *text);
/* Text inside an HTML label, wrapped at `columns` and shortened if it is very long. Never empty. */
void escape_html(markup *out, const char *text, size_t columns);
/* The value of a `tooltip`, shortened if it is very long. */
void escape_tooltip(markup *out, const char *text);

#endif
