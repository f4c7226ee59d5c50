/* The two notations of Connect Four, the columns played and the rows, and its picture. */
#include "connect4.h"

static char letter_at(connect4_board board, uint32_t column, uint32_t row)
{
    uint64_t cell = connect4_cell(column, row);
    if (!(cell & (board.mine | board.theirs))) return '.';
    return ((cell & board.mine) != 0) == connect4_x_moves(board) ? 'X' : 'O';
}

void connect4_format_state(ferry_context *context, const void *state, ferry_text *out)
{
    const connect4_rules *rules = context->data;
    connect4_board board = connect4_load(state);
    for (uint32_t row = rules->height; row-- > 0;) {
        for (uint32_t column = 0; column < rules->width; column++)
            ferry_text_add_char(out, letter_at(board, column, row));
        if (row > 0) ferry_text_add_char(out, '/');
    }
}

static bool read_columns(ferry_context *context, const char *text, uint64_t *word)
{
    const connect4_rules *rules = context->data;
    *word = rules->bottom;
    for (uint32_t move = 1; *text; move++) {
        if (!scan_is_digit(*text)) return scan_expected(context, text, "a column's number");
        uint32_t number = (uint32_t)(*text++ - '0');
        if (number < 1 || number > rules->width)
            return models_fail(context, "move %u is in column %u, but the columns are 1 to %u",
                               move, number, rules->width);
        connect4_board board = connect4_load(word);
        if (connect4_has_line(board.theirs))
            return models_fail(context, "move %u comes after %c won", move, move % 2 ? 'O' : 'X');
        uint64_t cell = board.tops & rules->cells & connect4_column(number - 1);
        if (!cell)
            return models_fail(context, "move %u is in column %u, which is full", move, number);
        *word = connect4_after(board, cell);
        scan_gap(&text);
    }
    return true;
}

static bool scan_discs(ferry_context *context, const char *text, uint64_t *xs, uint64_t *os)
{
    const connect4_rules *rules = context->data;
    uint32_t width = rules->width;
    uint32_t height = rules->height;
    uint32_t count = 0;
    for (; *text; count++) {
        uint32_t row = count / width;
        uint64_t cell = row < height ? connect4_cell(count % width, height - 1 - row) : 0;
        if (scan_take(&text, 'X'))
            *xs |= cell;
        else if (scan_take(&text, 'O'))
            *os |= cell;
        else if (!scan_take(&text, '.') && !scan_take(&text, '-') && !scan_take(&text, '_'))
            return scan_expected(context, text, "X, O, or a dot for an empty cell");
        if (scan_gap(&text) && *text && (count + 1) % width != 0)
            return models_fail(context, "each row must have %u cells, as size=%ux%u", width, width,
                               height);
    }
    return count == width * height ||
           models_fail(context, "it has %u cell%s, but size=%ux%u has %u", count,
                       models_plural(count), width, height, width * height);
}

static bool read_rows(ferry_context *context, const char *text, uint64_t *word)
{
    const connect4_rules *rules = context->data;
    uint64_t xs = 0;
    uint64_t os = 0;
    if (!scan_discs(context, text, &xs, &os)) return false;
    uint64_t discs = xs | os;
    uint64_t floating = discs & ~(discs << STEP_UP | rules->bottom);
    for (uint32_t column = 0; column < rules->width; column++)
        if (floating & connect4_column(column))
            return models_fail(context, "a disc in column %u floats above an empty cell",
                               column + 1);
    const char *cause = connect4_why_impossible(xs, os);
    if (cause) return models_fail(context, "%s", cause);
    *word = (connect4_count(discs) % 2 ? os : xs) | (discs + rules->bottom);
    return true;
}

void connect4_parse_state(ferry_context *context, const char *text, void *state)
{
    uint64_t word = 0;
    scan_gap(&text);
    const bool as_columns = !*text || scan_is_digit(*text); /* none have been played at the start */
    if (as_columns ? read_columns(context, text, &word) : read_rows(context, text, &word))
        memcpy(state, &word, sizeof word);
}

void connect4_draw(ferry_context *context, const void *state, ferry_board *out)
{
    const connect4_rules *rules = context->data;
    connect4_board board = connect4_load(state);
    out->columns = rules->width;
    out->rows = rules->height;
    out->flags = FERRY_BOARD_LINES;
    for (uint32_t row = 0; row < rules->height; row++) {
        for (uint32_t column = 0; column < rules->width; column++) {
            char letter = letter_at(board, column, row);
            ferry_piece piece = {.column = column,
                                 .row = rules->height - 1 - row,
                                 .shape = FERRY_SHAPE_DISC,
                                 .colour = letter == 'X' ? FERRY_RED : FERRY_YELLOW,
                                 .text = {letter}};
            if (letter != '.') ferry_board_add(out, &piece);
        }
    }
}
