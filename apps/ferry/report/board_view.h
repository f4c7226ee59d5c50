/* Draws positions on standard output. */
#ifndef BOARD_VIEW_H
#define BOARD_VIEW_H

#include <ferry/position.h>

#include <stdbool.h>

/* A line with the model's title and a state's text. */
void board_view_title(const ferry_model *model, const char *state);
/* The model's title and the state's text, then the board, each followed by a blank line. */
bool board_view_heading(const ferry_model *model, const ferry_position *position,
                        ferry_error *error);
/* The names of the first `most` legal moves, between commas. */
bool board_view_moves(const ferry_position *position, uint32_t most, ferry_error *error);

#endif
