/* Gives each state a place along its row by the barycentre method: every state moves towards its
 * neighbours, then each row is spread out again, until joined states lie close together. */
#include "row_order.h"

#include <math.h>

enum { ROUNDS = 60 };

typedef struct place {
    double x;
    double pull;         /* the sum of the neighbours' x */
    uint32_t neighbours; /* in that sum */
} place;

static void pull_towards(place *moved, const place *neighbour)
{
    moved->pull += neighbour->x;
    moved->neighbours++;
}

static void draw_together(place *places, const diagram *d, const arrow_list *arrows)
{
    for (const arrow *a = arrows->items; a < arrows->items + arrows->count; a++) {
        if (arrows_rows_apart(d, a) > 1) continue;
        pull_towards(&places[a->tail], &places[a->head]);
        pull_towards(&places[a->head], &places[a->tail]);
    }
    for (place *p = places; p < places + d->node_count; p++)
        *p = (place){.x = (p->x + p->pull) / (1 + p->neighbours)};
}

/* Stretches a row from -1 to 1, so that the ends of all rows line up. */
static void spread_row(place *row, uint32_t count)
{
    double left = row[0].x;
    double right = row[0].x;
    for (uint32_t i = 1; i < count; i++) {
        left = fmin(left, row[i].x);
        right = fmax(right, row[i].x);
    }
    double scale = right - left > 1e-9 ? 2 / (right - left) : 0;
    for (uint32_t i = 0; i < count; i++) row[i].x = (row[i].x - (left + right) / 2) * scale;
}

static void spread_rows(place *places, const diagram *d)
{
    uint32_t first = 0;
    for (uint32_t id = 1; id <= d->node_count; id++) {
        if (id < d->node_count && d->nodes[id].facts.depth == d->nodes[first].facts.depth) continue;
        spread_row(places + first, id - first);
        first = id;
    }
}

void row_order_turn_arrows(render_job *job, const diagram *d, arrow_list *arrows)
{
    place *places = job_allocate(job, d->node_count, sizeof *places);
    if (!places) return;
    for (uint32_t id = 0; id < d->node_count; id++) places[id] = (place){.x = id};
    for (int i = 0; i < ROUNDS; i++) {
        spread_rows(places, d);
        draw_together(places, d, arrows);
    }
    /* Rounded, so that the last bits of a tie do not decide it differently on another machine. */
    for (uint32_t id = 0; id < d->node_count; id++) places[id].x = round(places[id].x * 1e4);
    for (arrow *a = arrows->items; a < arrows->items + arrows->count; a++)
        if (arrows_rows_apart(d, a) == 0 && places[a->tail].x > places[a->head].x) arrows_turn(a);
}
