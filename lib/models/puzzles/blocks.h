/* What Rush Hour and Klotski share: a board typed as a letter a cell, and sets of cells as bits.
 * Cells are numbered by rows from the top left. */
#ifndef MODELS_BLOCKS_H
#define MODELS_BLOCKS_H

#include "models/support.h"

enum { BLOCKS_MOST_CELLS = 64, BLOCKS_EMPTY = '.', BLOCKS_WALL = 'x', BLOCKS_TARGET = 'A' };

/* What a piece may be called. The numbers from 10 are held as the letters from A. */
#define BLOCKS_NAMES "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
enum { BLOCKS_MOST_PIECES = 24 }; /* on a board of numbers, or of Klotski */

typedef struct blocks_grid {
    uint32_t width, height;
    char cells[BLOCKS_MOST_CELLS]; /* one of BLOCKS_NAMES, BLOCKS_EMPTY or BLOCKS_WALL */
} blocks_grid;

/* The cells typed as X or x, if they join up. Notations differ on whether they are a piece. */
typedef struct blocks_crosses {
    uint64_t cells;
    bool look_like_piece;
} blocks_crosses;

/* Reads a board in which each name covers one connected piece, and X is a wall. Text that is not
 * split into rows must fill the size that `grid` arrives with, or a larger square. */
bool blocks_read(ferry_context *context, const char *text, grid_form form, blocks_grid *grid,
                 blocks_crosses *crosses);
/* Turns the crosses from walls into the piece X. */
void blocks_make_piece(blocks_grid *grid, const blocks_crosses *crosses);
/* The parameter `target`, as one of BLOCKS_NAMES; 0 if it is not given. */
bool blocks_read_target(ferry_setup *setup, char *target);
uint64_t blocks_cells_of(const blocks_grid *grid, char name);
void blocks_rename(blocks_grid *grid, char from, char to);
/* Starts a picture of the board, with its walls. */
void blocks_draw_walls(const blocks_grid *grid, ferry_board *out);

static inline uint64_t blocks_bit(uint32_t cell)
{
    return UINT64_C(1) << cell;
}

static inline uint32_t blocks_count(uint64_t cells)
{
    uint32_t count = 0;
    for (; cells; cells &= cells - 1) count++;
    return count;
}

static inline uint32_t blocks_first(uint64_t cells)
{
    assert(cells);
#ifdef __GNUC__
    return (uint32_t)__builtin_ctzll(cells);
#else
    uint32_t cell = 0;
    while (!(cells >> cell & 1)) cell++;
    return cell;
#endif
}

/* The cells of the leftmost column. */
uint64_t blocks_left_edge(const blocks_grid *grid);

/* Those cells of `within` that are one step from any of `cells`. */
static inline uint64_t blocks_beside(uint64_t cells, uint64_t within, uint32_t width,
                                     uint64_t left_edge)
{
    uint64_t sideways = (cells & ~left_edge) >> 1 | (cells << 1 & ~left_edge);
    return (sideways | cells >> width | cells << width) & within;
}

/* `cells`, and all that they lead to by steps inside `within`. */
static inline uint64_t blocks_flood(uint64_t cells, uint64_t within, uint32_t width,
                                    uint64_t left_edge)
{
    for (uint64_t fresh = cells; fresh; cells |= fresh)
        fresh = blocks_beside(fresh, within & ~cells, width, left_edge);
    return cells;
}

#endif
