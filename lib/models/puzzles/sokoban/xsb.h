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

/* What it points to lasts as long as the model. */
typedef struct xsb_level {
    uint32_t width, height;
    uint32_t number;   /* in its file, from 1; 0 if it is from a state's text */
    const char *title; /* or NULL */
    char *cells;       /* as in xsb_grid */
    bool *is_inside;   /* the cells that the player could reach if there were no boxes */
} xsb_level;

/* The level that the `level` parameter picks from the source. Without a source it is the state that
 * the model is opened for, or else `fallback`. It has one player, closed walls, and as many boxes
 * as goals. */
bool xsb_read_level(ferry_setup *setup, const char *fallback, xsb_level *level);
/* A board with one player and as many boxes as goals. Its rows are split by bars, slashes, commas
 * or line breaks, or it is a list of quoted rows or cells. */
bool xsb_read_rows(ferry_context *context, const char *text, xsb_grid *grid);

/* For xsb_collection.c: reads `count` lines as a board. On failure `lines` is at the fault. */
bool xsb_read_board(ferry_context *context, text_lines *lines, uint32_t count, xsb_grid *grid);
/* For xsb_collection.c: keeps a board as the level, or fails `context` if its walls are open. */
bool xsb_keep_board(ferry_setup *setup, ferry_context *context, const xsb_grid *grid,
                    xsb_level *level);
/* The plain letter that a character stands for; 0 if none. */
char xsb_plain_cell(char character);

#endif
