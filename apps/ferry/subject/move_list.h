/* Reads a list of moves as people type it: "DD,D,DD" or "DD D DD". */
#ifndef MOVE_LIST_H
#define MOVE_LIST_H

#include <ferry/position.h>

#include <stdbool.h>

/* Plays the moves on `position` and records them in `moves`, which has room for one for each byte
 * of `text`. After a failure, `count` says how many were played. */
bool move_list_play(ferry_position *position, const char *text, ferry_move *moves, size_t *count,
                    ferry_error *error);

/* Prints the names of the first `most` legal moves, between commas. */
bool move_list_print(const ferry_position *position, uint32_t most, ferry_error *error);

#endif
