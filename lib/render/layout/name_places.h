/* `dot` keeps an arrow's name off the boxes, but not off the lines, nor always near its own. */
#ifndef RENDER_NAME_PLACES_H
#define RENDER_NAME_PLACES_H

#include "graphviz.h"

/* In a graph that is laid out, moves each such name to a clear place beside its arrow, if there is
 * one. */
void name_places_mend(render_job *job, Agraph_t *graph);

#endif
