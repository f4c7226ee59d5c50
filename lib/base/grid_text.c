/* The text is cut into cells, each with the set of separators that comes before it. The strongest
 * separator that only some cells have ends the rows.
 *
 * Some characters have two meanings: a line of dashes is a rule or a row of blanks, and a space
 * parts cells or is one. So each combination of meanings is tried, the likeliest first, until one
 * gives even rows of the expected size. */
#include "base/grid_text.h"

#include "base/error.h"
#include "base/pasted_text.h"
#include "base/text.h"
#include "base/utf8.h"

#include <string.h>

#define DIGITS "0123456789"
#define QUOTES "\"'"
#define SEPARATORS " \t\n,;|/[](){}" QUOTES

enum { LONGEST_TEXT = 8192, MOST_RUN_TOGETHER = 10 };

/* Separators, from the weakest. */
enum {
    GAP_SPACE = 1 << 0,
    GAP_COMMA = 1 << 1,
    GAP_SEMICOLON = 1 << 2,
    GAP_BAR = 1 << 3,
    GAP_LINE = 1 << 4,
    GAP_BRACKET = 1 << 5
};

/* The meanings that a reading may take. */
enum {
    DASHES_ARE_RULES = 1 << 0,
    EMPTY_FIELDS = 1 << 1, /* nothing beside a comma, a semicolon or a tab is a cell */
    NO_BORDER = 1 << 2,    /* nothing outside the first or the last bar of a line is a cell */
    SPACES_ARE_CELLS = 1 << 3,
    HAS_HEADER = 1 << 4, /* a line of column labels or empty fields, and perhaps row labels */
    READINGS = 1 << 5
};

typedef struct scanner {
    const char *text;
    grid_text *grid;
    unsigned meanings;
    bool splits_words, has_quotes, has_brackets;
    uint8_t gap; /* since the last cell */
    char last;   /* the last separator but a space; 0 after a cell */
    bool in_quotes;
    bool overflowed;
} scanner;

static bool is_one_of(char character, const char *set)
{
    return character && strchr(set, character);
}

static bool is_number(const char *word, size_t length)
{
    size_t sign = *word == '-' || *word == '+';
    return length > sign && strspn(word + sign, DIGITS) >= length - sign;
}

static bool is_null(const char *word, size_t length)
{
    return text_span_alike(word, length, "none") || text_span_alike(word, length, "null") ||
           text_span_alike(word, length, "undefined") ||
           (length == 3 && strncmp(word, "nil", 3) == 0);
}

bool grid_cell_is_blank(const grid_cell *cell)
{
    return !cell->text[strspn(cell->text, "._-")];
}

bool grid_cell_number(const grid_cell *cell, int32_t *number)
{
    if (!is_number(cell->text, strlen(cell->text))) return false;
    int64_t size = 0;
    for (const char *at = cell->text + strspn(cell->text, "+-"); *at; at++)
        size = MIN(size * 10 + (*at - '0'), INT32_MAX);
    *number = (int32_t)(*cell->text == '-' ? -size : size);
    return true;
}

/* ---- Cells ---- */

static bool is_rule(const char *line, size_t length, unsigned meanings)
{
    if (strspn(line, "-=+|:_ \t") < length) return false;
    if (strcspn(line, "=+:") < length) return true;
    for (size_t i = 1; i < length && (meanings & DASHES_ARE_RULES); i++)
        if (is_one_of(line[i], "-_") && line[i] == line[i - 1]) return true;
    return false;
}

/* Whether each character is a cell. A word of one character shows that the cells are spaced out. */
static bool splits_words(const char *text, grid_form form)
{
    bool spaced_out = false;
    bool all_numbers = true;
    size_t total = 0;
    size_t longest = 0;
    for (size_t length = 0; *(text += strspn(text, SEPARATORS)); text += length) {
        length = strcspn(text, SEPARATORS);
        if (length > 1 && strspn(text, "-=+:") >= length) continue; /* part of a rule */
        bool is_single = length == utf8_first(text).length || is_null(text, length);
        spaced_out |= is_single || (length == 2 && *text == '-' && is_number(text, length));
        all_numbers &= is_single || is_number(text, length);
        total += is_single ? 1 : length;
        if (!is_single) longest = MAX(longest, length);
    }
    if (form.cells == GRID_OF_LETTERS) return form.ragged || !(spaced_out && all_numbers);
    return form.cells == GRID_OF_NUMBERS && (!spaced_out || longest > 2) &&
           total <= MOST_RUN_TOGETHER;
}

static void add_cell(scanner *in, const char *text, size_t length)
{
    in->overflowed |= in->grid->count == GRID_TEXT_MOST_CELLS;
    if (in->overflowed) return;
    grid_cell *cell = &in->grid->cells[in->grid->count++];
    *cell = (grid_cell){.gap = in->gap};
    memcpy(cell->text, text,
           length < sizeof cell->text ? length : utf8_cut(text, sizeof cell->text - 1));
    in->gap = 0;
    in->last = 0;
}

static size_t add_word(scanner *in, const char *word)
{
    const size_t length = strcspn(word, SEPARATORS);
    if (is_null(word, length)) {
        add_cell(in, "", 0);
        return length;
    }
    for (size_t done = 0, step = 0; done < length; done += step) {
        step = in->splits_words ? utf8_first(word + done).length : length;
        add_cell(in, word + done, step);
    }
    return length;
}

static bool ends_field(const scanner *in, char mark)
{
    return (in->meanings & EMPTY_FIELDS) && !in->has_brackets && is_one_of(mark, ",;\t");
}

/* Whether an empty cell lies between the last separator and this one. */
static bool follows_empty_cell(const scanner *in, char mark)
{
    const char last = in->last;
    if (is_one_of(mark, QUOTES)) return in->in_quotes && last == mark;
    if (is_one_of(mark, "])}")) return is_one_of(last, "[({");
    if (last == '|' && mark == '|') return true;
    const bool at_edge = is_one_of(last, "\n/") != is_one_of(mark, "\n/");
    if (at_edge && (last == '|' || mark == '|')) return in->meanings & NO_BORDER;
    const int fields = ends_field(in, last) + ends_field(in, mark);
    return fields + at_edge == 2;
}

static void add_separator(scanner *in, char mark)
{
    if (mark == ' ' && (in->meanings & SPACES_ARE_CELLS) && in->in_quotes == in->has_quotes) {
        add_cell(in, "", 0);
        return;
    }
    if (mark == ' ' || (mark == '\t' && !ends_field(in, mark))) {
        in->gap |= GAP_SPACE;
        return;
    }
    if (follows_empty_cell(in, mark)) add_cell(in, "", 0);
    if (is_one_of(mark, QUOTES)) in->in_quotes = !in->in_quotes;
    in->gap |= is_one_of(mark, "])}")   ? GAP_BRACKET
               : is_one_of(mark, "\n/") ? GAP_LINE
               : mark == '|'            ? GAP_BAR
               : mark == ';'            ? GAP_SEMICOLON
               : is_one_of(mark, ",\t") ? GAP_COMMA
                                        : GAP_SPACE;
    in->last = mark;
}

static void scan_cells(scanner *in)
{
    in->grid->count = 0;
    in->last = '\n';
    for (const char *at = in->text; *at; at += *at == '\n') {
        const char *end = at + strcspn(at, "\n");
        if (is_rule(at, (size_t)(end - at), in->meanings)) at = end;
        while (at < end) {
            if (is_one_of(*at, SEPARATORS))
                add_separator(in, *at++);
            else
                at += add_word(in, at);
        }
        add_separator(in, '\n');
    }
}

/* ---- Rows ---- */

/* The separator that ends rows; 0 if none does. */
static unsigned row_ending(const grid_text *grid, bool ragged)
{
    unsigned in_some = 0;
    unsigned in_all = ~0U;
    for (uint32_t i = 1; i < grid->count; i++) {
        in_some |= grid->cells[i].gap;
        in_all &= grid->cells[i].gap;
    }
    unsigned telling = ragged ? in_some & ~(unsigned)(GAP_SPACE | GAP_COMMA) : in_some & ~in_all;
    while (telling & (telling - 1)) telling &= telling - 1;
    return telling;
}

static void number_rows(grid_text *grid, unsigned ending)
{
    grid->rows = 1;
    for (uint32_t i = 0; i < grid->count; i++) {
        grid->rows += i > 0 && (grid->cells[i].gap & ending);
        grid->cells[i].row = (uint16_t)(grid->rows - 1);
    }
}

static uint32_t row_length(const grid_text *grid, uint32_t row)
{
    uint32_t length = 0;
    for (uint32_t i = 0; i < grid->count; i++) length += grid->cells[i].row == row;
    return length;
}

/* The first row that differs in length from row 0; or 0. */
static uint32_t uneven_row(const grid_text *grid)
{
    const uint32_t width = row_length(grid, 0);
    for (uint32_t row = 1; row < grid->rows; row++)
        if (row_length(grid, row) != width) return row;
    return 0;
}

/* Whether the cells count up or down by one, as in 1 2 3 or a b c. */
static bool are_labels(const grid_cell *cells, uint32_t count, size_t stride)
{
    if (count < 3) return false;
    const int step = cells[stride].text[0] - cells[0].text[0];
    for (uint32_t i = 0; i < count; i++) {
        const char *text = cells[i * stride].text;
        if (!text[0] || text[1] || text[0] != cells[0].text[0] + (int)i * step) return false;
    }
    return step == 1 || step == -1;
}

static void remove_cells(grid_text *grid, uint32_t first, uint32_t count)
{
    grid->count -= count;
    memmove(grid->cells + first, grid->cells + first + count,
            (grid->count - first) * sizeof *grid->cells);
}

static bool is_header(const grid_cell *cells, uint32_t count)
{
    uint32_t empty = 0;
    while (empty < count && !cells[empty].text[0]) empty++;
    return empty == count || are_labels(cells + empty, count - empty, 1);
}

/* Removes the header from the top or the bottom, and then any labels on the left. */
static bool remove_header(grid_text *grid, unsigned ending)
{
    if (grid->rows < 3) return false;
    const uint32_t top = row_length(grid, 0);
    const uint32_t bottom = row_length(grid, grid->rows - 1);
    if (are_labels(grid->cells + grid->count - bottom, bottom, 1))
        remove_cells(grid, grid->count - bottom, bottom);
    else if (is_header(grid->cells, top))
        remove_cells(grid, 0, top);
    else
        return false;
    number_rows(grid, ending);
    const uint32_t width = row_length(grid, 0);
    if (!uneven_row(grid) && are_labels(grid->cells, grid->rows, width))
        for (uint32_t row = grid->rows; row-- > 0;) remove_cells(grid, row * width, 1);
    return true;
}

static bool has_size(const grid_text *grid, grid_form form)
{
    return grid->count == form.width * form.height &&
           (grid->rows == 1 || grid->rows == form.height);
}

/* Returns whether the text makes even rows under these meanings. */
static bool try_reading(scanner in, unsigned meanings, grid_form form, ferry_error *error)
{
    grid_text *grid = in.grid;
    in.meanings = meanings;
    scan_cells(&in);
    if (in.overflowed)
        return !error_set(error, FERRY_BAD_INPUT, "it has more than %d cells",
                          GRID_TEXT_MOST_CELLS);
    const unsigned ending = row_ending(grid, form.ragged);
    number_rows(grid, ending);
    if (form.ragged) return true;
    if ((meanings & HAS_HEADER) && !remove_header(grid, ending)) return false;
    if ((meanings & SPACES_ARE_CELLS) && grid->rows == 1 && !in.has_quotes) return false;

    /* Spaces and commas may be strewn about a flat list. */
    const bool misfits = grid->count == form.width * form.height && grid->rows != form.height;
    if (ending <= GAP_COMMA && (uneven_row(grid) || misfits)) number_rows(grid, 0);
    const uint32_t row = uneven_row(grid);
    if (!row) return true;
    const uint32_t length = row_length(grid, row);
    return !error_set(error, FERRY_BAD_INPUT, "row %u has %u cell%s, but row 1 has %u", row + 1,
                      length, length == 1 ? "" : "s", row_length(grid, 0));
}

/* Whether a dash stands for a blank in a line that has other cells too. */
static bool has_dash_cells(const char *text)
{
    for (size_t length = 0; *text; text += length + (text[length] == '\n')) {
        length = strcspn(text, "\n");
        if (strcspn(text, "-_") < length && !is_rule(text, length, DASHES_ARE_RULES)) return true;
    }
    return false;
}

/* A Markdown table must have a header, so a board's is left empty. Only one rule follows. */
static bool has_empty_header(const char *text)
{
    const char *rule = text + strspn(text, "| \t\n");
    const char *header_end = strchr(text + strspn(text, " \n"), '\n');
    if (!header_end || header_end > rule || !is_one_of(*rule, ":-")) return false;
    const char *rest = rule + strcspn(rule, "\n");
    return is_rule(rule, (size_t)(rest - rule), DASHES_ARE_RULES) && !strstr(rest, "---");
}

/* A text that has a mark for its blanks needs no other way to show them, and the reverse. */
static unsigned likeliest_meanings(const scanner *in, grid_form form)
{
    if (form.ragged) return 0;
    if (has_empty_header(in->text)) return HAS_HEADER | DASHES_ARE_RULES;
    if (has_dash_cells(in->text)) return strchr(in->text, '|') ? DASHES_ARE_RULES : 0;
    if (strpbrk(in->text, ".0oO")) return DASHES_ARE_RULES;
    if (strpbrk(in->text, "_-")) return strchr(in->text, '|') ? DASHES_ARE_RULES : 0;
    const bool has_rows = in->has_brackets || strpbrk(in->text, "\n/");
    const bool has_fields = !in->has_quotes && strpbrk(in->text, ",;\t");
    if (in->splits_words && has_rows && !has_fields) return SPACES_ARE_CELLS;
    return has_rows ? EMPTY_FIELDS : 0;
}

bool grid_text_read(const char *text, grid_form form, grid_text *grid, ferry_error *error)
{
    char clean[LONGEST_TEXT];
    if (!pasted_clean(text, clean, sizeof clean))
        return !error_set(error, FERRY_BAD_INPUT, "it is longer than %d bytes", LONGEST_TEXT);
    const scanner in = {.text = clean,
                        .grid = grid,
                        .splits_words = splits_words(clean, form),
                        .has_quotes = strpbrk(clean, QUOTES) != NULL,
                        .has_brackets = strpbrk(clean, "[({") != NULL};
    const unsigned likeliest = likeliest_meanings(&in, form);
    unsigned first_even = READINGS;
    for (unsigned changes = 0; changes < READINGS; changes++) {
        const unsigned meanings = likeliest ^ changes;
        if ((meanings & SPACES_ARE_CELLS) && !in.splits_words) continue;
        if (!try_reading(in, meanings, form, NULL)) continue;
        if (!form.width || has_size(grid, form)) return true;
        if (first_even == READINGS) first_even = meanings;
    }
    /* If no reading is even, the plainest one says why. */
    return try_reading(in, first_even < READINGS ? first_even : likeliest & DASHES_ARE_RULES, form,
                       error);
}
