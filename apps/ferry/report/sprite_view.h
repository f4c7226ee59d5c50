/* A board that has sprites, on a terminal that has colour. */
#ifndef SPRITE_VIEW_H
#define SPRITE_VIEW_H

#include <ferry/board.h>

/* `tops` has, for each cell, the number from 1 of the piece on top, or 0. */
void sprite_view_print(const ferry_board *board, const uint32_t *tops, const char *indent);

#endif
