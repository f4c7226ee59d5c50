/* Tidy trees (Reingold and Tilford, 1981): each subtree is packed against the outline of its elder
 * siblings, and its parent is centred over them. Here boxes differ in size, each branch ends in a
 * straight leg that carries its name, the last row may hang in columns under its parents, and
 * several trees are set in lines like words. The arrangement with the largest text is kept. */
#include "layout/routes.h"
#include "trace.h"

#define BOX_GAP 16.0
#define TREE_GAP 40.0
#define ROW_GAP 22.0
#define LEAST_LEG 12.0
#define NAME_GAP 6.0
#define RAIL_INSET 12.0 /* of the line that a column hangs from, under its parent's edge */
#define SLOPE 0.1       /* a row gap grows to give its branches this, up to the next */
#define MOST_ROW_GAP 80.0
#define HEADING 110.0 /* kept free for the title, the key and a frame's words */

enum { MOST_LINES_TRIED = 8 };

#define NO_BOX UINT32_MAX

typedef struct span {
    double low, high;
} span;

/* Until the end, x runs across the rows and y along the branches, whatever the direction. */
typedef struct vertex {
    uint32_t parent, first_child, child_count; /* the children are neighbours */
    uint32_t root, row, height;
    figure_arrow *edge; /* from the parent */
    spot size, name;
    spot at;       /* the middle of its near side; at first x is measured from the parent's */
    double knee;   /* where its leg starts */
    double foot;   /* where its row ends */
    span *outline; /* of its subtree in each row from its own, measured from its x */
    rect tree;     /* at a root: around all of it */
} vertex;

typedef struct arrangement {
    ferry_direction direction;
    bool hangs;
    uint32_t lines;   /* of trees */
    double extra_gap; /* between rows */
} arrangement;

typedef struct forest {
    figure *figure;
    vertex *vertices;
    uint32_t count, last_row;
    arrangement plan;
} forest;

static bool is_sideways(const forest *all)
{
    return all->plan.direction == FERRY_RIGHT || all->plan.direction == FERRY_LEFT;
}

static spot turned(const forest *all, spot s)
{
    return is_sideways(all) ? (spot){s.y, s.x} : s;
}

static bool hangs(const forest *all, const vertex *v)
{
    return all->plan.hangs && v->row == all->last_row;
}

static void read_figure(forest *all)
{
    figure *f = all->figure;
    vertex *vertices = all->vertices;
    for (uint32_t i = 0; i < all->count; i++) {
        figure_measure_box(&f->boxes[i]);
        vertices[i] = (vertex){.parent = NO_BOX, .root = i, .height = 1};
    }
    for (figure_arrow *edge = f->arrows; edge < f->arrows + f->arrow_count; edge++) {
        vertex *parent = &vertices[edge->from];
        vertex *child = &vertices[edge->to];
        if (!parent->child_count++) parent->first_child = edge->to;
        assert(edge->from < edge->to && edge->to == parent->first_child + parent->child_count - 1);
        *child = (vertex){.parent = edge->from,
                          .root = parent->root,
                          .row = parent->row + 1,
                          .height = 1,
                          .edge = edge};
        all->last_row = MAX(all->last_row, child->row);
    }
    for (uint32_t i = all->count; i-- > 0;) {
        vertex *v = &vertices[i];
        v->outline = job_allocate(f->job, v->height, sizeof *v->outline);
        if (v->edge) vertices[v->parent].height = MAX(vertices[v->parent].height, v->height + 1);
    }
}

/* ---- Across the rows ---- */

static double rail_of(const vertex *parent)
{
    return RAIL_INSET - parent->size.x / 2;
}

static void hang_children(vertex *v, vertex *children)
{
    double leg = 0;
    for (uint32_t i = 0; i < v->child_count; i++) leg = MAX(leg, children[i].name.x);
    const double side = rail_of(v) + leg + 2 * NAME_GAP + LEAST_LEG;
    v->outline[1] = (span){rail_of(v), side};
    for (uint32_t i = 0; i < v->child_count; i++) {
        children[i].at.x = side + children[i].size.x / 2;
        v->outline[1].high = MAX(v->outline[1].high, side + children[i].size.x);
    }
}

static void pack_children(vertex *v, vertex *children)
{
    span *below = v->outline + 1;
    uint32_t rows = 0;
    for (vertex *child = children; child < children + v->child_count; child++) {
        child->at.x = 0;
        for (uint32_t row = 0; row < MIN(rows, child->height); row++)
            child->at.x = MAX(child->at.x, below[row].high + BOX_GAP - child->outline[row].low);
        for (uint32_t row = 0; row < child->height; row++) {
            if (row >= rows) below[row].low = child->at.x + child->outline[row].low;
            below[row].high = child->at.x + child->outline[row].high;
        }
        rows = MAX(rows, child->height);
    }
    const double middle = children[v->child_count - 1].at.x / 2;
    for (uint32_t i = 0; i < v->child_count; i++) children[i].at.x -= middle;
    for (uint32_t row = 0; row < rows; row++) below[row].low -= middle, below[row].high -= middle;
}

static void place_across(forest *all)
{
    for (uint32_t i = all->count; i-- > 0;) {
        vertex *v = &all->vertices[i];
        const rect *place = &all->figure->boxes[i].place;
        v->size = turned(all, (spot){place->width, place->height});
        if (v->edge) v->name = turned(all, (spot){v->edge->name.width, v->edge->name.height});
        /* A name is to the right of an upright leg, and above a level one. */
        const double reach = MAX(v->size.x / 2, NAME_GAP + v->name.x);
        v->outline[0] =
            is_sideways(all) ? (span){-reach, v->size.x / 2} : (span){-v->size.x / 2, reach};
        v->at.x = 0;
        vertex *children = &all->vertices[v->first_child];
        if (v->child_count) (hangs(all, children) ? hang_children : pack_children)(v, children);
    }
}

/* ---- Along the branches ---- */

/* Returns where the row ends. */
static double place_row(forest *all, vertex *first, const vertex *end, uint32_t row, double top)
{
    double gap = ROW_GAP, leg = LEAST_LEG, depth = 0;
    for (const vertex *v = first; v < end; v++) {
        if (v->row != row) continue;
        gap = MAX(gap, MIN(MOST_ROW_GAP, SLOPE * fabs(v->at.x)));
        leg = MAX(leg, v->name.y + (is_sideways(all) ? LEAST_LEG + NAME_GAP : NAME_GAP));
        depth = MAX(depth, v->size.y);
    }
    const double knee = row ? top + gap + all->plan.extra_gap : -leg;
    double foot = knee + leg + depth;
    for (vertex *v = first; v < end; v++) {
        if (v->row != row) continue;
        v->knee = knee;
        v->at.y = knee + leg;
        v->foot = knee + leg + depth;
        if (!hangs(all, v)) continue;
        const bool is_first = v == &all->vertices[all->vertices[v->parent].first_child];
        v->at.y = (is_first ? top : v[-1].at.y + v[-1].size.y) + BOX_GAP +
                  MAX(0, v->name.y - v->size.y / 2);
        foot = MAX(foot, v->at.y + v->size.y);
    }
    return foot;
}

/* A tree's boxes are neighbours too. Returns the next tree's root. */
static uint32_t place_tree(forest *all, uint32_t root)
{
    vertex *first = &all->vertices[root];
    uint32_t end = root;
    while (end < all->count && all->vertices[end].root == root) end++;
    span width = first->outline[0];
    double foot = 0;
    for (uint32_t row = 0; row < first->height; row++) {
        foot = place_row(all, first, all->vertices + end, row, foot);
        width.low = MIN(width.low, first->outline[row].low);
        width.high = MAX(width.high, first->outline[row].high);
    }
    for (vertex *v = first + 1; v < all->vertices + end; v++)
        v->at.x += all->vertices[v->parent].at.x;
    first->tree = rect_from_corners((spot){width.low, 0}, (spot){width.high, foot});
    return end;
}

/* Places everything, and returns the size of it all as it will be seen. */
static spot arrange(forest *all, arrangement plan)
{
    all->plan = plan;
    place_across(all);
    double total = 0;
    for (uint32_t root = 0, next = 0; root < all->count; root = next) {
        next = place_tree(all, root);
        total += all->vertices[root].tree.width + TREE_GAP;
    }
    spot pen_at = {0, 0}, size = {0, 0}, shift = {0, 0};
    for (vertex *v = all->vertices; v < all->vertices + all->count; v++) {
        if (!v->edge) {
            if (pen_at.x > 0 && pen_at.x + v->tree.width / 2 > total / plan.lines)
                pen_at = (spot){0, size.y + TREE_GAP};
            shift = (spot){pen_at.x - rect_low(&v->tree).x, pen_at.y};
            size.x = MAX(size.x, pen_at.x + v->tree.width);
            size.y = MAX(size.y, pen_at.y + v->tree.height);
            pen_at.x += v->tree.width + TREE_GAP;
        }
        v->at = (spot){v->at.x + shift.x, v->at.y + shift.y};
        v->knee += shift.y;
        v->foot += shift.y;
    }
    return turned(all, size);
}

/* ---- The choice ---- */

/* The shape to fill: that asked for, or else a screen. */
static spot room_of(const ferry_render_options *options)
{
    if (!options->width || !options->height) return (spot){1400, 1000};
    const double unit = 700 / hypot(options->width, options->height);
    return (spot){unit * options->width, unit * options->height};
}

static double shrinkage(spot size, spot room)
{
    return MAX(size.x / room.x, (size.y + HEADING) / room.y);
}

static arrangement choose(forest *all)
{
    const ferry_render_options *options = &all->figure->job->options;
    const spot room = room_of(options);
    const ferry_direction asked = options->direction;
    const ferry_direction upright = asked ? asked : FERRY_DOWN;
    /* A textbook's tree grows downwards in rows, so another way has to gain this much. */
    const struct {
        ferry_direction direction;
        bool hangs;
        double price;
    } ways[] = {
        {upright, false, 1}, {asked ? asked : FERRY_RIGHT, false, 1.25}, {upright, true, 1.4}};
    const bool may_hang = all->last_row > 1 && upright != FERRY_LEFT && upright != FERRY_RIGHT;
    const uint32_t most_lines = all->vertices[all->count - 1].root ? MOST_LINES_TRIED : 1;
    arrangement best = {0};
    double least = INFINITY;
    for (size_t way = 0; way < COUNT_OF(ways) && (may_hang || !ways[way].hangs); way++)
        for (uint32_t lines = 1; lines <= most_lines; lines++) {
            const arrangement plan = {ways[way].direction, ways[way].hangs, lines, 0};
            const double cost = ways[way].price * MAX(1, shrinkage(arrange(all, plan), room));
            if (cost < least) least = cost, best = plan;
        }
    /* Room that is left over along the branches costs nothing. */
    const double tight = shrinkage(arrange(all, best), room);
    for (arrangement loose = best; loose.extra_gap < 2 * ROW_GAP; best = loose) {
        loose.extra_gap += 4;
        if (shrinkage(arrange(all, loose), room) > tight) break;
    }
    return best;
}

/* ---- Into the figure ---- */

static spot seen(const forest *all, spot s)
{
    if (all->plan.direction == FERRY_UP || all->plan.direction == FERRY_LEFT) s.y = -s.y;
    return turned(all, s);
}

static void draw_branch(const forest *all, const vertex *v)
{
    const vertex *parent = &all->vertices[v->parent];
    const double start = parent->at.y + parent->size.y;
    spot corners[4], name;
    uint32_t count = 0;
    if (hangs(all, v)) {
        const spot bend = {parent->at.x + rail_of(parent), v->at.y + v->size.y / 2};
        corners[count++] = (spot){bend.x, start};
        corners[count++] = bend;
        corners[count++] = (spot){v->at.x - v->size.x / 2, bend.y};
        name = (spot){bend.x + NAME_GAP + v->name.x / 2, bend.y - NAME_GAP - v->name.y / 2};
    } else {
        corners[count++] = (spot){parent->at.x, start};
        if (parent->foot > start + 1) corners[count++] = (spot){parent->at.x, parent->foot};
        corners[count++] = (spot){v->at.x, v->knee};
        corners[count++] = v->at;
        const double aside = v->name.x / 2 + (is_sideways(all) ? NAME_GAP / 2 : NAME_GAP);
        name = (spot){v->at.x + (is_sideways(all) ? -aside : aside),
                      v->knee + NAME_GAP / 2 + v->name.y / 2};
    }
    for (uint32_t i = 0; i < count; i++) corners[i] = seen(all, corners[i]);
    spot trace[ROUTE_MOST_POINTS];
    figure_arrow *edge = v->edge;
    edge->route = route_keep(all->figure->job, route_trace(corners, count, NAME_GAP, trace));
    edge->name_place = (rect){seen(all, name), edge->name.width, edge->name.height};
}

double tidy_tree_layout(figure *f)
{
    forest all = {f, job_allocate(f->job, f->box_count, sizeof(vertex)), .count = f->box_count};
    if (!job_failed(f->job)) read_figure(&all);
    if (job_failed(f->job)) return 0;
    const spot size = arrange(&all, choose(&all));
    f->bounds = rect_around((spot[]){{0, 0}, seen(&all, turned(&all, size))}, 2);
    for (uint32_t i = 0; i < all.count; i++) {
        const vertex *v = &all.vertices[i];
        f->boxes[i].place.centre = seen(&all, (spot){v->at.x, v->at.y + v->size.y / 2});
        if (v->edge) draw_branch(&all, v);
    }
    return shrinkage(size, room_of(&f->job->options));
}
