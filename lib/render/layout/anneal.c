/* Simulated annealing of a drawing (Davidson and Harel, 1996). A box moves, or swaps with the one
 * where it lands, and what counts is crossings, lines through boxes, and lengths. This version
 * keeps each box on a tether, so that the drawing keeps its shape. Its work is bounded, and its
 * random numbers are the same each time. */
#include "base/hash.h"
#include "candidate.h"

enum { TESTS = 2500000, MOST_TRIES_A_BOX = 1200 };

#define HOTTEST 0.5
#define CROSSING 2.0
#define THROUGH_A_BOX 4.0
#define CLEARANCE 5.0

typedef struct annealer {
    candidate *candidate;
    rect *boxes;
    const figure_arrow *arrows;
    uint32_t box_count;
    const tie *ties;
    size_t tie_count;
    double pitch; /* the usual length of a tie */
    const rect *homes;
    rect bounds;
    uint64_t draws;
} annealer;

/* From 0 up to 1. */
static double draw(annealer *a)
{
    return (double)(hash_mix64(++a->draws) >> 11) / 0x1p53;
}

static double cost_of_length(const annealer *a, const tie *t)
{
    const double excess =
        spot_distance(a->boxes[t->a].centre, a->boxes[t->b].centre) / a->pitch - 1;
    return (a->arrows[t->arrow].strong ? 0.4 : 0.2) * excess * excess;
}

/* All that depends on where one box is. It stops adding at `enough`. */
static double cost_at(const annealer *a, uint32_t v, double enough)
{
    const rect *boxes = a->boxes;
    const tie *const end = a->ties + a->tie_count;
    const spot at = boxes[v].centre;
    double cost = (v == 0 ? 1.5 : 0.25) * spot_distance(at, a->homes[v].centre) / a->pitch;
    for (const tie *t = a->ties; t < end; t++) {
        if (t->a == v || t->b == v)
            cost += cost_of_length(a, t);
        else if (segment_meets_rect(boxes[t->a].centre, boxes[t->b].centre, &boxes[v], CLEARANCE))
            cost += THROUGH_A_BOX;
    }
    const network *net = a->candidate->net;
    for (size_t i = net->first[v]; i < net->first[v + 1] && cost < enough; i++) {
        const uint32_t other = net->neighbours[i];
        const spot far = boxes[other].centre;
        for (const tie *t = a->ties; t < end; t++)
            if (segments_cross(at, far, boxes[t->a].centre, boxes[t->b].centre)) cost += CROSSING;
        for (uint32_t b = 0; b < a->box_count; b++)
            if (segment_meets_rect(at, far, &boxes[b], CLEARANCE) && b != v && b != other)
                cost += THROUGH_A_BOX;
    }
    return cost;
}

/* Near the box itself, or near one of its neighbours. */
static spot propose(annealer *a, uint32_t v)
{
    const network *net = a->candidate->net;
    const size_t degree = net->first[v + 1] - net->first[v];
    const size_t choice = (size_t)(draw(a) * (double)(degree + 1));
    spot at = a->boxes[choice < degree ? net->neighbours[net->first[v] + choice] : v].centre;
    at.x += 3 * (draw(a) - 0.5) * a->pitch;
    at.y += 3 * (draw(a) - 0.5) * a->pitch;
    return at;
}

/* The first other box that box `v` would crowd at `at`, or `v` itself. */
static uint32_t crowded_by(const annealer *a, uint32_t v, spot at, uint32_t but)
{
    const spot gap = a->candidate->gap;
    const rect place = {at, a->boxes[v].width + 1.5 * gap.x, a->boxes[v].height + 1.5 * gap.y};
    for (uint32_t b = 0; b < a->box_count; b++)
        if (b != v && b != but && rects_meet(&place, &a->boxes[b], 0)) return b;
    return v;
}

static void try_move(annealer *a, uint32_t v, double temperature)
{
    const spot was = a->boxes[v].centre;
    spot target = propose(a, v);
    const uint32_t other = crowded_by(a, v, target, v);
    if (other != v) target = a->boxes[other].centre;
    if (spot_distance(was, target) < 1 || !rect_holds(&a->bounds, target, 1)) return;
    if (other != v &&
        (crowded_by(a, v, target, other) != v || crowded_by(a, other, was, v) != other))
        return;

    double allowed = cost_at(a, v, INFINITY) - temperature * log(1 - draw(a));
    if (other != v) allowed += cost_at(a, other, INFINITY);
    a->boxes[other].centre = was;
    a->boxes[v].centre = target;
    allowed -= cost_at(a, v, allowed);
    if (other != v && allowed > 0) allowed -= cost_at(a, other, allowed);
    if (allowed > 0) return;
    a->boxes[other].centre = target;
    a->boxes[v].centre = was;
}

void anneal_in_place(candidate *c)
{
    annealer a = {.candidate = c,
                  .boxes = c->boxes,
                  .arrows = c->figure->arrows,
                  .box_count = c->figure->box_count,
                  .ties = c->net->ties,
                  .tie_count = c->net->tie_count,
                  .bounds = {c->boxes[0].centre, 0, 0}};
    a.homes = job_copy(c->figure->job, c->boxes, a.box_count * sizeof *c->boxes);
    if (!a.homes) return;
    assert(a.box_count > 0);
    const double ties = (double)a.tie_count, boxes = a.box_count;
    for (const tie *t = a.ties; t < a.ties + a.tie_count; t++)
        a.pitch += spot_distance(c->boxes[t->a].centre, c->boxes[t->b].centre) / ties;
    for (uint32_t i = 0; i < a.box_count; i++)
        a.bounds = rect_union(&a.bounds, &(rect){c->boxes[i].centre, 0, 0});

    const double tests_a_try = 2 * (ties + 2 * ties / boxes * (ties + boxes)) + boxes;
    const uint32_t tries = (uint32_t)MIN(MOST_TRIES_A_BOX * boxes, TESTS / tests_a_try);
    for (uint32_t i = 0; i < tries; i++) {
        const double left = 1 - (double)i / tries;
        try_move(&a, i % a.box_count, HOTTEST * left * left);
    }
}
