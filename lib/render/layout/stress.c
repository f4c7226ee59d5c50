/* Sparse stress (Ortmann, Klimenta and Brandes), starting from pivot MDS.
 *
 * A spring joins each vertex to every pivot, as long as the hops between them, and the vertex
 * moves again and again to where its springs balance. A pivot pulls for the vertices around it too.
 * More springs to the nearest vertices keep a lattice's cells open. In a small network every vertex
 * is a pivot, which is the full stress model. */
#include "stress.h"

#include "pivots.h"

enum {
    SPARSE_PIVOTS = 100,
    NEAR_SPRINGS = 40,
    REGION_HOPS = 256, /* a region's vertices that are further from its pivot count as this far */
    LEAST_ROUNDS = 50,
    MOST_ROUNDS = 300,
    DENSE_ROUNDS = 80, /* enough where every vertex is a pivot */
    PULLS = 250000000  /* in all rounds together, within those bounds */
};

#define NEAR_STIFFNESS 10.0 /* or the far pivots flatten a lattice that points away from them */
#define OVERSHOOT 1.6       /* going past the balance speeds up the slow, large movements */

typedef struct near_spring {
    uint32_t to;
    float hops; /* 0 where there is no spring */
} near_spring;

typedef struct springs {
    pivots pivots;
    float *stiffness;  /* of each spring to a pivot, laid out like the pivots' hops */
    near_spring *near; /* `near_count` for each vertex */
    uint32_t near_count;
} springs;

static uint32_t region_ring(float hops)
{
    return hops < REGION_HOPS ? (uint32_t)hops : REGION_HOPS - 1;
}

/* A pivot's region is the vertices nearest to it. Towards a vertex, it stands for those of them
 * that lie within half the way. */
static float *weigh_pivots(render_job *job, const pivots *p, uint32_t count)
{
    uint32_t(*within)[REGION_HOPS] = job_allocate(job, p->count, sizeof *within);
    float *stiffness = job_allocate(job, count, p->count * sizeof *stiffness);
    if (!within || !stiffness) return NULL;
    for (uint32_t v = 0; v < count; v++) {
        const float *hops = pivots_row(p, v);
        uint32_t nearest = v % p->count; /* so that ties are shared out */
        for (uint32_t i = 0; i < p->count; i++)
            if (hops[i] < hops[nearest]) nearest = i;
        within[nearest][region_ring(hops[nearest])]++;
    }
    for (uint32_t i = 0; i < p->count; i++)
        for (uint32_t ring = 1; ring < REGION_HOPS; ring++) within[i][ring] += within[i][ring - 1];
    for (size_t i = 0; i < (size_t)count * p->count; i++) {
        float hops = p->hops[i];
        if (hops > 0)
            stiffness[i] = (float)within[i % p->count][region_ring(hops / 2)] / (hops * hops);
    }
    return stiffness;
}

static near_spring *find_near(render_job *job, const network *net, uint32_t each)
{
    near_spring *near = job_allocate(job, (size_t)net->count * each, sizeof *near);
    network_walk walk = network_walk_create(job, net);
    for (uint32_t v = 0; v < net->count && !job_failed(job); v++) {
        network_walk_from(&walk, net, v, each + 1);
        for (uint32_t i = 1; i < walk.reached; i++)
            near[(size_t)v * each + i - 1] =
                (near_spring){walk.order[i], (float)walk.hops[walk.order[i]]};
    }
    return near;
}

typedef struct balance {
    spot force;
    double stiffness;
} balance;

static inline void pull(balance *sum, spot here, spot other, double hops, double stiffness)
{
    double stretch = stiffness * (1 - hops / (spot_distance(here, other) + 1e-9));
    sum->force.x += stretch * (other.x - here.x);
    sum->force.y += stretch * (other.y - here.y);
    sum->stiffness += stiffness;
}

static void settle(const springs *s, spot *spots, uint32_t v)
{
    const float *hops = pivots_row(&s->pivots, v);
    const float *stiffness = s->stiffness + (size_t)v * s->pivots.count;
    const near_spring *near = s->near + (size_t)v * s->near_count;
    balance sum = {.stiffness = 1e-9};
    for (uint32_t i = 0; i < s->pivots.count; i++)
        pull(&sum, spots[v], spots[s->pivots.vertices[i]], (double)hops[i], (double)stiffness[i]);
    for (uint32_t i = 0; i < s->near_count && near[i].hops > 0; i++) {
        double length = (double)near[i].hops;
        pull(&sum, spots[v], spots[near[i].to], length, NEAR_STIFFNESS / (length * length));
    }
    spots[v].x += OVERSHOOT * sum.force.x / sum.stiffness;
    spots[v].y += OVERSHOOT * sum.force.y / sum.stiffness;
}

/* Vertices that the pivots cannot tell apart start on one spot, where no spring has a direction. */
static void shake(spot *spots, uint32_t count)
{
    for (uint32_t v = 0; v < count; v++) {
        spots[v].x += 0.2 * fmod(v * 0.7548776662, 1);
        spots[v].y += 0.2 * fmod(v * 0.5698402910, 1);
    }
}

spot *stress_layout(render_job *job, const network *net)
{
    bool sparse = net->count > MOST_PIVOTS;
    springs s = {.pivots = pivots_choose(job, net, sparse ? SPARSE_PIVOTS : net->count),
                 .near_count = sparse ? NEAR_SPRINGS : 0};
    s.stiffness = weigh_pivots(job, &s.pivots, net->count);
    s.near = find_near(job, net, s.near_count);
    spot *spots = job_allocate(job, net->count, sizeof *spots);
    pivots_project(job, &s.pivots, spots, net->count);
    if (job_failed(job)) return NULL;

    shake(spots, net->count);
    double affordable = (double)PULLS / net->count / (s.pivots.count + s.near_count);
    int rounds = sparse ? (int)fmax(LEAST_ROUNDS, fmin(MOST_ROUNDS, affordable)) : DENSE_ROUNDS;
    for (int round = 0; round < rounds; round++)
        for (uint32_t v = 0; v < net->count; v++) settle(&s, spots, v);
    return spots;
}
