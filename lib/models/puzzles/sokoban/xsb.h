/* Sokoban levels as people write them: XSB and SOK collections, and one board as a state's text. */
#ifndef MODELS_XSB_H
#define MODELS_XSB_H

#include "models/text_lines.h"

enum { XSB_LONGEST_SIDE = 128 };

/* Cells are plain XSB letters, one of "#@+$*. ", by rows of `width`. Short rows are padded. */
typedef struct xsb_grid {
    uint32_t width, height;
    char cells[XSB_LONGEST_SIDE * XSB_LONGEST_SIDE];
} xsb_grid;

typedef struct xsb_level {
    uint32_t width, height;
    uint32_t number;   /* in its file, from 1; 0 if it is from a state's text */
    const char *title; /* or NULL */
    char *cells;       /* as in xsb_grid; these two last as long as the model */
} xsb_level;

/* The level that the `level` parameter picks from the source. Without a source it is the state that
 * the model is opened for, or else `fallback`. It has one player, closed walls, and as many boxes
 * as goals. */
bool xsb_read_level(ferry_setup *setup, const char *fallback, xsb_level *level);
/* A board, checked likewise, with its rows split by bars, slashes, commas or line breaks. */
bool xsb_read_rows(ferry_context *context, const char *text, xsb_grid *grid);

/* For xsb_collection.c: reads `count` lines as a board. On failure `lines` is at the fault. */
bool xsb_read_board(ferry_context *context, text_lines *lines, uint32_t count, xsb_grid *grid);
/* The plain letter that a character stands for; 0 if none. */
char xsb_plain_cell(char character);

#endif
