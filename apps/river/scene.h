/* The picture: two banks, the water, the boat and its people. */
#ifndef RIVER_SCENE_H
#define RIVER_SCENE_H

#include "game.h"

enum { SCENE_ROWS = 13 };

/* What moves between frames. It starts zeroed. */
typedef struct scene {
    unsigned frame;
    int voyage; /* columns from the start bank to the boat */
} scene;

/* Draws the next frame at the top of the page. Returns the first free row. */
int scene_draw(scene *view, game *play);
/* The same in one row, such as "PPD [PD]~~~~ D". */
void scene_draw_small(game *play, int row);

#endif
