/* The board that a model's `draw` fills. */
#ifndef FERRY_MODEL_BOARD_H
#define FERRY_MODEL_BOARD_H

#include "model/context.h"

typedef struct canvas {
    ferry_board board;
    model_context *ctx;
    LIST(ferry_piece) pieces;
    LIST(uint32_t) pixels;
} canvas;

/* Draws afresh. A zeroed canvas may be drawn on, and freed. */
bool canvas_draw(canvas *picture, model_context *ctx, const void *state);
void canvas_free(canvas *picture, heap *memory);

#endif
