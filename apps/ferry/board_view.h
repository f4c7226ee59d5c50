/* Draws positions on standard output. */
#ifndef BOARD_VIEW_H
#define BOARD_VIEW_H

#include <ferry/position.h>

#include <stdbool.h>

/* The board, indented; nothing for one of no columns. */
bool board_view_print(const ferry_board *board, ferry_error *error);
/* The model's title and the state's text, then the board, each followed by a blank line. */
bool board_view_heading(const ferry_model *model, const ferry_position *position,
                        ferry_error *error);

#endif
