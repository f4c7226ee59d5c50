/* Reads a batch file: the first tab-separated field of each line that is not blank. Lines may end
 * in LF, CRLF or CR, and a UTF-8 byte-order mark is dropped. */
#ifndef LINES_H
#define LINES_H

#include <ferry/base.h>

#include <stdbool.h>
#include <stdio.h>

enum { LINES_MAX_LENGTH = 1 << 20 };

typedef struct line_reader {
    FILE *file;
    const char *name; /* for messages */
    size_t number;    /* of the line last read, from 1 */
    bool whole;       /* set after opening: the field is the whole line, tabs and zero bytes too */
    bool keep_blank;  /* set after opening: blank lines are not skipped */
    char *text;
    size_t length;
    bool too_long; /* `text` is only the start of the field */
    bool after_return;
} line_reader;

/* "-" is standard input. Call lines_close even after a failure. */
bool lines_open(line_reader *lines, const char *path, ferry_error *error);
void lines_close(line_reader *lines);
/* False at the end, or with `error` set. It reads nothing past the line's end. */
bool lines_next(line_reader *lines, ferry_error *error);

#endif
