/* Tic-tac-toe. A state is one word: the first player's cells in its low half and the second's in
 * its high half, a bit a cell by rows. Masks are in octal, a digit a row. A move's code is its
 * cell, counted from 1. */
#include "marks.h"
#include "models/bundled.h"

enum { SIDE = 3, CELLS = SIDE * SIDE, SECOND_SHIFT = 16 };
enum { EMPTY, MARK_FIRST, MARK_SECOND };

static uint32_t load(const void *state)
{
    uint32_t word;
    memcpy(&word, state, sizeof word);
    return word;
}

static uint32_t mark_at(uint32_t word, uint32_t cell)
{
    return (word >> cell & 1) * MARK_FIRST + (word >> SECOND_SHIFT >> cell & 1) * MARK_SECOND;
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
    if (played == CELLS || has_line(word) || has_line(word >> SECOND_SHIFT)) return FERRY_END_OVER;
    return played % 2 == 0 ? FERRY_TURN_FIRST : FERRY_TURN_SECOND;
}

static void expand(ferry_context *context, const void *state, ferry_moves *out)
{
    (void)context;
    uint32_t word = load(state);
    uint32_t shift = count_marks(word) % 2 * SECOND_SHIFT;
    for (uint32_t cell = 0; cell < CELLS; cell++) {
        uint32_t next = word | 1U << cell << shift;
        if (mark_at(word, cell) == EMPTY) ferry_emit(out, cell + 1, 1, &next, sizeof next);
    }
}

static double payoff(ferry_context *context, const void *state)
{
    (void)context;
    return (int)has_line(load(state)) - (int)has_line(load(state) >> SECOND_SHIFT);
}

/* Exchanges each of `cells` with the cell that is `distance` further on, for both players. */
static uint32_t swap_cells(uint32_t word, uint32_t cells, uint32_t distance)
{
    uint32_t changed = (word ^ word >> distance) & (cells | cells << SECOND_SHIFT);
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

/* The model's data is the players' letters. */
static char letter_at(const ferry_context *context, const void *state, uint32_t cell)
{
    const uint32_t mark = mark_at(load(state), cell);
    return (char)(mark == EMPTY ? '.' : ((const char *)context->data)[mark - MARK_FIRST]);
}

static void format_state(ferry_context *context, const void *state, ferry_text *out)
{
    for (uint32_t cell = 0; cell < CELLS; cell++) {
        if (cell > 0 && cell % SIDE == 0) ferry_text_add_char(out, '/');
        ferry_text_add_char(out, letter_at(context, state, cell));
    }
}

static void parse_state(ferry_context *context, const char *text, void *state)
{
    const char *letters = context->data;
    char marks[CELLS];
    if (!marks_read(context, text, SIDE, SIDE, marks)) return;
    uint32_t first = 0;
    uint32_t second = 0;
    for (uint32_t cell = 0; cell < CELLS; cell++) {
        first |= (uint32_t)(marks[cell] == letters[0]) << cell;
        second |= (uint32_t)(marks[cell] == letters[1]) << cell;
    }
    marks_check_turns(context, letters, (uint32_t[]){count_marks(first), count_marks(second)},
                      (bool[]){has_line(first), has_line(second)});
    const uint32_t word = first | second << SECOND_SHIFT;
    memcpy(state, &word, sizeof word);
}

static bool can_arise(const char *text, bool o_is_first)
{
    ferry_context trial = {.data = marks_letters(o_is_first)};
    uint32_t word = 0;
    parse_state(&trial, text, &word);
    return !trial.error.code;
}

static void draw(ferry_context *context, const void *state, ferry_board *out)
{
    out->columns = SIDE;
    out->rows = SIDE;
    out->flags = FERRY_BOARD_LINES;
    for (uint32_t cell = 0; cell < CELLS; cell++) {
        const char letter = letter_at(context, state, cell);
        ferry_piece piece = {.column = cell % SIDE,
                             .row = cell / SIDE,
                             .colour = letter == 'X' ? FERRY_BLUE : FERRY_ORANGE,
                             .text = {letter}};
        if (letter != '.') ferry_board_add(out, &piece);
    }
}

static void create(ferry_setup *setup, ferry_model *model)
{
    const char *text = setup->options->state;
    const bool o_is_first =
        marks_o_is_first(setup, text && !can_arise(text, false) && can_arise(text, true));
    *model = (ferry_model){
        .size = sizeof *model,
        .flags = FERRY_MODEL_GAME | FERRY_MODEL_ACYCLIC | FERRY_MODEL_UNIT_COST |
                 FERRY_MODEL_THREAD_SAFE,
        .state_size = sizeof(uint32_t),
        .data = marks_letters(o_is_first),
        .start = start,
        .status = status,
        .expand = expand,
        .title = "Tic-tac-toe",
        .legend =
            models_phrase(setup, "%c moves first, and a move names a cell, from 1 to 9 by rows.",
                          *marks_letters(o_is_first)),
        .player_names = {o_is_first ? "O" : "X", o_is_first ? "X" : "O"},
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

static const ferry_param params[] = {
    {"first", NULL, "who moved first, x or o; if not given, x, unless the state shows otherwise"},
    {0},
};

const ferry_model_type tictactoe_type = {
    .size = sizeof tictactoe_type,
    .flags = FERRY_TYPE_SHAPED_BY_STATE,
    .name = "tictactoe",
    .version = 1,
    .summary = "Noughts and crosses: two players race to three in a row",
    .state_notation = "The rows from the top, split by /, with a dot for an empty cell: "
                      "XO./.X./... is one.",
    .move_notation = "The cell to mark, from 1 to 9 by rows.",
    .params = params,
    .create = create,
};
