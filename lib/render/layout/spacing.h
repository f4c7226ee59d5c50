/* Makes room for boxes whose centres were placed as if they had no size. */
#ifndef RENDER_SPACING_H
#define RENDER_SPACING_H

#include "job.h"
#include "plane.h"

/* Scales the layout until that `share` of the boxes are `gap` clear of all others, and then nudges
 * the rest. Afterwards no two overlap. It takes time quadratic in their number. */
void spacing_spread(render_job *job, rect *boxes, uint32_t count, double gap, double share);

#endif
