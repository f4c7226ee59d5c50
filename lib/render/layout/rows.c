/* Layered drawing (Sugiyama, Tagawa and Toda, 1981). An arrow that spans rows gets a dummy vertex
 * in each, and sweeps by barycentre, with swaps of neighbours, reduce the crossings. Then each row
 * in turn moves as near to its neighbours as its order allows, by isotonic regression.
 *
 * The first order is depth first, so a tree has no crossings, and keeps the order of its arrows. */
#include "candidate.h"

#include <stdlib.h>

enum { SWEEPS = 8, PLACING_ROUNDS = 6, MOST_VERTICES = 6000, MOST_SWAPPED = 600 };

#define DUMMY_BREADTH 4.0
#define STEM 22.0         /* besides its name */
#define STEEPEST_FAN 0.14 /* the least slope of an arrow between two rows */

typedef struct vertex {
    uint32_t row, place; /* in its row */
    uint32_t first_link; /* of a chain through `next_link`, plus 1 */
    double key;          /* to sort by */
    double at, breadth;  /* across the rows */
} vertex;

typedef struct link {
    uint32_t to, next_link;
    double pull; /* how much it matters that it runs straight */
} link;

struct row_plan {
    const figure *figure;
    vertex *vertices; /* the boxes, and then the dummies */
    link *links;
    uint32_t vertex_count, link_count, row_count;
    uint32_t *first_dummy; /* by arrow */
    vertex **order;        /* row after row */
    uint32_t *row_starts;  /* in that, and then its end */
};

/* Links are numbered from 1, and 0 ends a vertex's list. */
static const link *link_at(const row_plan *plan, uint32_t number)
{
    return number ? &plan->links[number - 1] : NULL;
}

/* ---- Rows ---- */

static bool push_down(uint32_t *rows, uint32_t from, uint32_t to, bool longest)
{
    if (rows[from] == UINT32_MAX) return false;
    if (rows[to] != UINT32_MAX && (longest ? rows[to] > rows[from] : rows[to] <= rows[from] + 1))
        return false;
    rows[to] = rows[from] + 1;
    return true;
}

/* By Bellman and Ford's method, which takes few passes as arrows come in the order of their boxes.
 * A box that the start does not lead to begins afresh in the first row. */
uint32_t *rows_assign(const figure *f, bool longest)
{
    uint32_t *rows = job_allocate(f->job, f->box_count, sizeof *rows);
    if (!rows) return NULL;
    memset(rows, 0xFF, f->box_count * sizeof *rows);
    for (uint32_t root = 0; root < f->box_count; root++) {
        if (rows[root] != UINT32_MAX) continue;
        rows[root] = 0;
        for (bool moved = true; moved;) {
            moved = false;
            for (const figure_arrow *a = f->arrows; a < f->arrows + f->arrow_count; a++) {
                if (a->from == a->to) continue;
                moved |= push_down(rows, a->from, a->to, longest);
                if (a->both_ways) moved |= push_down(rows, a->to, a->from, longest);
                if (rows[a->to] != UINT32_MAX && rows[a->to] >= f->box_count) return NULL;
            }
        }
    }
    return rows;
}

/* ---- Order ---- */

static uint32_t span_of(const row_plan *plan, const figure_arrow *a)
{
    const uint32_t from = plan->vertices[a->from].row, to = plan->vertices[a->to].row;
    return MAX(from, to) - MIN(from, to);
}

static void join(row_plan *plan, uint32_t a, uint32_t b, double pull)
{
    plan->links[plan->link_count] = (link){b, plan->vertices[a].first_link, pull};
    plan->vertices[a].first_link = ++plan->link_count;
    plan->links[plan->link_count] = (link){a, plan->vertices[b].first_link, pull};
    plan->vertices[b].first_link = ++plan->link_count;
}

/* Backwards, so that each vertex's chain is in the order of the arrows. */
static void add_links(row_plan *plan)
{
    const figure *f = plan->figure;
    const bool is_tree = f->arrow_count < f->box_count;
    for (uint32_t i = f->arrow_count; i-- > 0;) {
        const figure_arrow *a = &f->arrows[i];
        const uint32_t span = span_of(plan, a), row = plan->vertices[a->from].row;
        const double pull = a->strong && !is_tree ? 1000 : span > 1 ? 2 : 1;
        uint32_t last = a->from;
        plan->first_dummy[i] = plan->vertex_count;
        for (uint32_t step = 1; step < span; step++) {
            plan->vertices[plan->vertex_count].row =
                plan->vertices[a->to].row > row ? row + step : row - step;
            join(plan, last, plan->vertex_count, step > 1 ? 4 * pull : pull);
            last = plan->vertex_count++;
        }
        if (a->from != a->to) join(plan, last, a->to, pull);
    }
}

/* NOLINTNEXTLINE(misc-no-recursion): only as deep as there are rows */
static void visit(row_plan *plan, vertex *v, uint32_t *filled)
{
    if (v->key != 0) return;
    v->key = 1;
    v->place = filled[v->row]++;
    plan->order[plan->row_starts[v->row] + v->place] = v;
    for (const link *l = link_at(plan, v->first_link); l; l = link_at(plan, l->next_link))
        if (plan->vertices[l->to].row > v->row) visit(plan, &plan->vertices[l->to], filled);
}

/* Among the links of two vertices of one row, were `left` to the left. */
static uint32_t crossings_of(const row_plan *plan, const vertex *left, const vertex *right)
{
    uint32_t count = 0;
    for (const link *a = link_at(plan, left->first_link); a; a = link_at(plan, a->next_link))
        for (const link *b = link_at(plan, right->first_link); b; b = link_at(plan, b->next_link)) {
            const vertex *one = &plan->vertices[a->to], *other = &plan->vertices[b->to];
            if (one->row == other->row && one->row != left->row) count += one->place > other->place;
        }
    return count;
}

/* How many other vertices the links within its row would pass, were it at `place`. */
static uint32_t flat_spans(const row_plan *plan, const vertex *v, uint32_t place, const vertex *but)
{
    uint32_t count = 0;
    for (const link *l = link_at(plan, v->first_link); l; l = link_at(plan, l->next_link)) {
        const vertex *other = &plan->vertices[l->to];
        if (other->row == v->row && other != but)
            count += MAX(place, other->place) - MIN(place, other->place) - 1;
    }
    return count;
}

static uint64_t count_crossings(const row_plan *plan)
{
    uint64_t count = 0;
    for (uint32_t i = 0; i < plan->vertex_count; i++) {
        const vertex *v = plan->order[i];
        count += flat_spans(plan, v, v->place, NULL);
        for (uint32_t k = plan->row_starts[v->row]; k < i; k++)
            count += crossings_of(plan, plan->order[k], v);
    }
    return count;
}

static int by_key(const void *left, const void *right)
{
    const vertex *a = *(vertex *const *)left, *b = *(vertex *const *)right;
    return a->key != b->key ? (a->key > b->key ? 1 : -1)
                            : (a->place > b->place) - (a->place < b->place);
}

static double share_of(const row_plan *plan, const vertex *v)
{
    return (v->place + 0.5) / (plan->row_starts[v->row + 1] - plan->row_starts[v->row]);
}

static void sort_row(row_plan *plan, uint32_t row, uint32_t fixed_row)
{
    vertex **first = plan->order + plan->row_starts[row];
    const uint32_t count = plan->row_starts[row + 1] - plan->row_starts[row];
    for (uint32_t i = 0; i < count; i++) {
        double sum = 1e-3 * share_of(plan, first[i]), weight = 1e-3;
        for (const link *l = link_at(plan, first[i]->first_link); l;
             l = link_at(plan, l->next_link)) {
            const vertex *other = &plan->vertices[l->to];
            const double say = other->row == fixed_row ? 1 : other->row == row ? 0.5 : 0;
            sum += say * share_of(plan, other);
            weight += say;
        }
        first[i]->key = round(1e6 * sum / weight); /* so that a tie is one on every machine */
    }
    qsort(first, count, sizeof(vertex *), by_key);
    for (uint32_t i = 0; i < count; i++) first[i]->place = i;
}

static bool swap_neighbours(row_plan *plan, bool on_ties)
{
    bool improved = false;
    for (uint32_t i = 1; i < plan->vertex_count; i++) {
        vertex *a = plan->order[i - 1], *b = plan->order[i];
        if (a->row != b->row) continue;
        const uint32_t now = crossings_of(plan, a, b) + flat_spans(plan, a, a->place, b) +
                             flat_spans(plan, b, b->place, a);
        if (now == 0) continue;
        const uint32_t swapped = crossings_of(plan, b, a) + flat_spans(plan, a, b->place, b) +
                                 flat_spans(plan, b, a->place, a);
        if (swapped > now || (swapped == now && !on_ties)) continue;
        improved |= swapped < now;
        plan->order[i - 1] = b, b->place--;
        plan->order[i] = a, a->place++;
    }
    return improved;
}

static void untangle(row_plan *plan, vertex **best)
{
    const size_t size = plan->vertex_count * sizeof(vertex *);
    uint64_t fewest = count_crossings(plan);
    memcpy(best, plan->order, size);
    for (int sweep = 0; sweep < SWEEPS && fewest > 0; sweep++) {
        for (uint32_t i = 1; i < plan->row_count; i++) {
            const uint32_t row = sweep % 2 ? plan->row_count - 1 - i : i;
            sort_row(plan, row, sweep % 2 ? row + 1 : row - 1);
        }
        for (int pass = 0; pass < SWEEPS && plan->vertex_count <= MOST_SWAPPED; pass++)
            if (!swap_neighbours(plan, sweep % 4 >= 2)) break;
        const uint64_t count = count_crossings(plan);
        if (count >= fewest) continue;
        fewest = count;
        memcpy(best, plan->order, size);
    }
    memcpy(plan->order, best, size);
}

row_plan *rows_order(const figure *f, const uint32_t *rows)
{
    render_job *job = f->job;
    size_t most = f->box_count;
    for (const figure_arrow *a = f->arrows; a < f->arrows + f->arrow_count; a++)
        most += MAX(rows[a->from], rows[a->to]) - MIN(rows[a->from], rows[a->to]) -
                (rows[a->from] != rows[a->to]);
    if (most > MOST_VERTICES) return NULL;
    row_plan plan = {.figure = f, .vertex_count = f->box_count};
    plan.vertices = job_allocate(job, most, sizeof *plan.vertices);
    plan.links = job_allocate(job, 2 * (most + f->arrow_count), sizeof *plan.links);
    plan.first_dummy = job_allocate(job, f->arrow_count, sizeof *plan.first_dummy);
    plan.order = job_allocate(job, 2 * most, sizeof(vertex *));
    plan.row_starts = job_allocate(job, f->box_count + 1, sizeof *plan.row_starts);
    uint32_t *filled = job_allocate(job, f->box_count, sizeof *filled);
    if (!filled) return NULL;

    for (uint32_t i = 0; i < f->box_count; i++) {
        plan.vertices[i].row = rows[i];
        plan.row_count = MAX(plan.row_count, rows[i] + 1);
    }
    add_links(&plan);
    for (uint32_t i = 0; i < plan.vertex_count; i++) plan.row_starts[plan.vertices[i].row + 1]++;
    for (uint32_t row = 0; row < plan.row_count; row++)
        plan.row_starts[row + 1] += plan.row_starts[row];
    for (uint32_t i = 0; i < plan.vertex_count; i++) visit(&plan, &plan.vertices[i], filled);
    untangle(&plan, plan.order + most);
    return job_copy(job, &plan, sizeof plan);
}

/* ---- Places ---- */

/* A run of vertices that are pressed together, and where they would have its first one be. */
typedef struct pool {
    double sum, weight;
    uint32_t count;
} pool;

/* Least squares under the row's order, by pooling adjacent violators. `key` is how far a vertex is
 * from the first, were all pressed together. */
static void settle_row(row_plan *plan, uint32_t row, uint32_t fixed_row, pool *pools)
{
    vertex **first = plan->order + plan->row_starts[row];
    vertex **end = plan->order + plan->row_starts[row + 1];
    pool *top = pools;
    for (vertex **v = first; v < end; v++) {
        pool p = {0.01 * ((*v)->at - (*v)->key), 0.01, 1};
        for (const link *l = link_at(plan, (*v)->first_link); l; l = link_at(plan, l->next_link)) {
            if (plan->vertices[l->to].row != fixed_row) continue;
            p.sum += l->pull * (plan->vertices[l->to].at - (*v)->key);
            p.weight += l->pull;
        }
        for (; top > pools && top[-1].sum / top[-1].weight > p.sum / p.weight; top--)
            p = (pool){p.sum + top[-1].sum, p.weight + top[-1].weight, p.count + top[-1].count};
        *top++ = p;
    }
    for (const pool *p = pools; p < top; p++)
        for (uint32_t i = 0; i < p->count; i++, first++)
            (*first)->at = p->sum / p->weight + (*first)->key;
}

static bool are_joined(const row_plan *plan, const vertex *a, const vertex *b)
{
    for (const link *l = link_at(plan, a->first_link); l; l = link_at(plan, l->next_link))
        if (&plan->vertices[l->to] == b) return true;
    return false;
}

static void measure_breadths(const candidate *c, row_plan *plan, bool down)
{
    const figure *f = c->figure;
    for (uint32_t i = 0; i < plan->vertex_count; i++)
        plan->vertices[i].breadth = i >= f->box_count ? DUMMY_BREADTH
                                    : down            ? c->boxes[i].width
                                                      : c->boxes[i].height;
    for (uint32_t i = 0; i < f->arrow_count; i++) {
        const figure_arrow *a = &f->arrows[i];
        const double name = !candidate_wants_name(c, a) ? 0 : down ? a->name.width : a->name.height;
        vertex *v = &plan->vertices[span_of(plan, a) > 1 ? plan->first_dummy[i] : a->to];
        v->breadth =
            a->from == a->to ? v->breadth + 50 + name : MAX(v->breadth, name + (c->stems ? 8 : 4));
    }
}

static void place_across(const candidate *c, row_plan *plan, bool down, pool *pools)
{
    measure_breadths(c, plan, down);
    for (uint32_t i = 0; i < plan->vertex_count; i++) {
        vertex *v = plan->order[i];
        const vertex *left = i > plan->row_starts[v->row] ? plan->order[i - 1] : NULL;
        const double gap =
            left && are_joined(plan, left, v) ? (down ? c->gap.x : c->gap.y) + 8 : 14;
        v->at = v->key = left ? left->key + (left->breadth + v->breadth) / 2 + gap : 0;
    }
    for (int round = 0; round < PLACING_ROUNDS; round++) {
        for (uint32_t row = 1; row < plan->row_count; row++) settle_row(plan, row, row - 1, pools);
        for (uint32_t row = plan->row_count - 1; row > 0; row--)
            settle_row(plan, row - 1, row, pools);
    }
}

/* Where a row lies along the direction. */
typedef struct band {
    double middle, depth, gap_before;
    double stem;  /* the part of the gap before it that is kept for names */
    double shift; /* across, where the rows are wound */
} band;

/* The lines of a wide fan lie too close for names, until each turns towards its own box. */
static bool has_stem(const candidate *c, const row_plan *plan, const figure_arrow *a)
{
    const vertex *to = &plan->vertices[a->to];
    uint32_t ways_in = 0;
    for (const link *l = link_at(plan, to->first_link); l; l = link_at(plan, l->next_link))
        ways_in += plan->vertices[l->to].row < to->row;
    return c->stems && candidate_wants_name(c, a) && ways_in == 1 &&
           to->row == plan->vertices[a->from].row + 1;
}

static void place_along(const candidate *c, const row_plan *plan, bool down, band *bands)
{
    for (uint32_t i = 0; i < plan->vertex_count; i++) {
        const vertex *v = &plan->vertices[i];
        band *own = &bands[v->row];
        if (i < c->figure->box_count)
            own->depth = MAX(own->depth, down ? c->boxes[i].height : c->boxes[i].width);
        own->gap_before = MAX(own->gap_before, down ? c->gap.y : c->gap.x);
        for (const link *l = link_at(plan, v->first_link); l; l = link_at(plan, l->next_link))
            if (plan->vertices[l->to].row < v->row)
                own->gap_before =
                    MAX(own->gap_before, 0.6 * (down ? c->gap.y : c->gap.x) +
                                             STEEPEST_FAN * fabs(plan->vertices[l->to].at - v->at));
    }
    for (const figure_arrow *a = c->figure->arrows; a < c->figure->arrows + c->figure->arrow_count;
         a++) {
        band *own = &bands[plan->vertices[a->to].row];
        if (has_stem(c, plan, a))
            own->stem = MAX(own->stem, STEM + (down ? a->name.height : a->name.width));
    }
    for (band *b = bands; b < bands + plan->row_count; b++) b->gap_before += b->stem;
}

/* Gives the rows their places: `run` of them one way, the next `run` back again below those, and
 * so on. */
static void wind(const candidate *c, const row_plan *plan, bool down, uint32_t run, band *bands)
{
    assert(run > 0);
    for (uint32_t row = run; row < plan->row_count; row++) {
        const bool back = row / run % 2;
        const uint32_t slot = back ? run - 1 - row % run : row % run;
        band *entered = &bands[MIN(run - 1, slot + back)];
        bands[slot].depth = MAX(bands[slot].depth, bands[row].depth);
        entered->gap_before = MAX(entered->gap_before, bands[row].gap_before);
    }
    for (band *b = bands + 1; b < bands + run; b++)
        b->middle = b[-1].middle + (b[-1].depth + b->depth) / 2 + b->gap_before;

    for (uint32_t first = run; first < plan->row_count; first += run) {
        const uint32_t count = MIN(run, plan->row_count - first);
        double shift = -INFINITY;
        for (uint32_t i = 0; i < count; i++) {
            const uint32_t row = first + i, above = first - 1 - i;
            const vertex *top = plan->order[plan->row_starts[row]];
            const vertex *bottom = plan->order[plan->row_starts[above + 1] - 1];
            const double gap = i ? 24 : down ? c->gap.x : c->gap.y;
            shift = MAX(shift, bands[above].shift + bottom->at - top->at +
                                   (bottom->breadth + top->breadth) / 2 + gap);
            bands[row] = bands[above];
        }
        for (uint32_t i = 0; i < count; i++) bands[first + i].shift = shift;
    }
}

uint32_t rows_count(const row_plan *plan)
{
    return plan->row_count;
}

static spot spot_in(ferry_direction direction, double along, double across)
{
    if (direction == FERRY_UP || direction == FERRY_LEFT) along = -along;
    return direction == FERRY_DOWN || direction == FERRY_UP ? (spot){across, along}
                                                            : (spot){along, across};
}

void rows_place(candidate *c, row_plan *plan, ferry_direction direction, uint32_t run)
{
    const figure *f = c->figure;
    const bool down = direction == FERRY_DOWN || direction == FERRY_UP;
    pool *pools = job_allocate(f->job, plan->vertex_count, sizeof *pools);
    band *bands = job_allocate(f->job, plan->row_count, sizeof *bands);
    spot *places = job_allocate(
        f->job, 2 * (size_t)(plan->vertex_count - f->box_count) + f->arrow_count, sizeof *places);
    c->lanes = job_allocate(f->job, f->arrow_count, sizeof *c->lanes);
    if (!c->lanes) return;
    c->axis = down ? AXIS_DOWN : AXIS_ACROSS;
    place_across(c, plan, down, pools);
    place_along(c, plan, down, bands);
    wind(c, plan, down, run, bands);
    for (uint32_t i = 0; i < f->box_count; i++) {
        const band *b = &bands[plan->vertices[i].row];
        c->boxes[i].centre = spot_in(direction, b->middle, b->shift + plan->vertices[i].at);
    }

    for (uint32_t i = 0; i < f->arrow_count; i++) {
        const figure_arrow *a = &f->arrows[i];
        const uint32_t from = plan->vertices[a->from].row, to = plan->vertices[a->to].row;
        const double onwards = (to > from) == (from / run % 2 == 0) ? 0.5 : -0.5;
        if (from / run != to / run) continue;
        c->lanes[i].places = places;
        if (has_stem(c, plan, a)) {
            *places++ = spot_in(direction, bands[to].middle - bands[to].depth / 2 - bands[to].stem,
                                plan->vertices[a->to].at);
            c->lanes[i].count = 1;
        }
        for (uint32_t step = 1; step < span_of(plan, a); step++, c->lanes[i].count += 2) {
            const vertex *dummy = &plan->vertices[plan->first_dummy[i] + step - 1];
            const band *b = &bands[dummy->row];
            *places++ = spot_in(direction, b->middle - onwards * b->depth, b->shift + dummy->at);
            *places++ = spot_in(direction, b->middle + onwards * b->depth, b->shift + dummy->at);
        }
    }
}
