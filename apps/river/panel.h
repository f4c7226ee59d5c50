/* The words under the picture: how the game stands, the hint, and the keys. */
#ifndef RIVER_PANEL_H
#define RIVER_PANEL_H

#include "game.h"

enum { PANEL_ROWS = 11 };

void panel_draw(game *play, int row);
/* The whole game for a small window, with what matters most at the top. */
void panel_draw_small(game *play);

#endif
