/* A graph as a layout sees it: numbered vertices, and ties with no direction. */
#ifndef RENDER_NETWORK_H
#define RENDER_NETWORK_H

#include "figure/figure.h"

typedef struct tie {
    uint32_t a, b;
    uint32_t arrow;
} tie;

typedef struct network {
    uint32_t count; /* of vertices; the start is 0 */
    const tie *ties;
    size_t tie_count;
    size_t *first; /* where each vertex's neighbours begin, and then where the last one's end */
    uint32_t *neighbours;
} network;

/* A breadth-first search, whose memory serves one search after another. */
typedef struct network_walk {
    uint32_t *order; /* the vertices reached, the nearest first */
    uint32_t *hops;  /* for each vertex; NETWORK_UNREACHED if it was not */
    uint32_t reached;
} network_walk;

#define NETWORK_UNREACHED UINT32_MAX

/* A vertex for each box, and a tie for each arrow but the loops. */
network network_of(const figure *f);

network_walk network_walk_create(render_job *job, const network *net);
/* Stops once it has reached `most` vertices, `from` included. */
void network_walk_from(network_walk *walk, const network *net, uint32_t from, uint32_t most);

#endif
