/* All lists of neighbours share one array, which a counting sort fills. */
#include "network.h"

network network_of(const figure *f)
{
    render_job *job = f->job;
    const uint32_t count = f->box_count;
    tie *ties = job_allocate(job, f->arrow_count, sizeof *ties);
    size_t tie_count = 0;
    for (uint32_t i = 0; ties && i < f->arrow_count; i++)
        if (f->arrows[i].from != f->arrows[i].to)
            ties[tie_count++] = (tie){f->arrows[i].from, f->arrows[i].to, i};
    network net = {.count = count, .ties = ties, .tie_count = tie_count};
    net.first = job_allocate(job, (size_t)count + 1, sizeof *net.first);
    net.neighbours = job_allocate(job, 2 * tie_count, sizeof *net.neighbours);
    if (!net.first || !net.neighbours) return net;

    for (const tie *t = ties; t < ties + tie_count; t++) {
        net.first[t->a]++;
        net.first[t->b]++;
    }
    for (uint32_t v = 0; v < count; v++) net.first[v + 1] += net.first[v];
    for (const tie *t = ties; t < ties + tie_count; t++) {
        net.neighbours[--net.first[t->a]] = t->b;
        net.neighbours[--net.first[t->b]] = t->a;
    }
    return net;
}

network_walk network_walk_create(render_job *job, const network *net)
{
    network_walk walk = {.order = job_allocate(job, net->count, sizeof *walk.order)};
    walk.hops = job_allocate(job, net->count, sizeof *walk.hops);
    for (uint32_t v = 0; walk.hops && v < net->count; v++) walk.hops[v] = NETWORK_UNREACHED;
    return walk;
}

void network_walk_from(network_walk *walk, const network *net, uint32_t from, uint32_t most)
{
    while (walk->reached) walk->hops[walk->order[--walk->reached]] = NETWORK_UNREACHED;
    walk->hops[from] = 0;
    walk->order[walk->reached++] = from;
    for (uint32_t next = 0; next < walk->reached; next++) {
        uint32_t v = walk->order[next];
        for (size_t i = net->first[v]; i < net->first[v + 1] && walk->reached < most; i++) {
            uint32_t neighbour = net->neighbours[i];
            if (walk->hops[neighbour] != NETWORK_UNREACHED) continue;
            walk->hops[neighbour] = walk->hops[v] + 1;
            walk->order[walk->reached++] = neighbour;
        }
    }
}
