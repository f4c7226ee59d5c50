/* An arrow names its moves, and its line tells how good the best of them is. */
#include "style.h"

#include <math.h>

enum { MOST_NAMES = 4, NAME_COLUMNS = 24 };

/* In rising order: an arrow looks like the highest of its moves. */
typedef enum {
    MOVE_MISTAKE,
    MOVE_SLOWER,
    MOVE_SETBACK,
    MOVE_ORDINARY,
    MOVE_CHANCE,
    MOVE_BEST,
    MOVE_SOLUTION
} move_kind;

static const struct look {
    const char *name, *line, *text;
    double width;
    unsigned shows;
} looks[] = {
    [MOVE_MISTAKE] = {"mistake", INK_LINE, INK_NOTE, 1, SHOWS_MISTAKE},
    [MOVE_SLOWER] = {"slower", INK_LINE, INK_NOTE, 1, SHOWS_SLOWER_MOVE},
    [MOVE_SETBACK] = {"setback", INK_FAINT, INK_LINE, 1, SHOWS_SETBACK},
    [MOVE_ORDINARY] = {"move", INK_LINE, INK_TEXT, 1, 0},
    [MOVE_CHANCE] = {"chance", INK_NOTE, INK_TEXT, 1.3, SHOWS_CHANCE},
    [MOVE_BEST] = {"best", INK_TEXT, INK_TEXT, 1.6, SHOWS_BEST_MOVE},
    [MOVE_SOLUTION] = {"solution", INK_BLUE, INK_BLUE, 2.2, SHOWS_SOLUTION},
};

static int sign(double value)
{
    return (value > 0) - (value < 0);
}

static bool is_exact(const diagram_node *node)
{
    return node->facts.optimal || node->facts.verdict == FERRY_OVER;
}

/* A move is called a mistake only where that is proven. */
static move_kind judge_game_move(const diagram *d, const diagram_link *link)
{
    const diagram_node *from = &d->nodes[link->from];
    const diagram_node *to = &d->nodes[link->to];
    if (from->facts.turn == FERRY_TURN_CHANCE) return MOVE_CHANCE;
    if (from->facts.verdict == FERRY_UNKNOWN || to->facts.verdict == FERRY_UNKNOWN)
        return MOVE_ORDINARY;
    if (link->best) return MOVE_BEST;
    double before = diagram_first_value(from);
    double after = diagram_first_value(to);
    if (sign(before) != sign(after)) return MOVE_MISTAKE;
    if (!is_exact(from) || !is_exact(to)) return MOVE_ORDINARY;
    return before == after ? MOVE_SLOWER : MOVE_MISTAKE;
}

static move_kind judge(const canvas *c, const diagram_link *link)
{
    if (job_is_plain(c->job)) return MOVE_ORDINARY;
    if (c->diagram->game) return judge_game_move(c->diagram, link);
    if (link->on_solution) return MOVE_SOLUTION;
    /* Long ways back cross much of the picture, and would hide the ways forward. */
    const diagram_node *nodes = c->diagram->nodes;
    bool far_back = nodes[link->from].facts.depth > nodes[link->to].facts.depth + 1;
    return far_back && !link->best ? MOVE_SETBACK : MOVE_ORDINARY;
}

static move_kind judge_way(const canvas *c, const arrow_way *way)
{
    move_kind highest = MOVE_MISTAKE;
    for (size_t i = 0; i < way->count; i++) {
        move_kind kind = judge(c, &way->links[i]);
        if (kind > highest) highest = kind;
    }
    return highest;
}

void style_add_odds(markup *out, double odds)
{
    enum { LARGEST_DENOMINATOR = 36 };
    for (int whole = 2; whole <= LARGEST_DENOMINATOR; whole++) {
        double part = round(odds * whole);
        if (part < 1 || part >= whole || fabs(odds - part / whole) > 1e-8) continue;
        markup_format(out, " (%.0f/%d)", part, whole);
        return;
    }
    markup_format(out, " (%.3g%%)", 100 * odds);
}

static void name_way(canvas *c, const arrow_way *way)
{
    markup *names = &c->words;
    for (size_t i = 0; i < way->count && i < MOST_NAMES; i++) {
        const diagram_link *link = &way->links[i];
        if (i) markup_add(names, link[-1].step_count ? "; " : ", ");
        style_path_steps(c, link);
        markup_add(names, link->name);
        if (c->diagram->weighted) markup_format(names, " (%.7g)", link->weight);
    }
    if (way->count > MOST_NAMES) markup_format(names, " and %zu more", way->count - MOST_NAMES);
    if (c->diagram->nodes[way->links->from].facts.turn != FERRY_TURN_CHANCE) return;
    double odds = 0; /* of going this way by any of its moves */
    for (size_t i = 0; i < way->count; i++) odds += way->links[i].weight;
    style_add_odds(names, odds);
}

static void add_way(canvas *c, const arrow_way *way, move_kind kind, const char *pointer)
{
    markup_add(&c->words, pointer);
    name_way(c, way);
    label_font font = {kind == MOVE_SOLUTION ? FONT_BOLD : FONT_TEXT, 11, looks[kind].text,
                       NAME_COLUMNS};
    font = style_path_font(way, font);
    label_add_left_row(c, &font, markup_take(&c->words));
}

static bool same_both_ways(const arrow *a)
{
    if (a->forth.count != a->back.count) return false;
    for (size_t i = 0; i < a->forth.count; i++) {
        const diagram_link *forth = &a->forth.links[i];
        const diagram_link *back = &a->back.links[i];
        if (back->step_count) return false;
        if (strcmp(forth->name, back->name) != 0 || forth->weight != back->weight) return false;
    }
    return true;
}

/* Where the two ways differ, each has a pointer. */
static void add_names(canvas *c, const arrow *a, move_kind forth, move_kind back)
{
    if (!a->forth.count || !a->back.count || same_both_ways(a)) {
        add_way(c, a->forth.count ? &a->forth : &a->back, forth > back ? forth : back, "");
        return;
    }
    add_way(c, &a->forth, forth, a->level ? "→ " : "↓ ");
    add_way(c, &a->back, back, a->level ? "← " : "↑ ");
}

static void paint(Agedge_t *edge, move_kind kind)
{
    if (kind == MOVE_ORDINARY) return;
    graphviz_set(edge, "class", looks[kind].name);
    graphviz_set(edge, "color", looks[kind].line);
    graphviz_set_number(edge, "penwidth", looks[kind].width);
    if (kind == MOVE_MISTAKE) graphviz_set(edge, "style", "dashed");
    if (kind == MOVE_CHANCE) graphviz_set(edge, "style", "dotted");
    if (kind != MOVE_SOLUTION) return;
    graphviz_set(edge, "arrowsize", "0.9"); /* or the thick pen fills a hollow head */
}

/* Two boards show the move between them, so it is named only if there is more to say. */
static bool needs_names(canvas *c, const arrow *a, move_kind forth, move_kind back)
{
    return !style_shows_boards(c) || c->diagram->weighted || job_is_plain(c->job) ||
           forth == MOVE_CHANCE || back == MOVE_CHANCE || style_path_is_on(a);
}

static void add_tooltip(canvas *c, const arrow *a, Agedge_t *edge)
{
    if (a->forth.count) name_way(c, &a->forth);
    if (a->forth.count && a->back.count) markup_add(&c->words, "; back: ");
    if (a->back.count) name_way(c, &a->back);
    label_set_tooltip(c, edge);
}

static void point_both_ways(canvas *c, const arrow *a, Agedge_t *edge, move_kind forth,
                            move_kind back)
{
    if (!c->diagram->game && !needs_names(c, a, forth, back)) {
        const char *along_solution = forth == MOVE_SOLUTION ? "forward" : "back";
        bool solution = forth == MOVE_SOLUTION || back == MOVE_SOLUTION;
        graphviz_set(edge, "dir", solution ? along_solution : "none");
        if (!solution) c->shows |= SHOWS_PLAIN_LINE;
        return;
    }
    graphviz_set(edge, "dir", "both");
    c->shows |= SHOWS_DOUBLE_ARROW;
    if (forth == back) return;
    graphviz_set(edge, forth < back ? "arrowhead" : "arrowtail", "empty");
    c->shows |= SHOWS_HOLLOW_HEAD;
}

void style_arrow(canvas *c, const arrow *a, Agedge_t *edge)
{
    move_kind forth = judge_way(c, &a->forth);
    move_kind back = judge_way(c, &a->back);
    move_kind kind = forth > back ? forth : back;
    if (needs_names(c, a, forth, back))
        add_names(c, a, forth, back);
    else if (kind == MOVE_SOLUTION)
        add_way(c, forth == kind ? &a->forth : &a->back, kind, "");
    if (c->label.length) label_attach(c, edge, 4);
    add_tooltip(c, a, edge);

    if (a->back.count && a->forth.count)
        point_both_ways(c, a, edge, forth, back);
    else if (a->back.count)
        graphviz_set(edge, "dir", "back");
    c->shows |= looks[kind].shows;
    paint(edge, kind);
    if (kind == MOVE_SOLUTION && style_runs_straight(&c->diagram->nodes[a->tail]))
        graphviz_set(edge, "weight", "20");
    style_path_arrow(c, a, edge, kind == MOVE_SOLUTION);
}
