#include "pose.h"

#define LONGEST_ASPECT 2.6
#define LONGEST_UNWOUND 10.0 /* ties */

/* Ties at right angles agree once their angles are multiplied by four. */
static void square_with_page(const network *net, spot *spots)
{
    spot sum = {0, 0};
    for (const tie *t = net->ties; t < net->ties + net->tie_count; t++) {
        double angle = atan2(spots[t->b].y - spots[t->a].y, spots[t->b].x - spots[t->a].x);
        sum = (spot){sum.x + cos(4 * angle), sum.y + sin(4 * angle)};
    }
    if (hypot(sum.x, sum.y) <= 0.6 * (double)net->tie_count) return;
    double cosine = cos(atan2(sum.y, sum.x) / 4);
    double sine = sin(atan2(sum.y, sum.x) / 4);
    for (spot *s = spots; s < spots + net->count; s++)
        *s = (spot){s->x * cosine + s->y * sine, s->y * cosine - s->x * sine};
}

/* Where a spot of the strip lands on a road of straight runs, `pitch` apart, and half circles. */
static spot wind(spot s, double run, double pitch)
{
    double radius = pitch / 2;
    double lap = run + HALF_TURN * radius;
    double row = floor(s.x / lap);
    double along = s.x - row * lap;
    bool leftwards = fmod(row, 2) != 0;
    double outwards = leftwards ? s.y : -s.y;
    double angle = fmax(0, along - run) / radius;
    double x = fmin(along, run) + (radius + outwards) * sin(angle);
    double y = (radius + outwards) * cos(angle) - radius;
    return (spot){leftwards ? run - x : x, row * pitch - y};
}

void pose_for_page(const network *net, spot *spots, double aspect)
{
    square_with_page(net, spots);
    rect all = rect_around(spots, net->count);
    if (all.height > all.width) {
        for (spot *s = spots; s < spots + net->count; s++) *s = (spot){s->y, s->x};
        all = rect_around(spots, net->count);
    }
    double flip_x = spots[0].x > all.centre.x ? -1 : 1;
    double flip_y = spots[0].y > all.centre.y ? -1 : 1;
    for (spot *s = spots; s < spots + net->count; s++)
        *s = (spot){fmax(0, flip_x * (s->x - all.centre.x) + all.width / 2),
                    flip_y * (s->y - all.centre.y)};
    if (all.width < LONGEST_UNWOUND || all.width < LONGEST_ASPECT * (all.height + 1)) {
        for (spot *s = spots; aspect < 1 && s < spots + net->count; s++) *s = (spot){s->y, s->x};
        return;
    }
    double pitch = 1.3 * (all.height + 1);
    double rows = ceil(sqrt(all.width / pitch / aspect));
    double run = (all.width - (rows - 1) * HALF_TURN * pitch / 2) / rows;
    for (spot *s = spots; s < spots + net->count; s++) *s = wind(*s, run, pitch);
}
