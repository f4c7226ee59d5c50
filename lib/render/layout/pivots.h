/* A few vertices spread over a network, whose distances to all others stand in for all pairs'. */
#ifndef RENDER_PIVOTS_H
#define RENDER_PIVOTS_H

#include "network.h"
#include "plane.h"

enum { MOST_PIVOTS = 200 };

typedef struct pivots {
    uint32_t count;
    uint32_t vertices[MOST_PIVOTS];
    float *hops; /* a row for each vertex, and in it a column for each pivot */
} pivots;

/* `count` is at most MOST_PIVOTS, and at most the network's. */
pivots pivots_choose(render_job *job, const network *net, uint32_t count);

/* A rough layout by pivot MDS (Brandes and Pich), with a hop about 1 long and the long axis x. */
void pivots_project(render_job *job, const pivots *p, spot *spots, uint32_t count);

static inline const float *pivots_row(const pivots *p, uint32_t vertex)
{
    return p->hops + (size_t)vertex * p->count;
}

#endif
