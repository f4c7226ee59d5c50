#include "marks.h"

/* X, O or a dot; 0 for a zero, whose meaning depends on the other cells; or '?'. */
static char mark_of(const grid_cell *cell, uint32_t index, bool has_letters)
{
    int32_t number = 0;
    if (grid_cell_is_blank(cell)) return '.';
    if (grid_cell_number(cell, &number)) {
        if (number == 0) return '0';
        /* Programs often print a free cell's number in it. */
        if (has_letters) return number == (int32_t)index + 1 ? '.' : '?';
        if (number == 1) return 'X';
        return number == 2 || number == -1 ? 'O' : '?';
    }
    const char letter = scan_upper(cell->text[0]);
    if (cell->text[1]) return '?';
    if (letter == 'X' || letter == 'R') return 'X';
    return letter == 'O' || letter == 'Y' ? 'O' : '?';
}

/* A zero is an empty cell, unless those have a mark of their own and O has none. */
static bool settle_zeros(ferry_context *context, char *marks, uint32_t count, bool has_letters)
{
    const bool has_os = memchr(marks, 'O', count);
    const bool has_blanks = memchr(marks, '.', count);
    if (has_letters && !has_os && !has_blanks && memchr(marks, '0', count))
        return models_fail(context, "0 could be an empty cell or the player O; write . or O");
    for (uint32_t i = 0; i < count; i++)
        if (marks[i] == '0') marks[i] = has_blanks && !has_os ? 'O' : '.';
    return true;
}

bool marks_read(ferry_context *context, const char *text, uint32_t width, uint32_t height,
                char *marks)
{
    /* A program's own string has a character a cell, and there a space is a cell too. */
    if (strlen(text) == width * height && strspn(text, "XOxo ") == width * height &&
        strstr(text, "  ")) {
        for (uint32_t i = 0; text[i]; i++)
            marks[i] = (char)(text[i] == ' ' ? '.' : scan_upper(text[i]));
        return true;
    }
    grid_text typed;
    ferry_error error;
    if (!grid_text_read(text, (grid_form){GRID_OF_LETTERS, width, height, false}, &typed, &error))
        return models_fail(context, "%s; each row must have %u cells", error.message, width);
    bool has_letters = false;
    for (uint32_t i = 0; i < typed.count; i++) has_letters |= scan_is_letter(*typed.cells[i].text);
    for (uint32_t i = 0; i < typed.count; i++) {
        const char mark = mark_of(&typed.cells[i], i, has_letters);
        if (mark == '?')
            return models_refuse_cell(context, &typed.cells[i], "X, O, or a dot for an empty cell");
        if (i < width * height) marks[i] = mark;
    }
    if (typed.rows > 1 && typed.count != typed.rows * width)
        return models_fail(context, "each row must have %u cells, as the size is %ux%u", width,
                           width, height);
    if (typed.count != width * height)
        return models_fail(context, "it has %u cell%s, but a board of size %ux%u has %u",
                           typed.count, models_plural(typed.count), width, height, width * height);
    return settle_zeros(context, marks, typed.count, has_letters);
}

bool marks_o_is_first(ferry_setup *setup, bool fallback)
{
    const bool is_first = ferry_setup_given(setup, "first")
                              ? ferry_setup_choice(setup, "first", "x|o") == 1
                              : fallback;
    ferry_setup_settle(setup, "first", is_first ? "o" : NULL);
    return is_first;
}

bool marks_check_turns(ferry_context *context, const char *letters, const uint32_t counts[2],
                       const bool has_line[2])
{
    if (counts[1] == counts[0] + 1)
        return models_fail(context, "%c has more marks than %c, but %c moves first; give first=%c",
                           letters[1], letters[0], letters[0], text_lower(letters[1]));
    if (counts[0] > counts[1] + 1 || counts[1] > counts[0])
        return models_fail(context, "%c has moved twice running: it has %u marks to %u",
                           letters[counts[1] > counts[0]], MAX(counts[0], counts[1]),
                           MIN(counts[0], counts[1]));
    if (has_line[0] && has_line[1]) return models_fail(context, "both players have a line");
    const size_t last = counts[0] == counts[1];
    return !has_line[!last] ||
           models_fail(context, "%c has moved after %c won", letters[last], letters[!last]);
}
