/* All that touches Graphviz's global state. */
#ifndef RENDER_GRAPHVIZ_H
#define RENDER_GRAPHVIZ_H

#include "job.h"
#include "layout/plane.h"

/* Around any use of Graphviz. In between, its messages are kept for aglasterr. */
void graphviz_lock(void);
void graphviz_unlock(void);

/* Writes, in the job's format, a page of this size in points that holds these xdot operations. */
void graphviz_draw(render_job *job, const char *operations, spot size, double zoom);
/* How many ems above the baseline that it is given Graphviz draws a text. */
double graphviz_text_lift(void);

#endif
