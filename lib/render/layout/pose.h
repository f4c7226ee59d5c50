/* Turns and bends a finished layout, whose ties are about 1 long, to suit a page of some aspect. */
#ifndef RENDER_POSE_H
#define RENDER_POSE_H

#include "network.h"
#include "plane.h"

/* Squares a lattice with the page, puts the start towards the top left, and winds what would be a
 * strip to and fro. */
void pose_for_page(const network *net, spot *spots, double aspect);

#endif
