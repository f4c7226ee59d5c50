/* The lines of a file in memory, whatever ends them. */
#ifndef MODELS_TEXT_LINES_H
#define MODELS_TEXT_LINES_H

#include "models/support.h"

typedef struct text_lines {
    const char *start, *end; /* of the current line, without trailing white space */
    uint32_t number;         /* of that line, from 1 */
    const char *rest, *limit;
} text_lines;

/* Before the first line, and past any byte-order mark. */
text_lines lines_of(const char *text, size_t size);
/* False at the end. */
bool lines_advance(text_lines *lines);
/* If the line opens with `word`, given in upper case, gives what follows it; otherwise NULL. */
const char *lines_after_word(const text_lines *lines, const char *word);

static inline bool lines_at_blank(const text_lines *lines)
{
    return lines->start == lines->end;
}

#endif
