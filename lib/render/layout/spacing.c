#include "spacing.h"

#include <stdlib.h>

enum { ROUNDS_BETWEEN_GROWTH = 20 };

#define WORTH_NO_NUDGING 1.25 /* this much more scaling is a fair price for an exact shape */
#define SAME_SPOT 1e6         /* boxes that need more scaling than this are nudged instead */

/* By how much the distance between two boxes must be multiplied to leave `gap` between them. */
static double scale_needed(const rect *a, const rect *b, double gap)
{
    double across = fmax(fabs(a->centre.x - b->centre.x), 1e-9);
    double up = fmax(fabs(a->centre.y - b->centre.y), 1e-9);
    return fmin(((a->width + b->width) / 2 + gap) / across,
                ((a->height + b->height) / 2 + gap) / up);
}

static int compare_needs(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void scale(rect *boxes, uint32_t count, double factor)
{
    for (rect *b = boxes; b < boxes + count; b++)
        b->centre = spot_between((spot){0, 0}, b->centre, factor);
}

/* Moves two boxes that meet apart, along the line through their centres. */
static void nudge(rect *a, rect *b, double gap, uint32_t salt)
{
    if (spot_distance(a->centre, b->centre) < 1)
        b->centre = (spot){a->centre.x + cos(salt), a->centre.y + sin(salt)};
    double share = 0.55 * (1 - scale_needed(a, b, gap + 1));
    spot from = a->centre;
    a->centre = spot_between(from, b->centre, share);
    b->centre = spot_between(b->centre, from, share);
}

static bool nudge_all(rect *boxes, uint32_t count, double gap)
{
    bool moved = false;
    for (uint32_t i = 0; i < count; i++)
        for (uint32_t j = 0; j < i; j++) {
            if (!boxes_meet(&boxes[i], &boxes[j], gap)) continue;
            nudge(&boxes[i], &boxes[j], gap, i + j);
            moved = true;
        }
    return moved;
}

void spacing_spread(render_job *job, rect *boxes, uint32_t count, double gap, double share)
{
    double *needs = job_allocate(job, count, sizeof *needs);
    if (!needs) return;
    for (uint32_t i = 0; i < count; i++)
        for (uint32_t j = 0; j < count; j++) {
            double need = scale_needed(&boxes[i], &boxes[j], gap);
            if (need < SAME_SPOT) needs[i] = fmax(needs[i], need);
        }
    qsort(needs, count, sizeof *needs, compare_needs);
    double enough = needs[(uint32_t)(share * (count - 1))];
    scale(boxes, count, needs[count - 1] < WORTH_NO_NUDGING * enough ? needs[count - 1] : enough);

    /* A crowd with no room to give way is loosened, so this ends. */
    for (int round = 1; nudge_all(boxes, count, gap - 2); round++)
        if (round % ROUNDS_BETWEEN_GROWTH == 0) scale(boxes, count, 1.03);
}
