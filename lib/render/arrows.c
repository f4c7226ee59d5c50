/* Sorts copies of the links so that those between one pair of states are neighbours. */
#include "arrows.h"

#include <stdlib.h>

static uint32_t tail_of(const diagram_link *link)
{
    return link->from < link->to ? link->from : link->to;
}

static uint32_t head_of(const diagram_link *link)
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
    if (tail_of(a) != tail_of(b)) return compare(tail_of(a), tail_of(b));
    if (head_of(a) != head_of(b)) return compare(head_of(a), head_of(b));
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
    if (!may_share || !last || last->tail != tail_of(link) || last->head != head_of(link)) {
        last = &arrows->items[arrows->count++];
        *last = (arrow){.tail = tail_of(link), .head = head_of(link)};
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

void arrows_turn(arrow *a)
{
    const arrow before = *a;
    a->tail = before.head;
    a->head = before.tail;
    a->forth = before.back;
    a->back = before.forth;
}

static const diagram_link *link_at(const arrow *a, size_t index)
{
    return index < a->forth.count ? &a->forth.links[index] : &a->back.links[index - a->forth.count];
}

bool arrows_is_on_solution(const arrow *a)
{
    for (size_t i = 0; i < a->forth.count + a->back.count; i++)
        if (link_at(a, i)->on_solution) return true;
    return false;
}

bool arrows_is_followed(const arrow *a)
{
    for (size_t i = 0; i < a->forth.count + a->back.count; i++)
        if (link_at(a, i)->step_count) return true;
    return arrows_is_on_solution(a);
}
