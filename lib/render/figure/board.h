/* A model's board, as artwork for a box. */
#ifndef RENDER_BOARD_H
#define RENDER_BOARD_H

#include "figure.h"

enum { BOARD_MOST_CELLS = 2500 };

/* It lasts until the next call. NULL if the state has none, or the job has failed. */
const ferry_board *board_of(render_job *job, const ferry_model *model, const void *state);
/* Roughly how many marks it takes to draw; 0 if it is too large for a box. */
uint64_t board_effort(const ferry_board *board);
/* At `scale` times the usual size. Empty if the board is NULL or too large. */
artwork board_artwork(render_job *job, const ferry_board *board, double scale);
colour board_fill(ferry_colour name);

#endif
