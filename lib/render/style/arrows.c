/* Sorts copies of the links so that those between one pair of states are neighbours. */
#include "arrows.h"

#include <stdlib.h>

static uint32_t earlier_of(const diagram_link *link)
{
    return link->from < link->to ? link->from : link->to;
}

static uint32_t later_of(const diagram_link *link)
{
    return link->from < link->to ? link->to : link->from;
}

static int compare(uint32_t a, uint32_t b)
{
    return (a > b) - (a < b);
}

/* A total order, so that every qsort gives the same picture. */
static int compare_links(const void *left, const void *right)
{
    const diagram_link *a = left;
    const diagram_link *b = right;
    if (earlier_of(a) != earlier_of(b)) return compare(earlier_of(a), earlier_of(b));
    if (later_of(a) != later_of(b)) return compare(later_of(a), later_of(b));
    if (a->from != b->from) return compare(a->from, b->from);
    if (!a->step_count != !b->step_count) return a->step_count ? -1 : 1; /* the player's first */
    return compare(a->index, b->index);
}

bool arrows_is_folded(const render_job *job, const diagram *d, uint32_t id)
{
    return !job_is_plain(job) && d->nodes[id].folded;
}

static void add_link(arrow_list *arrows, const diagram_link *link, bool may_share)
{
    arrow *last = arrows->count ? &arrows->items[arrows->count - 1] : NULL;
    if (!may_share || !last || earlier_of(last->forth.links) != earlier_of(link) ||
        later_of(last->forth.links) != later_of(link)) {
        last = &arrows->items[arrows->count++];
        *last = (arrow){.tail = link->from, .head = link->to};
    }
    arrow_way *way = link->from == last->tail ? &last->forth : &last->back;
    if (way->count++ == 0) way->links = link;
}

arrow_list arrows_gather(render_job *job, const diagram *d)
{
    diagram_link *links = job_allocate(job, d->link_count, sizeof *links);
    arrow_list arrows = {.items = job_allocate(job, d->link_count, sizeof *arrows.items)};
    if (!links || !arrows.items) return arrows;

    size_t count = 0;
    for (const diagram_node *node = d->nodes; node < d->nodes + d->node_count; node++)
        for (uint32_t i = 0; i < node->link_count; i++)
            if (!arrows_is_folded(job, d, node->links[i].to)) links[count++] = node->links[i];
    qsort(links, count, sizeof *links, compare_links);
    for (size_t i = 0; i < count; i++) add_link(&arrows, &links[i], !job_is_plain(job));
    return arrows;
}

bool arrows_is_on_solution(const arrow_way *way)
{
    for (size_t i = 0; i < way->count; i++)
        if (way->links[i].on_solution) return true;
    return false;
}

bool arrows_is_played(const arrow_way *way)
{
    return way->count && way->links->step_count;
}

static bool is_followed(const arrow *a)
{
    return arrows_is_on_solution(&a->forth) || arrows_is_on_solution(&a->back) ||
           arrows_is_played(&a->forth) || arrows_is_played(&a->back);
}

static bool has_best_move(const arrow_way *way)
{
    for (size_t i = 0; i < way->count; i++)
        if (way->links[i].best) return true;
    return false;
}

static bool has_best_move_onwards(const diagram *d, const diagram_node *node)
{
    for (const diagram_link *link = node->links; link < node->links + node->link_count; link++)
        if (link->best && d->nodes[link->to].facts.depth > node->facts.depth) return true;
    return false;
}

static bool is_useful(const diagram *d, const arrow *a)
{
    const diagram_node *from = &d->nodes[a->tail], *to = &d->nodes[a->head];
    if (d->game)
        return !from->facts.optimal || from->facts.turn == FERRY_TURN_CHANCE ||
               has_best_move(&a->forth) || has_best_move(&a->back);
    return a->back.count || to->facts.depth >= from->facts.depth ||
           (has_best_move(&a->forth) && !has_best_move_onwards(d, from));
}

/* How far on each state is: its depth or, in a game that has no cycles, its longest way from the
 * start, so that every move leads further on. By Kahn's topological order. */
static uint32_t *find_levels(render_job *job, const diagram *d)
{
    uint32_t *levels = job_allocate(job, d->node_count, sizeof *levels);
    uint32_t *ways_in = job_allocate(job, d->node_count, sizeof *ways_in);
    uint32_t *order = job_allocate(job, d->node_count, sizeof *order), count = 0;
    if (!order) return NULL;
    for (const diagram_node *node = d->nodes; node < d->nodes + d->node_count; node++)
        for (uint32_t i = 0; i < node->link_count; i++) ways_in[node->links[i].to]++;
    if (d->game && !d->symmetric && !ways_in[0]) count = 1;
    for (uint32_t done = 0; done < count; done++) {
        const diagram_node *node = &d->nodes[order[done]];
        for (const diagram_link *link = node->links; link < node->links + node->link_count;
             link++) {
            levels[link->to] = MAX(levels[link->to], levels[link->from] + 1);
            if (--ways_in[link->to] == 0) order[count++] = link->to;
        }
    }
    for (uint32_t id = 0; count < d->node_count && id < d->node_count; id++)
        levels[id] = d->nodes[id].facts.depth;
    return levels;
}

void arrows_thin(render_job *job, const diagram *d, arrow_list *arrows, thinning level)
{
    const uint32_t *levels = find_levels(job, d);
    bool *reached = job_allocate(job, d->node_count, sizeof *reached);
    if (!reached) return;
    arrow *const end = arrows->items + arrows->count;
    for (arrow *a = arrows->items; a < end; a++) {
        a->listed =
            !(level == KEEP_ALL || is_followed(a) || (level == KEEP_USEFUL && is_useful(d, a)));
        /* A merged state keeps its first way in, since it is turned as that move leaves it. */
        reached[a->head] |= !a->listed && !d->symmetric && levels[a->head] > levels[a->tail];
    }
    /* Every state keeps a way in from the level before: a best move, if there is one. */
    for (int any = d->symmetric; any < 2; any++)
        for (arrow *a = arrows->items; a < end; a++) {
            if (reached[a->head] || levels[a->head] != levels[a->tail] + 1) continue;
            if (any || has_best_move(&a->forth) || has_best_move(&a->back))
                a->listed = false, reached[a->head] = true;
        }
    arrows->listed = 0;
    for (arrow *a = arrows->items; a < end; a++) arrows->listed += a->listed;
}
