/* Connect Four on bitboards. A set of cells is one word: a byte a column from the left, and a bit
 * a row from the bottom. No column fills its byte, so a line cannot wrap into the next one.
 *
 * A state is one such word: the discs of the player to move, and a marker on the first free cell of
 * each column. A move's code is its column, counted from 1. */
#ifndef MODELS_CONNECT4_H
#define MODELS_CONNECT4_H

#include "../marks.h"

enum { CONNECT4_LEAST_SIDE = 4, CONNECT4_MOST_COLUMNS = 8, CONNECT4_MOST_ROWS = 7 };

/* How far apart two neighbours on a line are, in bits. */
enum { STEP_UP = 1, STEP_FALLING = 7, STEP_ACROSS = 8, STEP_RISING = 9 };

/* The same rows in every column. */
#define IN_EVERY_COLUMN(rows) ((uint64_t)(rows)*0x0101010101010101U)

typedef struct connect4_rules {
    uint32_t width, height;
    const char *letters;    /* of the first player and the second */
    uint64_t cells;         /* the whole board */
    uint64_t bottom;        /* its lowest row */
    uint64_t follower_rows; /* its top row, and every second one from there down */
    uint8_t centre_first[CONNECT4_MOST_COLUMNS];
} connect4_rules;

/* A state, taken apart. */
typedef struct connect4_board {
    uint64_t mine, theirs; /* the discs of the player to move, and of the other */
    uint64_t tops;         /* the markers; that of a full column is off the board */
} connect4_board;

static inline uint64_t connect4_column(uint32_t column)
{
    return (uint64_t)0xFF << column * STEP_ACROSS;
}

static inline uint64_t connect4_cell(uint32_t column, uint32_t row)
{
    return (uint64_t)1 << (column * STEP_ACROSS + row);
}

static inline uint32_t connect4_count(uint64_t cells)
{
    cells -= cells >> 1 & IN_EVERY_COLUMN(0x55);
    cells = (cells & IN_EVERY_COLUMN(0x33)) + (cells >> 2 & IN_EVERY_COLUMN(0x33));
    return (uint32_t)(IN_EVERY_COLUMN((cells + (cells >> 4)) & IN_EVERY_COLUMN(0x0F)) >> 56);
}

/* The cells that lie anywhere below one of these. */
static inline uint64_t connect4_under(uint64_t cells)
{
    uint64_t under = cells >> 1 & IN_EVERY_COLUMN(0x7F);
    under |= under >> 1 & IN_EVERY_COLUMN(0x7F);
    under |= under >> 2 & IN_EVERY_COLUMN(0x3F);
    return under | (under >> 4 & IN_EVERY_COLUMN(0x0F));
}

static inline connect4_board connect4_load(const void *state)
{
    uint64_t word;
    memcpy(&word, state, sizeof word);
    uint64_t discs = connect4_under(word);
    return (connect4_board){word & discs, ~word & discs, word & ~discs};
}

/* The state after a disc falls on `cell`, one of the tops. */
static inline uint64_t connect4_after(connect4_board board, uint64_t cell)
{
    return board.theirs | (board.tops + cell);
}

static inline bool connect4_first_moves(connect4_board board)
{
    return connect4_count(board.mine | board.theirs) % 2 == 0;
}

static inline uint64_t connect4_lines_along(uint64_t discs, uint32_t step)
{
    uint64_t pairs = discs & discs >> step;
    return pairs & pairs >> 2 * step;
}

static inline bool connect4_has_line(uint64_t discs)
{
    return connect4_lines_along(discs, STEP_UP) | connect4_lines_along(discs, STEP_ACROSS) |
           connect4_lines_along(discs, STEP_RISING) | connect4_lines_along(discs, STEP_FALLING);
}

/* In tactics.c. */
void connect4_bounds(ferry_context *context, const void *state, ferry_bounds *bounds);
void connect4_candidates(ferry_context *context, const void *state, ferry_moves *out);
double connect4_evaluate(ferry_context *context, const void *state);

/* In text.c. */
void connect4_format_state(ferry_context *context, const void *state, ferry_text *out);
void connect4_parse_state(ferry_context *context, const char *text, void *state);
void connect4_draw(ferry_context *context, const void *state, ferry_board *out);

/* In history.c. Checks that a game can come to the two players' discs, none of which floats. */
bool connect4_check_history(ferry_context *context, uint64_t firsts, uint64_t seconds);

#endif
