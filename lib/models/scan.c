/* The scanner that reads states, moves and parameters as people type or paste them. */
#include "models/support.h"

#include "base/pasted_text.h"
#include "base/utf8.h"

/* The length in bytes of the white space character at `text`, or 0. Pasted text brings no-break
 * spaces, and a saved file its byte-order mark. */
static size_t space_length(const char *text)
{
    if (!*text || text_is_space(*text)) return *text != '\0';
    const utf8_character first = utf8_first(text);
    const int ascii = first.valid ? pasted_ascii(first.code) : PASTED_NO_MATCH;
    return ascii == ' ' || ascii == PASTED_INVISIBLE ? first.length : 0;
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
    return models_fail(context, "expected %s, but found \"%.*s\"", expected,
                       (int)utf8_first(cursor).length, cursor);
}

bool models_read_grid(ferry_context *context, const char *text, grid_form form, grid_text *grid)
{
    ferry_error error;
    return grid_text_read(text, form, grid, &error) || models_fail(context, "%s", error.message);
}

bool models_refuse_cell(ferry_context *context, const grid_cell *cell, const char *expected)
{
    return models_fail(context, "expected %s, but found \"%s\"", expected, cell->text);
}

uint32_t models_read_numbers(ferry_context *context, const char *text, const char *what,
                             uint32_t *numbers, uint32_t room)
{
    grid_text list;
    if (!models_read_grid(context, text, (grid_form){.cells = GRID_OF_WORDS, .ragged = true},
                          &list))
        return 0;
    for (uint32_t i = 0; i < list.count; i++) {
        int32_t number = 0;
        if (!grid_cell_number(&list.cells[i], &number) || number < 0)
            return models_refuse_cell(context, &list.cells[i], what);
        if (i < room) numbers[i] = (uint32_t)number;
    }
    return list.count;
}
