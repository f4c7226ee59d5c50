/* Text for people. All that is printed through here is harmless to a terminal: control characters
 * (line breaks and tabs too) and bytes that are not UTF-8 appear as escapes such as \x1B. */
#ifndef TERMINAL_H
#define TERMINAL_H

#include "base/compiler.h"
#include "request/byte_buffer.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#define TERMINAL_ERASE_LINE "\r\033[K" /* only for a live terminal */

typedef enum terminal_style {
    STYLE_PLAIN,
    STYLE_STRONG,
    STYLE_FAINT,
    STYLE_GOOD,
    STYLE_DOUBTFUL,
    STYLE_BAD
} terminal_style;

/* Whether the stream is a terminal that understands escape sequences. */
bool terminal_is_live(FILE *stream);
/* The same, unless NO_COLOR is set. */
bool terminal_has_colour(FILE *stream);

void terminal_print(FILE *stream, terminal_style style, const char *format, ...) PRINTF_ARGS(3, 4);
/* The same, and then a line break. */
void terminal_line(FILE *stream, terminal_style style, const char *format, ...) PRINTF_ARGS(3, 4);
/* The program's own text on standard output, as it is: line breaks, tabs and JSON. */
void terminal_put(const char *format, ...) PRINTF_ARGS(1, 2);
/* Prints `text` on standard output, and then spaces up to `width` columns. */
void terminal_column(terminal_style style, const char *text, int width);
/* Prints `text` and a line break on standard output, breaking it at spaces. The cursor is taken to
 * be at column `indent`, where later lines start too. */
void terminal_paragraph(const char *text, int indent);
/* The columns that printing `text` takes. */
int terminal_width(const char *text);

/* What a thread has printed through here while that was held back. It starts zeroed. */
typedef struct transcript {
    byte_buffer out, err;
} transcript;

/* From now on the calling thread's text goes to `held`, or with NULL to the streams again. */
void terminal_hold(transcript *held);
bool terminal_is_holding(void);
/* Prints it, and frees it. */
void terminal_release(transcript *held);
void terminal_discard(transcript *held);

/* "1,234,567", lasting to the end of the expression: terminal_count(n).text */
typedef struct terminal_digits {
    char text[28];
} terminal_digits;
terminal_digits terminal_count(uint64_t count);
/* "s", or "" for one. */
const char *terminal_plural(uint64_t count);

#endif
