/* A picture of too many states for boxes. */
#ifndef RENDER_POINTS_H
#define RENDER_POINTS_H

#include "layout/layout.h"
#include "style/style.h"

/* Fills an empty canvas, all but its caption. */
void points_arrange(canvas *c, const layout *plan);

#endif
