#include "downhill.h"

enum { MOST_ROWS = 16 };

static const diagram_link *first_link(const arrow *a)
{
    return a->forth.count ? a->forth.links : a->back.links;
}

/* Pushes each state below those that lead to it. A cycle would push for ever, and so fails. */
static bool find_rows(const arrow_list *arrows, uint32_t *rows)
{
    for (bool moved = true; moved;) {
        moved = false;
        for (const arrow *a = arrows->items; a < arrows->items + arrows->count; a++) {
            const diagram_link *link = first_link(a);
            if (a->forth.count && a->back.count) return false;
            if (rows[link->to] > rows[link->from]) continue;
            rows[link->to] = rows[link->from] + 1;
            if (rows[link->to] >= MOST_ROWS) return false;
            moved = true;
        }
    }
    return true;
}

bool downhill_turn_arrows(render_job *job, const diagram *d, arrow_list *arrows,
                          uint64_t most_bends)
{
    uint32_t *rows = d->game ? job_allocate(job, d->node_count, sizeof *rows) : NULL;
    if (!rows || !find_rows(arrows, rows)) return false;

    uint64_t bends = 0;
    bool differs = false;
    for (const arrow *a = arrows->items; a < arrows->items + arrows->count; a++) {
        const diagram_link *link = first_link(a);
        bends += 2 * (rows[link->to] - rows[link->from]) - 1;
        differs |= rows[link->to] != d->nodes[link->to].facts.depth;
    }
    if (!differs || bends > most_bends) return false;

    for (arrow *a = arrows->items; a < arrows->items + arrows->count; a++) {
        if (!a->forth.count) arrows_turn(a);
        a->minor = false;
    }
    return true;
}
