/* What Rush Hour and Klotski share: a board typed as a letter a cell, and sets of cells as bits.
 * Cells are numbered by rows from the top left. */
#ifndef MODELS_BLOCKS_H
#define MODELS_BLOCKS_H

#include "models/support.h"

enum { BLOCKS_MOST_CELLS = 64, BLOCKS_EMPTY = '.', BLOCKS_WALL = 'x', BLOCKS_HERO = 'A' };

typedef struct blocks_grid {
    uint32_t width, height;
    char cells[BLOCKS_MOST_CELLS]; /* a capital letter, BLOCKS_EMPTY or BLOCKS_WALL */
} blocks_grid;

/* Reads a board in which each letter covers one connected piece. Text that is not split into rows
 * must fill the size that `grid` arrives with. */
bool blocks_read(ferry_context *context, const char *text, blocks_grid *grid);
/* The cells that hold `letter`. */
uint64_t blocks_cells_of(const blocks_grid *grid, char letter);
/* Starts a picture of the board, with its walls. */
void blocks_draw_walls(const blocks_grid *grid, ferry_board *out);

static inline uint64_t blocks_bit(uint32_t cell)
{
    return UINT64_C(1) << cell;
}

/* The first of some cells; there must be one. */
static inline uint32_t blocks_first(uint64_t cells)
{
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
