/* The two notations of Connect Four, the columns played and the rows, and its picture. */
#include "connect4.h"

#include "base/pasted_text.h"

#define DIGITS "0123456789"
#define LIST_MARKS " \t\n,;/[](){}\"'"

enum { MOST_CELLS = CONNECT4_MOST_COLUMNS * CONNECT4_MOST_ROWS, LONGEST_LIST = 1024 };
enum { FEWEST_BEFORE_SCORE = 2 }; /* moves; "4 4" is two columns */

static char letter_at(const connect4_rules *rules, connect4_board board, uint32_t column,
                      uint32_t row)
{
    uint64_t cell = connect4_cell(column, row);
    if (!(cell & (board.mine | board.theirs))) return '.';
    return rules->letters[((cell & board.mine) != 0) != connect4_first_moves(board)];
}

void connect4_format_state(ferry_context *context, const void *state, ferry_text *out)
{
    const connect4_rules *rules = context->data;
    connect4_board board = connect4_load(state);
    for (uint32_t row = rules->height; row-- > 0;) {
        for (uint32_t column = 0; column < rules->width; column++)
            ferry_text_add_char(out, letter_at(rules, board, column, row));
        if (row > 0) ferry_text_add_char(out, '/');
    }
}

/* Copies a list of columns as bare digits. Benchmark files have a score after moves that are run
 * together, as in "4455 -2", and that is left out. */
static bool read_digits(ferry_context *context, const char *text, char *digits, size_t size)
{
    const connect4_rules *rules = context->data;
    char clean[LONGEST_LIST];
    if (!pasted_clean(text, clean, sizeof clean))
        return models_fail(context, "it is too long for a list of columns");
    const char *at = clean + strspn(clean, LIST_MARKS);
    const size_t moves = strspn(at, DIGITS);
    const char *next = at + moves + strspn(at + moves, " \t,;");
    const bool is_signed = *next == '-' || *next == '+';
    const char *rest = next + is_signed;
    uint32_t score = 0;
    /* A score counts the winner's unplayed discs. */
    const bool is_score = scan_number(&rest, &score) && !rest[strspn(rest, LIST_MARKS)] &&
                          score <= rules->width * rules->height / 2;
    const bool is_columns = !is_signed && strspn(next, "12345678") == (size_t)(rest - next);
    size_t count = 0;
    if (is_score && moves >= (is_columns ? FEWEST_BEFORE_SCORE : 1)) clean[next - clean] = '\0';
    for (; *at; at += 1 + strspn(at + 1, LIST_MARKS)) {
        if (!scan_is_digit(*at)) return scan_expected(context, at, "a column's number");
        if (count + 1 < size) digits[count++] = *at;
    }
    digits[count] = '\0';
    return true;
}

static bool read_columns(ferry_context *context, const char *text, uint64_t *word)
{
    const connect4_rules *rules = context->data;
    char digits[MOST_CELLS + 2] = ""; /* one move too many is enough to be refused */
    if (!read_digits(context, text, digits, sizeof digits)) return false;
    *word = rules->bottom;
    for (uint32_t move = 1; digits[move - 1]; move++) {
        uint32_t number = (uint32_t)(digits[move - 1] - '0');
        if (number < 1 || number > rules->width)
            return models_fail(context, "move %u is in column %u, but the columns are 1 to %u",
                               move, number, rules->width);
        connect4_board board = connect4_load(word);
        if (connect4_has_line(board.theirs))
            return models_fail(context, "move %u comes after %c won", move,
                               rules->letters[move % 2]);
        uint64_t cell = board.tops & rules->cells & connect4_column(number - 1);
        if (!cell)
            return models_fail(context, "move %u is in column %u, which is full", move, number);
        *word = connect4_after(board, cell);
    }
    return true;
}

static bool read_rows(ferry_context *context, const char *marks, uint64_t *word)
{
    const connect4_rules *rules = context->data;
    uint64_t firsts = 0;
    uint64_t seconds = 0;
    for (uint32_t i = 0; i < rules->width * rules->height; i++) {
        uint64_t cell = connect4_cell(i % rules->width, rules->height - 1 - i / rules->width);
        if (marks[i] == rules->letters[0]) firsts |= cell;
        if (marks[i] == rules->letters[1]) seconds |= cell;
    }
    uint64_t discs = firsts | seconds;
    uint64_t floating = discs & ~(discs << STEP_UP | rules->bottom);
    for (uint32_t column = 0; column < rules->width; column++)
        if (floating & connect4_column(column))
            return models_fail(
                context, "a disc in column %u floats above an empty cell; rows go from the top",
                column + 1);
    *word = (connect4_count(discs) % 2 ? seconds : firsts) | (discs + rules->bottom);
    return connect4_check_history(context, firsts, seconds);
}

/* No list of legal columns is also a board, as it cannot fill one with only 1 and 2. */
void connect4_parse_state(ferry_context *context, const char *text, void *state)
{
    const connect4_rules *rules = context->data;
    ferry_context as_columns = {.data = rules};
    ferry_context as_rows = {.data = rules};
    char marks[MOST_CELLS];
    uint64_t word = 0;
    if (!read_columns(&as_columns, text, &word)) {
        if (marks_read(&as_rows, text, rules->width, rules->height, marks)) {
            read_rows(context, marks, &word);
        } else {
            const bool looks_like_rows = !strpbrk(text, DIGITS) || strpbrk(text, "XOxo.") ||
                                         strstr(text, "0,") || strstr(text, "00");
            models_fail(context, "%s", (looks_like_rows ? &as_rows : &as_columns)->error.message);
        }
    }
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
            char letter = letter_at(rules, board, column, row);
            ferry_piece piece = {.column = column,
                                 .row = rules->height - 1 - row,
                                 .shape = FERRY_SHAPE_DISC,
                                 .colour = letter == 'X' ? FERRY_RED : FERRY_YELLOW,
                                 .text = {letter}};
            if (letter != '.') ferry_board_add(out, &piece);
        }
    }
}
