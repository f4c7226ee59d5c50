/* Finds room for a box among the lines of a cloud, on a coarse map of where there is ink. */
#ifndef RENDER_CLEARING_H
#define RENDER_CLEARING_H

#include "plane.h"

#include <stdbool.h>

enum { CLEARING_CELLS = 128, CLEARING_CELL_SIZE = 16 };

/* A square about the origin, beyond which all is clear. It starts as zeroes. */
typedef struct clearing_map {
    bool inked[CLEARING_CELLS][CLEARING_CELLS];
} clearing_map;

void clearing_add_line(clearing_map *map, spot from, spot to);

/* Moves `box` to the clear place that is nearest to `point`, and marks that as taken. */
void clearing_take(clearing_map *map, spot point, rect *box);

#endif
