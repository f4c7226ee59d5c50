/* A tree in rings around its root, a ring for each depth. */
#ifndef RENDER_RINGS_H
#define RENDER_RINGS_H

#include "network.h"
#include "plane.h"

/* A spot for each vertex, with the rings at least 1 apart; NULL if the job fails. */
spot *rings_layout(render_job *job, const network *tree);

#endif
