/* Makes room for boxes whose centres were placed as if they had no size. While it works, each box
 * is larger by the gap. It takes time quadratic in their number. */
#include "candidate.h"

#include <stdlib.h>

enum { ROUNDS_BETWEEN_GROWTH = 20 };

#define WORTH_NO_NUDGING 1.25 /* this much more scaling is a fair price for an exact shape */
#define SAME_SPOT 1e3         /* boxes that need more scaling than this are nudged instead */

/* By how much the distance between two boxes must be multiplied to leave `gap` between them. */
static double scale_needed(const rect *a, const rect *b)
{
    double across = MAX(fabs(a->centre.x - b->centre.x), 1e-9);
    double up = MAX(fabs(a->centre.y - b->centre.y), 1e-9);
    return MIN((a->width + b->width) / 2 / across, (a->height + b->height) / 2 / up);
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
static void nudge(rect *a, rect *b, uint32_t salt)
{
    if (spot_distance(a->centre, b->centre) < 1)
        b->centre = (spot){a->centre.x + cos(salt), a->centre.y + sin(salt)};
    double share = 0.55 * (1 - scale_needed(a, b));
    spot from = a->centre;
    a->centre = spot_between(from, b->centre, share);
    b->centre = spot_between(b->centre, from, share);
}

static bool nudge_all(rect *boxes, uint32_t count)
{
    bool moved = false;
    for (uint32_t i = 0; i < count; i++)
        for (uint32_t j = 0; j < i; j++) {
            if (!rects_meet(&boxes[i], &boxes[j], -3)) continue;
            nudge(&boxes[i], &boxes[j], i + j);
            moved = true;
        }
    return moved;
}

/* Scales the spots to about the size that they need, whatever their unit. Boxes are mostly wider
 * than they are tall, so a layout of our own is widened to match. */
static spot first_scale(const candidate *c, const spot *spots)
{
    const figure *f = c->figure;
    spot mean = {0, 0};
    for (const rect *b = c->boxes; b < c->boxes + f->box_count; b++)
        mean = (spot){mean.x + b->width / f->box_count, mean.y + b->height / f->box_count};
    const rect all = rect_around(spots, f->box_count);
    const double side = MAX(all.width, all.height);
    const double scale = side > 1e-12 ? mean.y * sqrt(f->box_count) / side : 1;
    return (spot){scale * (f->has_homes ? 1 : mean.x / mean.y), scale};
}

void spacing_spread(candidate *c, const spot *spots, double share)
{
    const uint32_t count = c->figure->box_count;
    rect *boxes = c->boxes;
    double *needs = job_allocate(c->figure->job, count, sizeof *needs);
    if (!needs) return;
    for (rect *b = boxes; b < boxes + count; b++) b->width += c->gap.x, b->height += c->gap.y;
    c->unit = first_scale(c, spots);
    for (uint32_t i = 0; i < count; i++)
        boxes[i].centre = (spot){c->unit.x * spots[i].x, c->unit.y * spots[i].y};

    for (uint32_t i = 0; i < count; i++)
        for (uint32_t j = 0; j < count; j++) {
            const double need = scale_needed(&boxes[i], &boxes[j]);
            if (need < SAME_SPOT) needs[i] = MAX(needs[i], need);
        }
    qsort(needs, count, sizeof *needs, compare_needs);
    double factor = needs[(uint32_t)(share * (count - 1))];
    if (needs[count - 1] < WORTH_NO_NUDGING * factor) factor = needs[count - 1];
    if (factor == 0) factor = 1;
    scale(boxes, count, factor);

    /* A crowd with no room to give way is loosened, so this ends. */
    for (int round = 1; nudge_all(boxes, count); round++) {
        if (round % ROUNDS_BETWEEN_GROWTH) continue;
        scale(boxes, count, 1.03);
        factor *= 1.03;
    }
    c->unit = (spot){factor * c->unit.x, factor * c->unit.y};
    for (rect *b = boxes; b < boxes + count; b++) b->width -= c->gap.x, b->height -= c->gap.y;
}
