/* The scanner that reads states, moves and parameters as people type or paste them. */
#include "models/support.h"

/* The length in bytes of the white space character at `text`, or 0. Pasted text brings no-break
 * spaces, and a saved file its byte-order mark. */
static size_t space_length(const char *text)
{
    if (*text == ' ' || (*text >= '\t' && *text <= '\r')) return 1;
    if (strncmp(text, "\xC2\xA0", 2) == 0) return 2;
    return strncmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
}

bool scan_is_digit(char character)
{
    return character >= '0' && character <= '9';
}

char scan_upper(char character)
{
    if (character < 'a' || character > 'z') return character;
    return (char)(character - 'a' + 'A');
}

bool scan_is_letter(char character)
{
    return scan_upper(character) >= 'A' && scan_upper(character) <= 'Z';
}

char scan_peek(const char **cursor)
{
    while (space_length(*cursor) > 0) *cursor += space_length(*cursor);
    return scan_upper(**cursor);
}

bool scan_take(const char **cursor, char wanted)
{
    if (scan_peek(cursor) != wanted) return false;
    ++*cursor;
    return true;
}

bool scan_number(const char **cursor, uint32_t *number)
{
    if (!scan_is_digit(scan_peek(cursor))) return false;
    for (*number = 0; scan_is_digit(**cursor); ++*cursor) {
        uint64_t longer = (uint64_t)*number * 10 + (uint64_t)(**cursor - '0');
        *number = longer < UINT32_MAX ? (uint32_t)longer : UINT32_MAX;
    }
    return true;
}

bool scan_word(const char **cursor, const char *word)
{
    scan_peek(cursor);
    const char *at = *cursor;
    for (; *word; word++, at++)
        if (scan_upper(*at) != scan_upper(*word)) return false;
    if (scan_is_letter(*at)) return false;
    *cursor = at;
    return true;
}

bool scan_size(const char *text, uint32_t *width, uint32_t *height)
{
    return scan_number(&text, width) && scan_take(&text, 'X') && scan_number(&text, height) &&
           !scan_peek(&text);
}

bool scan_gap(const char **cursor)
{
    bool row_ended = false;
    for (;;) {
        char next = **cursor;
        size_t length = next == ',' || next == '/' ? 1 : space_length(*cursor);
        if (length == 0) return row_ended;
        row_ended = row_ended || next == '/' || next == '\n' || next == '\r';
        *cursor += length;
    }
}

bool scan_expected(ferry_context *context, const char *cursor, const char *expected)
{
    if (!scan_peek(&cursor))
        return models_fail(context, "expected %s, but found no more", expected);
    int length = 1; /* of one whole UTF-8 character */
    while (length < 4 && ((unsigned char)cursor[length] & 0xC0) == 0x80) length++;
    return models_fail(context, "expected %s, but found \"%.*s\"", expected, length, cursor);
}
