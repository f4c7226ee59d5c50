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
/* Goes on from a bookmark in `text`, if there is one. Returns how many levels that passes. */
uint32_t lines_resume(text_lines *lines, const char *text, const ferry_bookmark *mark);
/* Advances a bookmark past one more level, which ends on the current line. */
void lines_mark(const text_lines *lines, const char *text, bool more, ferry_bookmark *mark);
/* If the line opens with `word`, given in upper case, gives what follows it; otherwise NULL. */
const char *lines_after_word(const text_lines *lines, const char *word);

static inline bool lines_at_blank(const text_lines *lines)
{
    return lines->start == lines->end;
}

#endif
