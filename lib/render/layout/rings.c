/* Each leaf gets an equal slice of the circle, and each other vertex its leaves' slices. */
#include "rings.h"

enum { CROWDED_RING = 32 }; /* leaves */

typedef struct slice {
    uint32_t parent;
    uint32_t first, leaves;
    uint32_t given; /* of its leaves, to the children so far */
} slice;

static void share_out(slice *slices, const network *tree, const network_walk *walk)
{
    for (uint32_t i = walk->reached - 1; i > 0; i--) {
        uint32_t v = walk->order[i];
        for (size_t n = tree->first[v]; n < tree->first[v + 1]; n++)
            if (walk->hops[tree->neighbours[n]] < walk->hops[v])
                slices[v].parent = tree->neighbours[n];
        if (slices[v].leaves == 0) slices[v].leaves = 1;
        slices[slices[v].parent].leaves += slices[v].leaves;
    }
    for (uint32_t v = 1; v < tree->count; v++) { /* a parent has the lower number */
        slice *parent = &slices[slices[v].parent];
        slices[v].first = parent->first + parent->given;
        parent->given += slices[v].leaves;
    }
}

spot *rings_layout(render_job *job, const network *tree, bool staggered)
{
    spot *spots = job_allocate(job, tree->count, sizeof *spots);
    slice *slices = job_allocate(job, tree->count, sizeof *slices);
    network_walk walk = network_walk_create(job, tree);
    if (job_failed(job)) return NULL;

    network_walk_from(&walk, tree, 0, tree->count);
    share_out(slices, tree, &walk);
    uint32_t outermost = walk.hops[walk.order[walk.reached - 1]];
    double leaf_angle = 2 * HALF_TURN / fmax(1, slices[0].leaves);
    staggered &= slices[0].leaves >= CROWDED_RING;
    for (uint32_t i = 1; i < walk.reached; i++) {
        uint32_t v = walk.order[i];
        double angle = leaf_angle * (slices[v].first + slices[v].leaves / 2.0);
        double radius = walk.hops[v];
        if (staggered && walk.hops[v] == outermost && slices[v].first % 2)
            radius *= 1 + 2 * leaf_angle;
        spots[v] = (spot){radius * sin(angle), radius * cos(angle)};
    }
    return spots;
}
