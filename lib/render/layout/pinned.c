/* Pins every box, curve and label to a place, so that Graphviz has only to draw them. Graphviz
 * first measures the boxes and labels; then they are spaced out, and curves run between them. */
#include "pinned.h"

#include "routes.h"
#include "spacing.h"

enum { MOST_NAMED_IN_A_LATTICE = 36, DIRECTIONS = 8 };

#define GAP 30.0 /* points between boxes */
#define WIDEST_GAP 80.0
#define ARROWHEAD 10.0 /* points, at an `arrowsize` of 1 */
#define INK_MINOR "#868e9960"

typedef struct wire {
    Agedge_t *edge;
    rect label; /* of no width if it has none */
} wire;

typedef struct pinboard {
    canvas *canvas;
    rect *boxes; /* the nodes in their order, and then the labels that have found room */
    uint32_t node_count, box_count;
    wire *wires;   /* the edges that are not minor */
    route *routes; /* of the wires, and then of the faint arrows */
    size_t wire_count, route_count;
} pinboard;

static uint32_t index_of(Agnode_t *node)
{
    return (uint32_t)(AGSEQ(node) - AGSEQ(agfstnode(agraphof(node))));
}

/* A lattice's many moves are alike, and their names would hide its shape. */
static void drop_names_off_the_solution(canvas *c)
{
    bool dropped = false;
    for (Agnode_t *n = agfstnode(c->graph); n; n = agnxtnode(c->graph, n))
        for (Agedge_t *e = agfstout(c->graph, n); e; e = agnxtout(c->graph, e)) {
            const char *label = graphviz_get(e, "label");
            if (!label || !*label || graphviz_get_number(e, "penwidth") >= 2) continue;
            graphviz_set(e, "label", "");
            dropped = true;
        }
    if (dropped) markup_add(&c->notes, "Thin arrows are not named. ");
}

static void read_sizes(Agraph_t *graph, void *user)
{
    pinboard *b = user;
    for (Agnode_t *n = agfstnode(graph); n; n = agnxtnode(graph, n)) {
        b->boxes[b->box_count++] = graphviz_node_box(n);
        for (Agedge_t *e = agfstout(graph, n); e; e = agnxtout(graph, e))
            b->wires[b->wire_count++] = (wire){e, graphviz_label_box(e)};
    }
}

/* The place around a state that is furthest from the first `count` boxes. */
static spot emptiest_side(const rect *boxes, uint32_t count, uint32_t state)
{
    spot best = {0, 0};
    double most_room = -1;
    for (int i = 0; i < DIRECTIONS; i++) {
        double angle = 2 * HALF_TURN * i / DIRECTIONS;
        spot s = {boxes[state].centre.x + cos(angle), boxes[state].centre.y + sin(angle)};
        double room = INFINITY;
        for (uint32_t other = 0; other < count; other++)
            if (other != state) room = fmin(room, spot_distance(s, boxes[other].centre));
        if (room <= most_room) continue;
        most_room = room;
        best = s;
    }
    return best;
}

/* The states come first among the nodes; any other node hangs from one of them. */
static void move_to_spots(pinboard *b, const spot *spots)
{
    const canvas *c = b->canvas;
    Agnode_t *node = agfstnode(c->graph);
    for (uint32_t id = 0; id < c->diagram->node_count; id++) {
        if (arrows_is_folded(c->job, c->diagram, id)) continue;
        b->boxes[index_of(node)].centre = spots[id];
        node = agnxtnode(c->graph, node);
    }
    for (; node; node = agnxtnode(c->graph, node)) {
        Agedge_t *stalk = agfstin(c->graph, node);
        b->boxes[index_of(node)].centre =
            emptiest_side(b->boxes, index_of(node), stalk ? index_of(agtail(stalk)) : 0);
    }
}

/* Enough for a typical label to stand between two boxes. */
static double gap_for_labels(const pinboard *b)
{
    double total = 0;
    double count = 0;
    for (const wire *w = b->wires; w < b->wires + b->wire_count; w++) {
        total += w->label.width;
        count += w->label.width > 0;
    }
    return fmax(GAP, fmin(WIDEST_GAP, 16 + total / fmax(count, 1)));
}

static void set_curve(canvas *c, Agedge_t *edge, const route *whole)
{
    const char *direction = graphviz_get(edge, "dir");
    bool at_start = direction && (!strcmp(direction, "both") || !strcmp(direction, "back"));
    bool at_end = !direction || (strcmp(direction, "back") != 0 && strcmp(direction, "none") != 0);
    double head = ARROWHEAD * graphviz_get_number(edge, "arrowsize");
    route line = route_shorten(whole, at_start ? head : 0, at_end ? head : 0);
    if (at_start) markup_format(&c->words, "s,%.1f,%.1f ", whole->points[0].x, whole->points[0].y);
    if (at_end) markup_format(&c->words, "e,%.1f,%.1f ", whole->points[3].x, whole->points[3].y);
    for (int i = 0; i < 4; i++)
        markup_format(&c->words, "%s%.1f,%.1f", i ? " " : "", line.points[i].x, line.points[i].y);
    graphviz_set(edge, "pos", markup_take(&c->words));
}

/* How many edges between the same two nodes come before this one, as in the plain style. */
static uint32_t lane_of(const pinboard *b, size_t index)
{
    Agedge_t *edge = b->wires[index].edge;
    uint32_t lane = 0;
    for (const wire *w = b->wires; w < b->wires + index; w++)
        lane += agtail(w->edge) == agtail(edge) && aghead(w->edge) == aghead(edge);
    return lane;
}

static route run_curve(pinboard *b, Agedge_t *edge, uint32_t lane)
{
    route r = route_between(b->boxes, b->node_count, index_of(agtail(edge)), index_of(aghead(edge)),
                            lane);
    set_curve(b->canvas, edge, &r);
    return r;
}

/* Places the labels of the thick edges, or of the others. Returns how many found no room. */
static size_t place_labels(pinboard *b, bool thick)
{
    size_t dropped = 0;
    for (size_t i = 0; i < b->wire_count; i++) {
        wire *w = &b->wires[i];
        if (w->label.width == 0 || (graphviz_get_number(w->edge, "penwidth") > 1) != thick)
            continue;
        obstacles around = {b->boxes, b->box_count, b->routes, b->route_count};
        if (route_place_label(&b->routes[i], &around, &w->label)) {
            b->boxes[b->box_count++] = w->label;
            graphviz_set_spot(w->edge, "lp", w->label.centre);
        } else {
            graphviz_set(w->edge, "label", "");
            dropped++;
        }
    }
    return dropped;
}

static route add_faint_arrow(pinboard *b, const arrow *a)
{
    Agraph_t *graph = b->canvas->graph;
    Agedge_t *edge = graphviz_edge(graph, a->tail, a->head);
    if (a->back.count) graphviz_set(edge, "dir", a->forth.count ? "both" : "back");
    graphviz_set(edge, "class", "minor");
    graphviz_set(edge, "color", INK_MINOR);
    graphviz_set(edge, "penwidth", "0.8");
    return run_curve(b, edge, 0);
}

/* Before the labels are placed, so that those can keep off every line. */
static void run_curves(pinboard *b, const arrow_list *arrows)
{
    for (size_t i = 0; i < b->wire_count; i++)
        b->routes[b->route_count++] = run_curve(b, b->wires[i].edge, lane_of(b, i));
    if (b->canvas->minor != MINOR_FAINT) return;
    for (const arrow *a = arrows->items; a < arrows->items + arrows->count; a++)
        if (a->minor) b->routes[b->route_count++] = add_faint_arrow(b, a);
}

/* Even layouts are scaled until nearly all boxes are clear. Others have crowded parts, which are
 * nudged apart instead, or the rest would be mostly empty. */
static void space_out(pinboard *b, const layout *plan)
{
    move_to_spots(b, plan->spots);
    double gap = gap_for_labels(b);
    bool even = plan->engine == FERRY_ENGINE_MODEL || plan->shape == LAYOUT_RINGS;
    if (plan->shape == LAYOUT_RINGS && b->node_count > MOST_NAMED_IN_A_LATTICE) gap = GAP / 2;
    spacing_spread(b->canvas->job, b->boxes, b->node_count, gap, even ? 0.9 : 0.1);
}

void pinned_arrange(canvas *c, const layout *plan)
{
    size_t edge_count = (size_t)agnedges(c->graph);
    pinboard b = {.canvas = c, .node_count = (uint32_t)agnnodes(c->graph)};
    b.boxes = job_allocate(c->job, b.node_count + edge_count, sizeof *b.boxes);
    b.wires = job_allocate(c->job, edge_count, sizeof *b.wires);
    b.routes = job_allocate(c->job, edge_count + plan->minor_count, sizeof *b.routes);
    bool has_cycles = plan->arrows.count >= b.node_count;
    bool terse = plan->shape == LAYOUT_WEB && !c->diagram->game && has_cycles &&
                 plan->arrows.count > MOST_NAMED_IN_A_LATTICE;
    if (terse) drop_names_off_the_solution(c);
    graphviz_pin(c->graph);
    graphviz_set_default(c->graph, AGNODE, "pos", "0,0");
    graphviz_set_default(c->graph, AGEDGE, "pos", "0,0 0,1 0,2 0,3");
    if (!job_failed(c->job)) graphviz_measure(c->job, c->graph, read_sizes, &b);
    if (job_failed(c->job)) return;

    space_out(&b, plan);
    for (Agnode_t *n = agfstnode(c->graph); n; n = agnxtnode(c->graph, n))
        graphviz_set_spot(n, "pos", b.boxes[index_of(n)].centre);
    run_curves(&b, &plan->arrows);
    size_t dropped = place_labels(&b, true);
    dropped += place_labels(&b, false);
    if (dropped == 0) return;
    markup_add(&c->notes, "No room to name ");
    markup_count(&c->notes, dropped, "arrow");
    markup_add(&c->notes, ". ");
}
