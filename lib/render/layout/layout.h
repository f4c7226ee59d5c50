/* Places a figure's boxes, arrows and names, for the job's engine, direction and size. */
#ifndef RENDER_LAYOUT_H
#define RENDER_LAYOUT_H

#include "figure/figure.h"

enum {
    LAYOUT_MOST_BOXES = 1000,
    LAYOUT_MOST_ARROWS = 2500, /* between boxes */
    LAYOUT_MOST_POINTS = 100000
};

/* Tries several layouts, keeps the best, and returns its cost, in which a crossing counts 1. To
 * choose between figures, give the cost to beat: the result is INFINITY, and the figure is not laid
 * out, if it cannot. Otherwise give INFINITY. If names are left out, the caption says so. */
double layout_figure(figure *f, double to_beat);

#endif
