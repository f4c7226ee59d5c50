/* A large diagram as a cloud of points, each coloured by its distance to a goal, or in a game by
 * its value. The solution runs over them; around them are its two ends as boards, and a key. */
#include "points.h"

#include "layout/clearing.h"

#include <inttypes.h>
#include <stdio.h>

enum { SHADES = 32, COLOUR_SIZE = sizeof "#rrggbbaa" };

#define SIDE 960.0 /* points: the cloud's longer side */
#define BOARD_SCALE 1.3
#define DROP 24.0 /* points above the key */
#define LEAST_HOLLOW_DOT 3.0
#define INK_TRAIL "#f2600c"

/* From a goal outwards. It darkens all the way, so it reads in grey too. */
static const uint32_t ramp[] = {0x35b563, 0x1fa187, 0x277f8e, 0x365c9d, 0x5b2d8e, 0x2d0a3c};
enum { STOPS = sizeof ramp / sizeof *ramp };
enum { FIRST_WINS = 0x0b62b0, SECOND_WINS = 0xe58a1f, DRAWN = 0x9aa1ab, NO_VALUE = 0xc9ced6 };

typedef struct cloud {
    canvas *canvas;
    spot *spots; /* by state, in points */
    rect extent;
    double line_length; /* of all together, in points */
    double dot;         /* a point's diameter */
    double furthest;    /* the greatest distance to a goal, or in a game the greatest value */
    bool has_no_value;  /* some state is dead, or not proven */
} cloud;

static uint32_t blend(uint32_t from, uint32_t to, double share)
{
    uint32_t mixed = 0;
    for (int shift = 0; shift < 24; shift += 8)
        mixed |= (uint32_t)lround((1 - share) * (from >> shift & 255) + share * (to >> shift & 255))
                 << shift;
    return mixed;
}

/* `share` is from 0 to 1: of the furthest distance, or from the first player's best to the worst.
 */
static uint32_t shade(const diagram *d, double share)
{
    if (d->game) return blend(DRAWN, share < 0.5 ? FIRST_WINS : SECOND_WINS, fabs(2 * share - 1));
    double along = share * (STOPS - 1);
    int stop = (int)fmin(along, STOPS - 2);
    return blend(ramp[stop], ramp[stop + 1], along - stop);
}

/* NAN where a state has none. */
static double value_of(const diagram *d, const diagram_node *node)
{
    ferry_verdict verdict = node->facts.verdict;
    if (d->game) return verdict == FERRY_UNKNOWN ? (double)NAN : diagram_first_value(node);
    if (verdict == FERRY_SOLVED) return 0;
    return verdict == FERRY_SOLVABLE ? node->facts.cost : (double)NAN;
}

static void paint(const cloud *k, void *object, uint32_t id, unsigned opacity)
{
    const diagram *d = k->canvas->diagram;
    double value = value_of(d, &d->nodes[id]);
    double share = k->furthest > 0 ? value / k->furthest : 0;
    uint32_t rgb = isnan(value) ? NO_VALUE : shade(d, d->game ? (1 - share) / 2 : share);
    char colour[COLOUR_SIZE];
    (void)snprintf(colour, sizeof colour, "#%06" PRIx32 "%02x", rgb & 0xffffff, opacity & 0xff);
    graphviz_set(object, "color", colour);
}

static bool is_shown(const canvas *c, uint32_t id)
{
    return !arrows_is_folded(c->job, c->diagram, id);
}

static cloud survey(canvas *c, const layout *plan)
{
    const diagram *d = c->diagram;
    cloud k = {.canvas = c, .spots = plan->spots};
    for (uint32_t id = 0; id < d->node_count; id++) {
        double value = value_of(d, &d->nodes[id]);
        if (!is_shown(c, id)) k.spots[id] = k.spots[0];
        k.has_no_value |= isnan(value) && is_shown(c, id);
        k.furthest = fmax(k.furthest, fabs(value));
    }
    rect all = box_around(k.spots, d->node_count);
    double scale = SIDE / fmax(1, fmax(all.width, all.height));
    for (spot *s = k.spots; s < k.spots + d->node_count; s++)
        *s = (spot){(s->x - all.centre.x) * scale, (s->y - all.centre.y) * scale};
    k.extent = (rect){{0, 0}, all.width * scale, all.height * scale};
    for (const arrow *a = plan->arrows.items; a < plan->arrows.items + plan->arrows.count; a++)
        if (!a->minor) k.line_length += spot_distance(k.spots[a->tail], k.spots[a->head]);
    k.dot = fmin(9, 150 / sqrt(d->node_count));
    return k;
}

static void set_default(Agraph_t *graph, int kind, const char *name, double value)
{
    char text[32];
    (void)snprintf(text, sizeof text, "%.3g", value);
    graphviz_set_default(graph, kind, name, text);
}

/* By state: whether all its moves onwards are minor, so that it would look like a dead end. */
static bool *find_false_tips(canvas *c, const arrow_list *arrows)
{
    bool *tips = job_allocate(c->job, c->diagram->node_count, sizeof *tips);
    for (const arrow *a = arrows->items; tips && a < arrows->items + arrows->count; a++) {
        tips[a->tail] |= a->minor && a->forth.count;
        tips[a->head] |= a->minor && a->back.count;
    }
    for (const arrow *a = arrows->items; tips && a < arrows->items + arrows->count; a++)
        if (!a->minor) tips[a->tail < a->head ? a->tail : a->head] = false;
    return tips;
}

/* The more there is to draw, the finer the points and lines. */
static void add_cloud(const cloud *k, const arrow_list *arrows)
{
    canvas *c = k->canvas;
    const bool *false_tips = k->dot < LEAST_HOLLOW_DOT ? NULL : find_false_tips(c, arrows);
    double ink = k->line_length / (SIDE * SIDE); /* per unit of pen */
    set_default(c->graph, AGNODE, "width", k->dot / 72);
    set_default(c->graph, AGNODE, "height", k->dot / 72);
    set_default(c->graph, AGEDGE, "penwidth", fmax(0.45, k->dot / 6));
    for (uint32_t id = 0; id < c->diagram->node_count; id++) {
        if (!is_shown(c, id)) continue;
        Agnode_t *point = graphviz_node(c->graph, 'n', id);
        graphviz_set_spot(point, "pos", k->spots[id]);
        paint(k, point, id, 255);
        if (!c->diagram->nodes[id].moves_cut && !(false_tips && false_tips[id])) continue;
        c->shows |= SHOWS_HOLLOW_POINT;
        graphviz_set(point, "fillcolor", FILL_WHITE);
        graphviz_set_number(point, "penwidth", k->dot / 4);
    }
    unsigned opacity = (unsigned)fmax(12, fmin(190, 70 / fmax(ink, 1e-3)));
    for (const arrow *a = arrows->items; a < arrows->items + arrows->count; a++)
        if (a->tail != a->head && !a->minor)
            paint(k, graphviz_edge(c->graph, a->tail, a->head),
                  a->tail > a->head ? a->tail : a->head, opacity);
}

static Agnode_t *add_marker(const cloud *k, char letter, uint32_t id, double points)
{
    Agnode_t *marker = graphviz_node(k->canvas->graph, letter, id);
    graphviz_set_spot(marker, "pos", k->spots[id]);
    graphviz_set(marker, "color", k->canvas->diagram->game ? INK_TEXT : INK_TRAIL);
    graphviz_set_number(marker, "width", points / 72);
    graphviz_set_number(marker, "height", points / 72);
    return marker;
}

/* Graphviz draws in the order of the nodes, so the solution has nodes of its own to lie on top. */
static void add_solution(const cloud *k, const arrow_list *arrows)
{
    for (const arrow *a = arrows->items; a < arrows->items + arrows->count; a++) {
        if (!arrows_is_on_solution(a)) continue;
        Agnode_t *tail = add_marker(k, 's', a->tail, fmax(3, k->dot));
        Agnode_t *head = add_marker(k, 's', a->head, fmax(3, k->dot));
        Agedge_t *edge = agedge(k->canvas->graph, tail, head, NULL, 1);
        graphviz_set(edge, "class", "solution");
        graphviz_set(edge, "color", INK_TRAIL);
        graphviz_set(edge, "penwidth", "2.6");
    }
}

/* One stroke along the player's path, through markers that are named by `letter`. */
typedef struct stroke {
    char letter;
    const char *kind, *colour, *style, *width;
} stroke;

/* The halo parts the path from the cloud, and the solution shows between its dashes. */
static const stroke path_halo = {'h', "halo", FILL_WHITE, "solid", "11"};
static const stroke path_line = {'p', "played", INK_PLAYER, "dashed", "4"};

static Agnode_t *add_path_marker(const cloud *k, uint32_t id, const stroke *pen)
{
    const bool is_end = k->canvas->diagram->nodes[id].player_is_here;
    Agnode_t *marker = add_marker(k, pen->letter, id, is_end ? 18 : 7);
    graphviz_set(marker, "color", pen->colour);
    return marker;
}

static void add_path(const cloud *k, const stroke *pen)
{
    const diagram *d = k->canvas->diagram;
    for (const diagram_node *node = d->nodes; node < d->nodes + d->node_count; node++) {
        for (uint32_t i = 0; i < node->link_count; i++) {
            const diagram_link *link = &node->links[i];
            if (!link->step_count) continue;
            Agnode_t *tail = add_path_marker(k, link->from, pen);
            Agnode_t *head = add_path_marker(k, link->to, pen);
            Agedge_t *edge = agedge(k->canvas->graph, tail, head, NULL, 1);
            graphviz_set(edge, "class", pen->kind);
            graphviz_set(edge, "color", pen->colour);
            graphviz_set(edge, "style", pen->style);
            graphviz_set(edge, "penwidth", pen->width);
        }
    }
}

static void dress_as_box(Agnode_t *node)
{
    graphviz_set(node, "shape", "box");
    graphviz_set(node, "style", "rounded,filled");
    graphviz_set(node, "fillcolor", FILL_WHITE);
    graphviz_set(node, "penwidth", "1");
}

static void read_size(Agraph_t *graph, void *size)
{
    *(rect *)size = graphviz_node_box(agfstnode(graph));
}

/* In a graph of its own, as laying the cloud out twice would be slow. */
static rect measure_board(canvas *c, uint32_t id)
{
    Agraph_t *scratch = graphviz_open_another();
    Agnode_t *node = graphviz_node(scratch, 'b', id);
    rect size = {{0, 0}, 0, 0};
    graphviz_set(node, "margin", graphviz_get(agfstnode(c->graph), "margin"));
    dress_as_box(node);
    style_board(c, id, node, BOARD_SCALE);
    if (!job_failed(c->job)) graphviz_measure(c->job, scratch, read_size, &size);
    agclose(scratch);
    return size;
}

static void hang_board(const cloud *k, uint32_t id, const rect *place)
{
    canvas *c = k->canvas;
    Agnode_t *marker = add_marker(k, 's', id, k->dot + 8);
    Agnode_t *board = graphviz_node(c->graph, 'b', id);
    dress_as_box(board);
    style_board(c, id, board, BOARD_SCALE);
    graphviz_set_spot(board, "pos", place->centre);
    Agedge_t *leader = agedge(c->graph, marker, board, NULL, 1);
    graphviz_set(leader, "style", "dashed");
    graphviz_set(leader, "color", INK_NOTE);
    graphviz_set(leader, "penwidth", "1");
}

/* Each board goes in the clearing nearest to its point. Returns the lowest y that is taken. */
static double hang_boards(const cloud *k, const arrow_list *arrows, uint32_t goal)
{
    double bottom = -k->extent.height / 2;
    clearing_map *map = job_allocate(k->canvas->job, 1, sizeof *map);
    if (!map) return bottom;
    for (const arrow *a = arrows->items; a < arrows->items + arrows->count; a++)
        if (!a->minor) clearing_add_line(map, k->spots[a->tail], k->spots[a->head]);
    /* The outer point chooses first, or the two leaders might cross. */
    spot centre = k->extent.centre;
    bool goal_first = spot_distance(k->spots[goal], centre) > spot_distance(k->spots[0], centre);
    const uint32_t ids[] = {goal_first ? goal : 0, goal_first ? 0 : goal};
    for (int i = 0; i < (goal ? 2 : 1); i++) {
        rect place = measure_board(k->canvas, ids[i]);
        clearing_take(map, k->spots[ids[i]], &place);
        hang_board(k, ids[i], &place);
        bottom = fmin(bottom, place.centre.y - place.height / 2);
    }
    return bottom;
}

static void add_key_end(const cloud *k, int end)
{
    canvas *c = k->canvas;
    const diagram *d = c->diagram;
    if (d->game)
        markup_format(&c->words, "%s wins", style_player_name(d, end));
    else if (end == 0)
        markup_add(&c->words, "goal");
    else
        markup_format(&c->words, "%s%.7g to go", d->weighted ? "cost " : "", k->furthest);
    markup_add(&c->label, "<td cellpadding=\"4\">");
    escape_html(&c->label, markup_take(&c->words), 40);
    markup_add(&c->label, "</td>");
}

static void add_key(const cloud *k, double top)
{
    canvas *c = k->canvas;
    markup_add(&c->label, "<table " BARE_TABLE "><tr>");
    add_key_end(k, 0);
    for (int i = 0; i <= SHADES; i++)
        markup_format(&c->label, "<td width=\"6\" bgcolor=\"#%06" PRIx32 "\"></td>",
                      shade(c->diagram, (double)i / SHADES));
    add_key_end(k, 1);
    markup_add(&c->label, "</tr></table>");
    Agnode_t *key = graphviz_node(c->graph, 'k', 0);
    graphviz_set(key, "shape", "plaintext");
    graphviz_set(key, "class", "key");
    graphviz_set(key, "fontsize", "12");
    graphviz_set_label(key, markup_take(&c->label));
    graphviz_set_spot(key, "pos", (spot){0, top - 1.5 * DROP});
}

/* The state that the solution ends at; 0 if the picture has none. */
static uint32_t find_goal(const diagram *d)
{
    for (uint32_t id = 0; id < d->node_count; id++)
        if (d->nodes[id].on_solution && d->nodes[id].facts.verdict == FERRY_SOLVED) return id;
    return 0;
}

static void explain(const cloud *k)
{
    const diagram *d = k->canvas->diagram;
    markup *notes = &k->canvas->notes;
    if (d->game)
        markup_add(notes, "Colour: who wins with best play; grey is even. ");
    else if (k->furthest > 0)
        markup_add(notes, "Colour: the distance to a goal. ");
    if (k->has_no_value)
        markup_format(notes, "Pale grey: %s. ",
                      d->game  ? "not proven"
                      : d->cut ? "no known way to a goal"
                               : "no goal can be reached");
    if (d->nodes[0].on_solution) {
        markup_format(notes, "Orange: %sa %ssolution, ", find_goal(d) ? "" : "the start of ",
                      d->nodes[0].facts.optimal ? "best " : "");
        markup_count(notes, (uint64_t)d->nodes[0].facts.moves_left, "move");
        markup_add(notes, ". ");
    }
    uint32_t lost = 0;
    for (uint32_t id = 0; id < d->node_count; id++) lost += !is_shown(k->canvas, id);
    if (lost == 0) return;
    markup_add(notes, "Left out: ");
    markup_count(notes, lost,
                 k->canvas->job->options.dead == FERRY_FOLDED ? "lost or dead state"
                                                              : "lost state");
    markup_add(notes, ". ");
}

void points_arrange(canvas *c, const layout *plan)
{
    static const struct {
        int kind;
        const char *name, *value;
    } defaults[] = {
        {AGNODE, "shape", "point"}, {AGNODE, "label", ""},      {AGNODE, "style", ""},
        {AGNODE, "fillcolor", ""},  {AGNODE, "penwidth", "0"},  {AGEDGE, "dir", "none"},
        {AGEDGE, "headclip", "no"}, {AGEDGE, "tailclip", "no"},
    };
    for (size_t i = 0; i < sizeof defaults / sizeof *defaults; i++)
        graphviz_set_default(c->graph, defaults[i].kind, defaults[i].name, defaults[i].value);
    graphviz_pin(c->graph);
    cloud k = survey(c, plan);
    add_cloud(&k, &plan->arrows);
    add_path(&k, &path_halo);
    add_solution(&k, &plan->arrows);
    add_path(&k, &path_line);
    double bottom = hang_boards(&k, &plan->arrows, find_goal(c->diagram));
    if (k.furthest > 0) add_key(&k, bottom);
    explain(&k);
    if (plan->shape == LAYOUT_RINGS) markup_add(&c->notes, "Each ring is one move further on. ");
    layout_explain_minor(plan, "Left out", &c->notes);
    if (plan->minor_count && k.dot < LEAST_HOLLOW_DOT)
        markup_add(&c->notes, "So a tip need not be a dead end. ");
    c->points = true;
}
