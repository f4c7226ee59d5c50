/* A board as a table can hold it: its pieces, which may overlap, cut into rectangles that do not.
 */
#ifndef RENDER_BOARD_PLAN_H
#define RENDER_BOARD_PLAN_H

#include <ferry/board.h>

#include <stdbool.h>

enum { BOARD_MOST_CELLS = 2500 };

typedef struct board_patch {
    uint32_t column, row, width, height;
    const ferry_piece *piece;  /* the topmost, or NULL */
    const ferry_piece *ground; /* the topmost block, which may be `piece`; or NULL */
    bool has_text;             /* a piece that is cut up has its text once */
} board_patch;

typedef struct board_plan {
    const ferry_board *board;
    uint32_t next;
    struct board_cell {
        uint32_t piece, ground; /* counted from 1 */
        bool taken;
    } cells[BOARD_MOST_CELLS];
} board_plan;

/* The board has at most BOARD_MOST_CELLS, and outlasts the plan. */
void board_plan_begin(board_plan *plan, const ferry_board *board);
/* The next patch whose top is in this row, from the left. Rows are taken from the top. */
bool board_plan_next(board_plan *plan, uint32_t row, board_patch *patch);

#endif
