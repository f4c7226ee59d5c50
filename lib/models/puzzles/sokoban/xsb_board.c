/* One Sokoban board: its letters, its run lengths, and whether it can be played. */
#include "xsb.h"

#include "base/pasted_text.h"
#include "base/utf8.h"

enum { SIDE = XSB_LONGEST_SIDE, DEEPEST_GROUP = 8 };

/* While reading, rows are SIDE apart. */
typedef struct reader {
    ferry_context *context;
    xsb_grid *grid;
    const char *at, *end;
    uint32_t column, row;
    size_t written;     /* cells */
    bool is_list;       /* the rows or the cells are quoted, and nothing else counts */
    const char *quoted; /* the start of the open quotation; or NULL */
} reader;

char xsb_plain_cell(char character)
{
    static const char spellings[] = "#@+$*. -_pPbB";
    static const char meanings[] = "#@+$*.   @+$*";
    const char *found = character ? strchr(spellings, character) : NULL;
    if (!found) return '\0';
    return meanings[found - spellings];
}

static bool put_cell(reader *in, char cell)
{
    if (in->column == SIDE || in->row >= SIDE)
        return models_fail(in->context, "a board may be at most %d cells each way", SIDE);
    in->grid->cells[in->row * SIDE + in->column++] = cell;
    in->written++;
    if (cell == ' ') return true;
    if (in->column > in->grid->width) in->grid->width = in->column;
    in->grid->height = in->row + 1;
    return true;
}

static void end_row(reader *in)
{
    in->row += in->column > 0;
    in->column = 0;
}

/* Whether a character of a list is no cell. A row ends with its quotation or, where each cell is
 * quoted alone, with its bracket. */
static bool pass_list_mark(reader *in, char next)
{
    const bool is_quote = next == '"' || next == '\'';
    if (!is_quote && in->quoted) return false;
    if (in->quoted ? in->at - in->quoted > 2 : next == ']' || next == '}') end_row(in);
    if (is_quote) in->quoted = in->quoted ? NULL : in->at;
    return true;
}

static bool read_runs(reader *in, int depth);

/* A cell, a row's end or a group in brackets. */
static bool read_item(reader *in, int depth) /* NOLINT(misc-no-recursion): DEEPEST_GROUP */
{
    if (in->at == in->end) return models_fail(in->context, "a count has nothing after it");
    char found[5] = "";
    const utf8_character first =
        utf8_first(memcpy(found, in->at, MIN((size_t)(in->end - in->at), 4)));
    const int ascii = first.valid ? pasted_ascii(first.code) : PASTED_NO_MATCH;
    const char next = (char)(ascii == PASTED_NO_MATCH ? '?' : ascii);
    in->at += first.length;
    if (first.code && ascii == PASTED_INVISIBLE) return true;
    if (in->is_list && pass_list_mark(in, next)) return true;
    if (xsb_plain_cell(next)) return put_cell(in, xsb_plain_cell(next));
    if (next == '|' || next == '/' || next == ',') {
        end_row(in);
        return true;
    }
    if (next == '\t') return models_fail(in->context, "a tab has no one width; use spaces");
    if (next == '\v' || next == '\f')
        return models_fail(in->context, "a row holds a form feed or a vertical tab");
    if (next != '(' || depth == DEEPEST_GROUP)
        return scan_expected(in->context, found, "one of # @ + $ * . or a space");
    if (!read_runs(in, depth + 1)) return false;
    if (in->at == in->end) return models_fail(in->context, "a bracket is not closed");
    in->at++;
    return true;
}

static bool read_runs(reader *in, int depth) /* NOLINT(misc-no-recursion) */
{
    while (in->at < in->end && *in->at != ';' && !(depth > 0 && *in->at == ')')) {
        uint32_t count = 0;
        for (; in->at < in->end && *in->at >= '0' && *in->at <= '9'; in->at++)
            if (count <= SIDE) count = count * 10 + (uint32_t)(*in->at - '0');
        const char *item = in->at;
        size_t before = 0;
        do {
            in->at = item;
            before = in->written;
            if (!read_item(in, depth)) return false;
        } while (count-- > 1 && in->written > before);
    }
    return true;
}

static uint32_t count_of(const xsb_grid *grid, char one, char other)
{
    uint32_t count = 0;
    for (size_t i = 0; i < (size_t)grid->width * grid->height; i++)
        count += grid->cells[i] == one || grid->cells[i] == other;
    return count;
}

/* A breadth-first search from the player, through boxes too. */
bool xsb_keep_board(ferry_setup *setup, ferry_context *context, const xsb_grid *grid,
                    xsb_level *level)
{
    const size_t places = (size_t)grid->width * grid->height;
    level->width = grid->width;
    level->height = grid->height;
    level->cells = models_keep(setup, grid->cells, places);
    bool *seen = level->is_inside = ferry_setup_allocate(setup, places * sizeof *seen);
    uint16_t *queue = ferry_setup_allocate(setup, places * sizeof *queue);
    if (!level->cells || !seen || !queue) return false;
    int width = (int)grid->width;
    while (grid->cells[queue[0]] != '@' && grid->cells[queue[0]] != '+') queue[0]++;
    seen[queue[0]] = true;
    for (size_t next = 0, count = 1; next < count; next++) {
        int column = queue[next] % width;
        int row = queue[next] / width;
        if (column == 0 || row == 0 || column == width - 1 || row == (int)grid->height - 1)
            return models_fail(context, "the walls are open at row %d, column %d", row + 1,
                               column + 1);
        const int steps[] = {-width, -1, 1, width};
        for (size_t i = 0; i < 4; i++) {
            int cell = queue[next] + steps[i];
            if (seen[cell] || grid->cells[cell] == '#') continue;
            seen[cell] = true;
            queue[count++] = (uint16_t)cell;
        }
    }
    return true;
}

static bool check_board(ferry_context *context, const xsb_grid *grid)
{
    uint32_t players = count_of(grid, '@', '+');
    uint32_t boxes = count_of(grid, '$', '*');
    uint32_t goals = count_of(grid, '.', '*') + count_of(grid, '+', '+');
    if (players != 1) return models_fail(context, "there are %u players (@ or +)", players);
    return (boxes == goals && boxes > 0) ||
           models_fail(context, "it has %u box%s and %u goal%s", boxes, boxes == 1 ? "" : "es",
                       goals, models_plural(goals));
}

static uint32_t indent_of(const xsb_grid *grid)
{
    for (uint32_t column = 0; column < grid->width; column++)
        for (uint32_t row = 0; row < grid->height; row++)
            if (grid->cells[row * SIDE + column] != ' ') return column;
    return 0;
}

/* Drops a margin on the left, and brings the rows together. */
static void close_up(xsb_grid *grid)
{
    uint32_t indent = indent_of(grid);
    grid->width -= indent;
    for (size_t row = 0; row < grid->height; row++)
        memmove(grid->cells + row * grid->width, grid->cells + row * SIDE + indent, grid->width);
}

static bool read_board(reader in, text_lines *lines, uint32_t count)
{
    ferry_context *context = in.context;
    xsb_grid *grid = in.grid;
    grid->width = grid->height = 0;
    memset(grid->cells, ' ', sizeof grid->cells);
    const text_lines first = *lines;
    size_t tabs = 0; /* an indent that all the rows share */
    while (first.start + tabs < first.end && first.start[tabs] == '\t') tabs++;
    do {
        in.at = lines->start;
        in.end = lines->end;
        if ((size_t)(in.end - in.at) >= tabs && memcmp(in.at, first.start, tabs) == 0)
            in.at += tabs;
        else if (!lines_at_blank(lines) && !in.is_list)
            return models_fail(context, "the rows are indented by different tabs");
        if (!read_runs(&in, 0)) return false;
        if (!in.is_list || in.quoted) end_row(&in);
    } while (--count > 0 && lines_advance(lines));
    *lines = first;
    close_up(grid);
    return check_board(context, grid);
}

bool xsb_read_board(ferry_context *context, text_lines *lines, uint32_t count, xsb_grid *grid)
{
    return read_board((reader){.context = context, .grid = grid}, lines, count);
}

bool xsb_read_rows(ferry_context *context, const char *text, xsb_grid *grid)
{
    text_lines lines = lines_of(text, strlen(text));
    lines_advance(&lines);
    const bool is_list = strcspn(text, "\"'") < strcspn(text, ";");
    return read_board((reader){.context = context, .grid = grid, .is_list = is_list}, &lines,
                      UINT32_MAX);
}
