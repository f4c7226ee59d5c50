/* A state's picture: rectangles on a grid of cells. One drawing serves terminals and diagrams. */
#ifndef FERRY_BOARD_H
#define FERRY_BOARD_H

#include <ferry/base.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { FERRY_MAX_BOARD_SIDE = 1024 };      /* cells */
enum { FERRY_MAX_BOARD_PIXELS = 1 << 22 }; /* of all its sprites' cells together */

/* Each output picks its own shade for these. There will be no more of them. */
typedef int32_t ferry_colour;
enum {
    FERRY_INK, /* that of plain text */
    FERRY_BLUE,
    FERRY_ORANGE,
    FERRY_GREEN,
    FERRY_RED,
    FERRY_YELLOW,
    FERRY_PURPLE,
    FERRY_SKY,
    FERRY_GREY,
    FERRY_COLOUR_COUNT
};

typedef int32_t ferry_shape;
enum {
    FERRY_SHAPE_MARK,  /* the text alone, in the colour: an X, a count */
    FERRY_SHAPE_BLOCK, /* a filled rectangle under the text: a tile, a car, a wall */
    FERRY_SHAPE_DISC   /* a filled round piece: a counter */
};

enum {
    FERRY_BOARD_LINES = 1 << 0,     /* empty cells are visible, as on a chessboard */
    FERRY_BOARD_FINE = 1 << 1,      /* cells are small, like pixels: one character in a terminal */
    FERRY_BOARD_ON_REQUEST = 1 << 2 /* the text says as much, so diagrams show that by default */
};

typedef struct ferry_piece {
    uint32_t column, row;   /* of its top left cell, from 0 */
    uint32_t width, height; /* in cells; 0 means 1 */
    ferry_shape shape;
    ferry_colour colour;
    /* UTF-8. A terminal without colour has only this to tell pieces apart. On a fine board it fills
     * the piece in a terminal, and diagrams leave it off blocks. */
    char text[16];
} ferry_piece;

/* A filled shape in a piece's portrait, which a diagram draws in place of its shape and text. */
typedef struct ferry_outline {
    const char *piece; /* the text of the pieces that it is for */
    uint32_t colour;   /* 0xRRGGBB */
    /* As in SVG, with the piece 100 wide and 100 high: "M x,y", and then any number of lines,
     * "L x,y", and curves, "C x,y x,y x,y", up to 80. */
    const char *path;
} ferry_outline;

/* A model's `draw` sets `columns`, `rows` and `flags`, and then calls ferry_board_add. */
typedef struct ferry_board {
    uint32_t size; /* set by the library */
    uint32_t columns, rows;
    uint32_t flags;
    uint32_t piece_count;
    const ferry_piece *pieces; /* a later piece covers an earlier one */
    /* Optional, and lasts as the model does. Where a diagram shows boards, this sentence stands in
     * for the model's `legend`. */
    const char *legend;
    /* For a board with sprites, `draw` also sets how many pixels lie along a cell's side. The
     * library then gives the image: `columns * cell_pixels` colours a row, as 0xRRGGBB, and
     * otherwise NULL. It takes the place of the pieces wherever colour can be shown. */
    uint32_t cell_pixels;
    const uint32_t *pixels;
    /* Optional, and lasts as the model does. Later ones lie on top; the last has a NULL `piece`. */
    const ferry_outline *outlines;
} ferry_board;

/* Copies a piece onto the board. One that does not fit fails the callback. */
FERRY_API void ferry_board_add(ferry_board *board, const ferry_piece *piece);
/* Paints over one cell, which starts black. A sprite is `cell_pixels` rows of as many colours, as
 * 0xRRGGBBAA, where an AA of 0 is clear. A cell off the board fails the callback. */
FERRY_API void ferry_board_add_sprite(ferry_board *board, uint32_t column, uint32_t row,
                                      const uint32_t *sprite);

#ifdef __cplusplus
}
#endif
#endif
