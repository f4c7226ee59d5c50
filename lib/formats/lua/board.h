/* `board(s)`: text, or a list of rows, as pieces on a grid. */
#ifndef FERRY_LUA_BOARD_H
#define FERRY_LUA_BOARD_H

#include <ferry/model.h>

void rule_board_draw(ferry_context *context, const void *state, ferry_board *out);

#endif
