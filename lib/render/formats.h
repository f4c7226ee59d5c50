/* The three ways to write a diagram out. */
#ifndef RENDER_FORMATS_H
#define RENDER_FORMATS_H

#include "diagram.h"

void plain_dot_write(render_job *job, const diagram *d);
void node_link_write(render_job *job, const diagram *d);
/* Every other format. It may change the diagram. `space` is NULL for a strip. */
void picture_write(render_job *job, diagram *d, ferry_space *space);

#endif
