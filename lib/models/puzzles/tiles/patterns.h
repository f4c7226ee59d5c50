/* Pattern databases for sliding tiles, on boards of up to 16 cells.
 *
 * Seen with the blank's home at the top left, the tiles are split into the rest of the first row,
 * the left and right halves of what lies below, and on an odd width the column between them. On the
 * 15-puzzle that is 3, 6 and 6 tiles. The right half mirrors the left, so one table serves both,
 * and a square board is also read along its diagonal, as a second group. */
#ifndef MODELS_TILES_PATTERNS_H
#define MODELS_TILES_PATTERNS_H

#include "tiles.h"

#include <ferry/patterns.h>

enum { TILES_MOST_IN_PATTERN = 6 };

/* Some tiles that are told apart. The others are not, and move for free. */
typedef struct tiles_pattern {
    const tiles_rules *board;
    uint32_t count;
    uint8_t homes[TILES_MOST_IN_PATTERN];
    /* Sets of cells, each repeated in the four quarters of the word. */
    uint64_t every_cell, has_left, has_right, has_above, has_below;
    ferry_model model;
} tiles_pattern;

/* Fills in the rest of a pattern that has its board and homes. A state's entry is its tiles' cells,
 * a nibble each, with the first tile's lowest. */
ferry_abstraction tiles_abstract(ferry_setup *setup, tiles_pattern *pattern);

#endif
