/* What the bundled Sokoban shares with the readers of other files of its levels. They must give
 * the same identity, so that a table opens whichever file its level comes from. */
#ifndef MODELS_SOKOBAN_TYPE_H
#define MODELS_SOKOBAN_TYPE_H

#include <ferry/model_type.h>

/* As a bookmark's `offset`: the source is one level, as a line of title and then the rows. The
 * bookmark's `level` is its number, and `line` the line before its first row. */
#define XSB_ONE_LEVEL UINT64_MAX

static const ferry_param xsb_params[] = {
    {"level", "1", "which level of the file, counted from 1"},
    {"metric", "pushes", "what to count as a move, and so to have fewest of: pushes or moves"},
    {0},
};

/* All fields of a ferry_model_type but `extensions` and `create`. */
#define XSB_TYPE_FIELDS                                                                       \
    .size = sizeof(ferry_model_type), .flags = FERRY_TYPE_SHAPED_BY_STATE, .name = "sokoban", \
    .version = 1,                                                                             \
    .summary = "Push every box onto a goal, in a level from an XSB, SOK or SLC file",         \
    .state_notation =                                                                         \
        "The rows in XSB letters, split by |: #####|#@$.#|#####. # is a wall, @ the "         \
        "player, $ a box, . a goal, + and * the two on a goal, and a space or - floor.",      \
    .move_notation =                                                                          \
        "A push names the box's row and column, from 1, and the way: r2c3-right. With "       \
        "metric=moves a move is one step: left, up, right or down, or its first letter.",     \
    .params = xsb_params

#endif
