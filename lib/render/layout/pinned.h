/* Finishes a picture of boxes whose places or curves are not left to `dot`. */
#ifndef RENDER_PINNED_H
#define RENDER_PINNED_H

#include "layout.h"
#include "style/style.h"

/* The canvas has the states, and the arrows that are not minor. */
void pinned_arrange(canvas *c, const layout *plan);

#endif
