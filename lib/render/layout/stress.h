/* Places a network so that distances in the plane follow those along its ties. */
#ifndef RENDER_STRESS_H
#define RENDER_STRESS_H

#include "network.h"
#include "plane.h"

/* A spot for each vertex, with ties about 1 long; NULL if the job fails. Time and memory are
 * linear in the network's size, and the same network always gives the same spots. */
spot *stress_layout(render_job *job, const network *net);

#endif
