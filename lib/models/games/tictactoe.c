/* Tic-tac-toe. A state is one word: X's cells in its low half and O's in its high half, a bit a
 * cell by rows. Masks are in octal, a digit a row. A move's code is its cell, counted from 1. */
#include "models/bundled.h"
#include "models/support.h"

enum { SIDE = 3, CELLS = SIDE * SIDE, O_SHIFT = 16, FULL = 0777 };
enum { EMPTY, MARK_X, MARK_O };

static const char letters[] = ".XO";

static uint32_t load(const void *state)
{
    uint32_t word;
    memcpy(&word, state, sizeof word);
    return word;
}

static uint32_t mark_at(uint32_t word, uint32_t cell)
{
    return (word >> cell & 1) * MARK_X + (word >> O_SHIFT >> cell & 1) * MARK_O;
}

static uint32_t count_marks(uint32_t marks)
{
    uint32_t count = 0;
    for (; marks != 0; marks &= marks - 1) count++;
    return count;
}

static bool has_line(uint32_t marks)
{
    static const uint32_t lines[] = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};
    for (size_t i = 0; i < sizeof lines / sizeof lines[0]; i++)
        if ((marks & lines[i]) == lines[i]) return true;
    return false;
}

static void start(ferry_context *context, void *state)
{
    (void)context, (void)state; /* the zeroed bytes are an empty board */
}

static ferry_turn status(ferry_context *context, const void *state)
{
    (void)context;
    uint32_t word = load(state);
    uint32_t played = count_marks(word);
    if (played == CELLS || has_line(word) || has_line(word >> O_SHIFT)) return FERRY_END_OVER;
    return played % 2 == 0 ? FERRY_TURN_FIRST : FERRY_TURN_SECOND;
}

static void expand(ferry_context *context, const void *state, ferry_moves *out)
{
    (void)context;
    uint32_t word = load(state);
    uint32_t shift = count_marks(word) % 2 * O_SHIFT;
    for (uint32_t cell = 0; cell < CELLS; cell++) {
        uint32_t next = word | 1U << cell << shift;
        if (mark_at(word, cell) == EMPTY) ferry_emit(out, cell + 1, 1, &next, sizeof next);
    }
}

static double payoff(ferry_context *context, const void *state)
{
    (void)context;
    return (int)has_line(load(state)) - (int)has_line(load(state) >> O_SHIFT);
}

/* Exchanges each of `cells` with the cell that is `distance` further on, for both players. */
static uint32_t swap_cells(uint32_t word, uint32_t cells, uint32_t distance)
{
    uint32_t changed = (word ^ word >> distance) & (cells | cells << O_SHIFT);
    return word ^ changed ^ changed << distance;
}

/* Mirroring and transposing in turn visits all eight symmetries of the square. */
static void canonical(ferry_context *context, void *state)
{
    (void)context;
    uint32_t word = load(state);
    uint32_t least = word;
    for (int step = 1; step < 8; step++) {
        word =
            step % 2 ? swap_cells(word, 0111, 2) : swap_cells(swap_cells(word, 0042, 2), 0004, 4);
        if (word < least) least = word;
    }
    memcpy(state, &least, sizeof least);
}

static uint64_t rank(ferry_context *context, const void *state)
{
    (void)context;
    uint64_t number = 0;
    for (uint32_t cell = 0; cell < CELLS; cell++) number = number * 3 + mark_at(load(state), cell);
    return number;
}

/* ---- Words and pictures ---- */

static void format_state(ferry_context *context, const void *state, ferry_text *out)
{
    (void)context;
    for (uint32_t cell = 0; cell < CELLS; cell++) {
        if (cell > 0 && cell % SIDE == 0) ferry_text_add_char(out, '/');
        ferry_text_add_char(out, letters[mark_at(load(state), cell)]);
    }
}

static bool scan_board(ferry_context *context, const char *text, uint32_t *word)
{
    uint32_t cell = 0;
    for (scan_gap(&text); *text; cell++) {
        uint32_t bit = cell < CELLS ? 1U << cell : 0;
        if (scan_take(&text, 'X'))
            *word |= bit;
        else if (scan_take(&text, 'O'))
            *word |= bit << O_SHIFT;
        else if (!scan_take(&text, '.') && !scan_take(&text, '-') && !scan_take(&text, '_'))
            return scan_expected(context, text, "X, O, or a dot for an empty cell");
        if (scan_gap(&text) && *text && (cell + 1) % SIDE != 0)
            return models_fail(context, "each row must have %d cells", SIDE);
    }
    return cell == CELLS ||
           models_fail(context, "it has %u cell%s, not %d", cell, models_plural(cell), CELLS);
}

/* Why no game comes to this position; or NULL. */
static const char *why_impossible(uint32_t x_marks, uint32_t o_marks)
{
    uint32_t xs = count_marks(x_marks);
    uint32_t os = count_marks(o_marks);
    if (os > xs) return "O has more marks than X, but X moves first";
    if (xs > os + 1) return "X has moved twice running: it may have only one mark more than O";
    if (has_line(x_marks) && has_line(o_marks)) return "both players have three in a row";
    if (has_line(x_marks) && xs == os) return "O has moved after X won";
    if (has_line(o_marks) && xs > os) return "X has moved after O won";
    return NULL;
}

static void parse_state(ferry_context *context, const char *text, void *state)
{
    uint32_t word = 0;
    if (!scan_board(context, text, &word)) return;
    const char *cause = why_impossible(word & FULL, word >> O_SHIFT);
    if (cause) ferry_fail(context, FERRY_BAD_INPUT, cause);
    memcpy(state, &word, sizeof word);
}

static void draw(ferry_context *context, const void *state, ferry_board *out)
{
    (void)context;
    out->columns = SIDE;
    out->rows = SIDE;
    out->flags = FERRY_BOARD_LINES;
    for (uint32_t cell = 0; cell < CELLS; cell++) {
        uint32_t mark = mark_at(load(state), cell);
        ferry_piece piece = {.column = cell % SIDE,
                             .row = cell / SIDE,
                             .colour = mark == MARK_X ? FERRY_BLUE : FERRY_ORANGE,
                             .text = {letters[mark]}};
        if (mark != EMPTY) ferry_board_add(out, &piece);
    }
}

static void create(ferry_setup *setup, ferry_model *model)
{
    (void)setup;
    *model = (ferry_model){
        .size = sizeof *model,
        .flags = FERRY_MODEL_GAME | FERRY_MODEL_ACYCLIC | FERRY_MODEL_UNIT_COST |
                 FERRY_MODEL_THREAD_SAFE,
        .state_size = sizeof(uint32_t),
        .start = start,
        .status = status,
        .expand = expand,
        .title = "Tic-tac-toe",
        .legend = "X moves first, and a move names a cell, from 1 to 9 by rows.",
        .player_names = {"X", "O"},
        .format_state = format_state,
        .parse_state = parse_state,
        .draw = draw,
        .canonical = canonical,
        .rank = rank,
        .rank_count = 19683, /* 3 to the power of CELLS */
        .payoff = payoff,
        .payoff_limit = 1,
    };
}

const ferry_model_type tictactoe_type = {
    .size = sizeof tictactoe_type,
    .name = "tictactoe",
    .version = 1,
    .summary = "Noughts and crosses: two players race to three in a row",
    .state_notation = "The rows from the top, split by /, with a dot for an empty cell: "
                      "XO./.X./... is one. X moves first.",
    .move_notation = "The cell to mark, from 1 to 9 by rows.",
    .create = create,
};
