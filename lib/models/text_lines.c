#include "models/text_lines.h"

#include "base/utf8.h"

static bool is_blank(char character)
{
    return character == ' ' || character == '\t' || character == '\f' || character == '\x1A';
}

text_lines lines_of(const char *text, size_t size)
{
    const char *rest = text + utf8_bom_length(text, size);
    return (text_lines){.start = rest, .end = rest, .rest = rest, .limit = text + size};
}

bool lines_advance(text_lines *lines)
{
    const char *at = lines->rest;
    if (at == lines->limit) return false;
    lines->start = at;
    lines->number++;
    while (at < lines->limit && *at != '\n' && *at != '\r') at++;
    lines->end = at;
    while (lines->end > lines->start && is_blank(lines->end[-1])) lines->end--;

    /* A file that was converted twice has several returns before each line feed. */
    const char *feed = at;
    while (feed < lines->limit && *feed == '\r' && feed - at < 2) feed++;
    if (feed < lines->limit && *feed == '\n') at = feed;
    lines->rest = at < lines->limit ? at + 1 : at;
    return true;
}

uint32_t lines_resume(text_lines *lines, const char *text, const ferry_bookmark *mark)
{
    if (!mark || mark->level == 0) return 0;
    assert(mark->offset <= (uint64_t)(lines->limit - text));
    lines->rest = text + mark->offset;
    lines->number = (uint32_t)mark->line;
    return mark->level;
}

void lines_mark(const text_lines *lines, const char *text, bool more, ferry_bookmark *mark)
{
    *mark = (ferry_bookmark){.level = mark->level + 1,
                             .more = more,
                             .offset = (uint64_t)(lines->rest - text),
                             .line = lines->number};
}

const char *lines_after_word(const text_lines *lines, const char *word)
{
    const char *at = lines->start;
    while (at < lines->end && is_blank(*at)) at++;
    for (; *word; word++, at++)
        if (at == lines->end || scan_upper(*at) != *word) return NULL;
    while (at < lines->end && is_blank(*at)) at++;
    return at;
}
