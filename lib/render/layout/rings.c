/* Each leaf gets an equal slice of the circle, and each other vertex its leaves' slices. */
#include "rings.h"

#include "candidate.h"

#define STEP 9.0
#define CLEARANCE 7.0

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

spot *rings_layout(render_job *job, const network *tree)
{
    spot *spots = job_allocate(job, tree->count, sizeof *spots);
    slice *slices = job_allocate(job, tree->count, sizeof *slices);
    network_walk walk = network_walk_create(job, tree);
    if (job_failed(job)) return NULL;

    network_walk_from(&walk, tree, 0, tree->count);
    share_out(slices, tree, &walk);

    double leaf_angle = 2 * HALF_TURN / fmax(1, slices[0].leaves);
    const double *radii = find_radii(job, slices, &walk, leaf_angle);
    if (!radii) return NULL;

    for (uint32_t i = 1; i < walk.reached; i++) {
        uint32_t v = walk.order[i];
        double angle = leaf_angle * middle_of(&slices[v]);
        double radius = radii[walk.hops[v]];

        spots[v] = (spot){radius * sin(angle), -radius * cos(angle)};
    }
    return spots;
}

/* Whether box `v` and its line are clear of the first `count` in the walk, and of their lines. */
static bool is_clear(const candidate *c, const slice *slices, const uint32_t *order, uint32_t count)
{
    const uint32_t v = order[count], parent = slices[v].parent;
    const rect *box = &c->boxes[v];
    const rect with_gap = {box->centre, box->width + 2 * c->gap.x, box->height + 2 * c->gap.y};
    if (rects_meet(&with_gap, &c->boxes[parent], 0)) return false;
    for (uint32_t i = count; i-- > 0;) {
        const rect *other = &c->boxes[order[i]];
        const spot its_parent = c->boxes[slices[order[i]].parent].centre;
        if (rects_meet(box, other, 2 * CLEARANCE) ||
            segment_meets_rect(its_parent, other->centre, box, CLEARANCE))
            return false;
    }
    return true;
}

/* Boxes have room only on a very large ring, so instead each goes out along its own ray, as far as
 * it must to be clear of those before it and to leave its neighbours' rays free. */
void rings_place(candidate *c, double aspect)
{
    render_job *job = c->figure->job;
    slice *slices = job_allocate(job, c->net->count, sizeof *slices);
    double *radii = job_allocate(job, c->net->count, sizeof *radii);
    network_walk walk = network_walk_create(job, c->net);
    if (job_failed(job)) return;
    network_walk_from(&walk, c->net, 0, c->net->count);
    share_out(slices, c->net, &walk);
    const double leaf_angle = 2 * HALF_TURN / fmax(1, slices[0].leaves);
    c->boxes[0].centre = (spot){0, 0};
    for (uint32_t i = 1; i < walk.reached; i++) {
        const uint32_t v = walk.order[i];
        rect *box = &c->boxes[v];
        const double angle = leaf_angle * middle_of(&slices[v]);
        const double turn = fabs(angle - leaf_angle * middle_of(&slices[slices[v].parent]));
        const spot ray = {aspect * sin(angle), -cos(angle)};
        const double breadth = (fabs(ray.y) * box->width + fabs(ray.x) * box->height) / aspect;
        radii[v] = MAX(radii[slices[v].parent] / cos(MIN(turn, 0.9)),
                       (breadth / 2 + CLEARANCE) / (leaf_angle * (slices[v].leaves + 1) / 2));
        do {
            radii[v] += STEP;
            box->centre = (spot){radii[v] * ray.x, radii[v] * ray.y};
        } while (!is_clear(c, slices, walk.order, i));
    }
}
