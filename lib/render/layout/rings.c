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
    for (uint32_t i = 1; i < walk->reached; i++) {
        const uint32_t v = walk->order[i];
        slice *parent = &slices[slices[v].parent];
        slices[v].first = parent->first + parent->given;
        parent->given += slices[v].leaves;
    }
}

static double middle_of(const slice *s)
{
    return s->first + s->leaves / 2.0;
}

/* Each ring lies far enough out that no line to it cuts back inside the ring before, where it could
 * cross another (Eades, 1992). */
static double *find_radii(render_job *job, const slice *slices, const network_walk *walk,
                          double leaf_angle)
{
    double *radii = job_allocate(job, walk->reached, sizeof *radii);
    for (uint32_t i = 1; radii && i < walk->reached; i++) {
        const uint32_t v = walk->order[i], ring = walk->hops[v];
        const double turn =
            leaf_angle * fabs(middle_of(&slices[v]) - middle_of(&slices[slices[v].parent]));
        radii[ring] =
            MAX(radii[ring], MAX(radii[ring - 1] + 1, radii[ring - 1] / cos(MIN(turn, 0.9))));
    }
    return radii;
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
    const double *radii = find_radii(job, slices, &walk, leaf_angle);
    if (!radii) return NULL;
    staggered &= slices[0].leaves >= CROWDED_RING;
    for (uint32_t i = 1; i < walk.reached; i++) {
        uint32_t v = walk.order[i];
        double angle = leaf_angle * middle_of(&slices[v]);
        double radius = radii[walk.hops[v]];
        if (staggered && walk.hops[v] == outermost && slices[v].first % 2)
            radius *= 1 + 2 * leaf_angle;
        spots[v] = (spot){radius * sin(angle), -radius * cos(angle)};
    }
    return spots;
}
