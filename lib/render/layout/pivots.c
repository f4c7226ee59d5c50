/* Each pivot is the vertex furthest from those before it. The projection is classical scaling: the
 * two leading singular vectors of the double-centred squared distances to the first pivots. */
#include "pivots.h"

enum { MOST_COLUMNS = 48, POWER_ROUNDS = 200 };

typedef struct projection {
    const pivots *pivots;
    uint32_t columns;
    double column_means[MOST_COLUMNS];
    double products[MOST_COLUMNS][MOST_COLUMNS]; /* of the centred columns, each with each */
} projection;

pivots pivots_choose(render_job *job, const network *net, uint32_t count)
{
    pivots p = {.count = count, .hops = job_allocate(job, net->count, count * sizeof *p.hops)};
    uint32_t *nearest = job_allocate(job, net->count, sizeof *nearest);
    network_walk walk = network_walk_create(job, net);
    if (job_failed(job)) return p;

    uint32_t furthest = 0;
    for (uint32_t i = 0; i < count; i++) {
        p.vertices[i] = furthest;
        network_walk_from(&walk, net, furthest, net->count);
        uint32_t adrift = walk.hops[walk.order[walk.reached - 1]] + 1;
        furthest = 0;
        for (uint32_t v = 0; v < net->count; v++) {
            uint32_t hops = walk.hops[v] == NETWORK_UNREACHED ? adrift : walk.hops[v];
            p.hops[(size_t)v * count + i] = (float)hops;
            if (i == 0 || hops < nearest[v]) nearest[v] = hops;
            if (nearest[v] > nearest[furthest]) furthest = v;
        }
    }
    return p;
}

static double dot(const double *a, const double *b, uint32_t count)
{
    double sum = 0;
    for (uint32_t i = 0; i < count; i++) sum += a[i] * b[i];
    return sum;
}

static void centred_row(const projection *m, uint32_t vertex, double *row)
{
    const float *hops = pivots_row(m->pivots, vertex);
    double mean = 0;
    for (uint32_t i = 0; i < m->columns; i++) {
        row[i] = (double)hops[i] * (double)hops[i] - m->column_means[i];
        mean += row[i] / m->columns;
    }
    for (uint32_t i = 0; i < m->columns; i++) row[i] -= mean;
}

static void multiply_columns(projection *m, uint32_t count)
{
    for (uint32_t v = 0; v < count; v++) {
        const float *hops = pivots_row(m->pivots, v);
        for (uint32_t i = 0; i < m->columns; i++)
            m->column_means[i] += (double)hops[i] * (double)hops[i] / count;
    }
    double row[MOST_COLUMNS];
    for (uint32_t v = 0; v < count; v++) {
        centred_row(m, v, row);
        for (uint32_t i = 0; i < m->columns; i++)
            for (uint32_t j = 0; j < m->columns; j++) m->products[i][j] += row[i] * row[j];
    }
}

/* Finds the leading eigenvector of the products by power iteration, and takes it out of them. It
 * is scaled so that a centred row times it is a coordinate. Returns its eigenvalue; one below
 * `least_value` is rounding noise, as in a chain, and the axis shrinks to nothing. */
static double take_axis(projection *m, double *axis, double least_value)
{
    double value = 0;
    for (uint32_t i = 0; i < m->columns; i++) axis[i] = 1.0 / (i + 1);
    for (int round = 0; round < POWER_ROUNDS; round++) {
        double next[MOST_COLUMNS];
        for (uint32_t i = 0; i < m->columns; i++) next[i] = dot(m->products[i], axis, m->columns);
        value = fmax(sqrt(dot(next, next, m->columns)), least_value);
        for (uint32_t i = 0; i < m->columns; i++) axis[i] = next[i] / value;
    }
    for (uint32_t i = 0; i < m->columns; i++)
        for (uint32_t j = 0; j < m->columns; j++) m->products[i][j] -= value * axis[i] * axis[j];
    for (uint32_t i = 0; i < m->columns; i++) axis[i] /= sqrt(sqrt(value));
    return value;
}

static void scale_to_hops(const projection *m, spot *spots, uint32_t count)
{
    double wanted = 0;
    double drawn = 1e-9;
    for (uint32_t v = 0; v < count; v++)
        for (uint32_t i = 0; i < m->columns; i++) {
            wanted += (double)pivots_row(m->pivots, v)[i];
            drawn += spot_distance(spots[v], spots[m->pivots->vertices[i]]);
        }
    for (uint32_t v = 0; v < count; v++)
        spots[v] = spot_between((spot){0, 0}, spots[v], wanted / drawn);
}

void pivots_project(render_job *job, const pivots *p, spot *spots, uint32_t count)
{
    projection *m = job_allocate(job, 1, sizeof *m);
    if (!m) return;
    m->pivots = p;
    m->columns = p->count < MOST_COLUMNS ? p->count : MOST_COLUMNS;
    multiply_columns(m, count);

    double across[MOST_COLUMNS];
    double up[MOST_COLUMNS];
    double row[MOST_COLUMNS];
    double leading = take_axis(m, across, 1e-9);
    take_axis(m, up, 1e-9 * leading);
    for (uint32_t v = 0; v < count; v++) {
        centred_row(m, v, row);
        spots[v] = (spot){dot(row, across, m->columns), dot(row, up, m->columns)};
    }
    scale_to_hops(m, spots, count);
}
