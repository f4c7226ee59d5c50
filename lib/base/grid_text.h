/* Reads a grid of cells as people type it, or paste it from code, forums and spreadsheets: nested
 * lists, quoted rows, bars, commas, ruled and boxed tables, and full-width characters. It knows no
 * game, so what a cell means is left to the caller. */
#ifndef FERRY_BASE_GRID_TEXT_H
#define FERRY_BASE_GRID_TEXT_H

#include <ferry/base.h>

#include <stdbool.h>

enum { GRID_TEXT_MOST_CELLS = 256, GRID_TEXT_CELL_SIZE = 20 };

/* What a word such as 123 or AB is. */
typedef enum grid_cells {
    GRID_OF_LETTERS, /* a cell for each character, unless the text is a grid of numbers */
    GRID_OF_NUMBERS, /* one cell, unless a small board is run together, as in 123/450 */
    GRID_OF_WORDS    /* one cell */
} grid_cells;

/* What the caller expects. */
typedef struct grid_form {
    grid_cells cells;
    uint32_t width, height; /* the likeliest size, which decides between readings; or 0 */
    bool ragged;            /* it is a list of lists, whose rows may differ in length */
} grid_form;

typedef struct grid_cell {
    char text[GRID_TEXT_CELL_SIZE]; /* "" for an empty field, None or null */
    uint16_t row;
    uint8_t gap; /* what parts it from the cell before; for grid_text.c */
} grid_cell;

typedef struct grid_text {
    uint32_t count; /* of cells; it may be 0 */
    uint32_t rows;  /* 1 if the text is not split into rows */
    grid_cell cells[GRID_TEXT_MOST_CELLS];
} grid_text;

/* Fails with FERRY_BAD_INPUT on uneven rows, or on too much text. */
bool grid_text_read(const char *text, grid_form form, grid_text *grid, ferry_error *error);

/* Whether it is empty, or one of the usual blanks: a dot, a dash or an underscore. */
bool grid_cell_is_blank(const grid_cell *cell);
/* Reads a whole number, which may be negative. One too large to hold reads as INT32_MAX. */
bool grid_cell_number(const grid_cell *cell, int32_t *number);

#endif
