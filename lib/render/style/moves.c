/* An arrow names its moves, and its line tells how good the best of them is. */
#include "style.h"

#include <inttypes.h>

enum { MOST_NAMES = 4, MOST_STEPS = 4, LARGEST_DENOMINATOR = 36 };

#define NAME_SIZE 12.0
#define NAME_WRAP 13.0

/* In rising order: an arrow looks like the highest of its moves. */
typedef enum {
    MOVE_MISTAKE,
    MOVE_SLOWER,
    MOVE_SETBACK,
    MOVE_ORDINARY,
    MOVE_CHANCE,
    MOVE_BEST,
    MOVE_BEST_LINE,
    MOVE_SOLUTION
} move_kind;

static const struct look {
    const char *classes;
    pen pen;
    colour text;
    unsigned shows;
} LOOKS[] = {
    [MOVE_MISTAKE] = {"mistake", {INK_LINE, COLOUR_NONE, 1, LINE_DASHED}, INK_NOTE, SHOWS_MISTAKE},
    [MOVE_SLOWER] = {"slower", {INK_LINE, COLOUR_NONE, 1, LINE_SOLID}, INK_NOTE, SHOWS_SLOWER_MOVE},
    [MOVE_SETBACK] = {"setback", {INK_GRID, COLOUR_NONE, 0.8, LINE_SOLID}, INK_NOTE, SHOWS_SETBACK},
    [MOVE_ORDINARY] = {NULL, {INK_LINE, COLOUR_NONE, 1, LINE_SOLID}, INK_TEXT, 0},
    [MOVE_CHANCE] = {"chance", {INK_NOTE, COLOUR_NONE, 1.3, LINE_DOTTED}, INK_TEXT, SHOWS_CHANCE},
    [MOVE_BEST] = {"best", {INK_NOTE, COLOUR_NONE, 1.5, LINE_SOLID}, INK_TEXT, SHOWS_BEST_MOVE},
    [MOVE_BEST_LINE] = {"best solution",
                        {INK_TEXT, COLOUR_NONE, 3.2, LINE_SOLID},
                        INK_TEXT,
                        SHOWS_SOLUTION},
    [MOVE_SOLUTION] = {"solution",
                       {INK_BLUE, COLOUR_NONE, 2.6, LINE_SOLID},
                       INK_BLUE,
                       SHOWS_SOLUTION},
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
static move_kind judge_game_move(const picture *p, const diagram_link *link)
{
    const diagram_node *from = &p->diagram->nodes[link->from], *to = &p->diagram->nodes[link->to];
    if (from->facts.turn == FERRY_TURN_CHANCE) return MOVE_CHANCE;
    if (link->on_solution) return MOVE_BEST_LINE;
    if (from->facts.verdict == FERRY_UNKNOWN || to->facts.verdict == FERRY_UNKNOWN)
        return MOVE_ORDINARY;
    if (link->best) return MOVE_BEST;
    if (style_is_impartial(p)) return MOVE_ORDINARY;
    const double before = diagram_first_value(from), after = diagram_first_value(to);
    if (sign(before) != sign(after)) return MOVE_MISTAKE;
    if (!is_exact(from) || !is_exact(to)) return MOVE_ORDINARY;
    return before == after ? MOVE_SLOWER : MOVE_MISTAKE;
}

static move_kind judge(const picture *p, const diagram_link *link)
{
    if (job_is_plain(p->job)) return MOVE_ORDINARY;
    if (p->diagram->game) return judge_game_move(p, link);
    if (link->on_solution) return MOVE_SOLUTION;
    /* Long ways back cross much of the picture, and would hide the ways forward. */
    const diagram_node *nodes = p->diagram->nodes;
    const bool far_back = nodes[link->from].facts.depth > nodes[link->to].facts.depth + 1;
    return far_back && !link->best && style_has_results(p) && !p->hopeless ? MOVE_SETBACK
                                                                           : MOVE_ORDINARY;
}

static move_kind judge_way(const picture *p, const arrow_way *way)
{
    move_kind highest = MOVE_MISTAKE;
    for (size_t i = 0; i < way->count; i++) highest = MAX(highest, judge(p, &way->links[i]));
    return highest;
}

/* ---- Names ---- */

/* A fraction, if there is a simple one. */
static void add_odds(markup *out, double odds)
{
    for (int whole = 2; whole <= LARGEST_DENOMINATOR; whole++) {
        const double part = round(odds * whole);
        if (part < 1 || part >= whole || fabs(odds - part / whole) > 1e-8) continue;
        markup_format(out, "%.0f/%d", part, whole);
        return;
    }
    markup_format(out, "%.3g%%", 100 * odds);
}

/* A road is named after where it leads or which way it runs, and its arrow shows that. */
static bool has_own_name(const picture *p, const diagram_link *link)
{
    const diagram_node *from = &p->diagram->nodes[link->from], *to = &p->diagram->nodes[link->to];
    if (p->on_a_map && p->diagram->weighted) return link->on_solution;
    if (p->boards || (from != to && strcmp(from->label, to->label) == 0)) return true;
    return strcmp(link->name, to->text) != 0 && strcmp(link->name, to->label) != 0;
}

static void add_amount(picture *p, markup *out, const diagram_link *link, double amount, bool named)
{
    markup_add(out, named ? " (" : "");
    if (p->diagram->nodes[link->from].facts.turn == FERRY_TURN_CHANCE) {
        add_odds(out, amount);
    } else {
        markup_add(out, say_number(p->job, amount));
        p->shows |= named ? SHOWS_BRACKETS : SHOWS_BARE_COSTS;
    }
    markup_add(out, named ? ")" : "");
}

const char *style_move_name(picture *p, const diagram_link *link)
{
    if (!p->diagram->weighted && p->diagram->nodes[link->from].facts.turn != FERRY_TURN_CHANCE)
        return link->name;
    markup name = {.job = p->job};
    markup_add(&name, link->name);
    add_amount(p, &name, link, link->weight, true);
    return markup_take(&name);
}

/* When the player made the move. */
static void add_steps(markup *names, const diagram_link *link)
{
    for (uint32_t k = 0; k < link->step_count && k < MOST_STEPS; k++)
        markup_format(names, "%s#%" PRIu32, k ? ", " : "", link->steps[k]);
    if (link->step_count > MOST_STEPS) markup_add(names, "…");
}

static const char *name_way(picture *p, const arrow_way *way, bool in_full)
{
    markup names = {.job = p->job};
    for (size_t i = 0; i < way->count && i < MOST_NAMES; i++) {
        const diagram_link *link = &way->links[i];
        const bool named = in_full || way->count > 1 || has_own_name(p, link);
        if (i) markup_add(&names, link[-1].step_count ? "; " : ", ");
        add_steps(&names, link);
        if (link->step_count && (named || p->diagram->weighted)) markup_add(&names, ": ");
        if (named) markup_add(&names, link->name);
        if (p->diagram->weighted) add_amount(p, &names, link, link->weight, named);
    }
    if (way->count > MOST_NAMES)
        markup_add(&names,
                   say(p->job, " and {1} more", say_count(p->job, way->count - MOST_NAMES)));
    if (p->diagram->nodes[way->links->from].facts.turn == FERRY_TURN_CHANCE) {
        double odds = 0; /* of going this way by any of its moves */
        for (size_t i = 0; i < way->count; i++) odds += way->links[i].weight;
        if (odds < 1 - 1e-9) add_amount(p, &names, way->links, odds, names.length > 0);
    }
    return markup_take(&names);
}

static void add_name(picture *p, figure_arrow *line, const arrow_way *way, const char *name,
                     text_pointer pointer)
{
    const move_kind kind = judge_way(p, way);
    font face = {kind >= MOVE_BEST_LINE ? FACE_BOLD : FACE_REGULAR, LOOKS[kind].text, NAME_SIZE,
                 NAME_WRAP};
    if (arrows_is_played(way)) face.face = FACE_BOLD, face.ink = INK_PLAYER;
    if (*name) text_block_add_pointing(p->job, &line->name, &face, name, pointer);
}

/* The way back needs no name if it is the same move, or the same road on a map. */
static bool is_its_own_reverse(const picture *p, const arrow *a)
{
    const diagram_link *forth = a->forth.links, *back = a->back.links;
    return a->back.count == 1 && a->forth.count == 1 && !arrows_is_played(&a->back) &&
           forth->weight == back->weight && (p->on_a_map || strcmp(forth->name, back->name) == 0);
}

/* Two boards show the move between them, so there it is named only if there is more to say. Where
 * the two ways differ, each has a pointer. */
static void add_names(picture *p, const arrow *a, figure_arrow *line)
{
    const bool has_figures = p->diagram->weighted || judge_way(p, &a->forth) == MOVE_CHANCE;
    const bool has_more_to_say = has_figures || a->head == a->tail || job_is_plain(p->job);
    if ((p->boards || p->on_a_map) && !has_more_to_say && !line->strong) return;
    line->name_is_optional = !line->strong && !has_figures && a->head != a->tail;
    const char *forth = name_way(p, &a->forth, false);
    const bool names_back = a->back.count &&
                            (!p->boards || has_more_to_say || arrows_is_played(&a->back)) &&
                            !is_its_own_reverse(p, a);
    const char *back = names_back ? name_way(p, &a->back, false) : forth;
    const bool same = strcmp(forth, back) == 0;
    add_name(p, line, &a->forth, forth, same ? POINTS_NOWHERE : POINTS_FORWARD);
    if (!same) add_name(p, line, &a->back, back, POINTS_BACK);
}

/* ---- Lines ---- */

void style_describe_arrow(picture *p, const arrow *a, figure_arrow *line)
{
    const move_kind kind = MAX(judge_way(p, &a->forth), judge_way(p, &a->back));
    line->classes = LOOKS[kind].classes;
    if (arrows_is_played(&a->forth) || arrows_is_played(&a->back)) {
        markup classes = {.job = p->job};
        markup_format(&classes, "%s%splayed", line->classes ? line->classes : "",
                      line->classes ? " " : "");
        line->classes = markup_take(&classes);
    }
    if (!style_has_tooltips(p)) return;
    const unsigned shown = p->shows;
    line->tooltip = name_way(p, &a->forth, true);
    if (a->back.count)
        line->tooltip = say(p->job, "{1}; back: {2}", line->tooltip, name_way(p, &a->back, true));
    p->shows = shown;
}

/* `a` runs the way that matters more. */
static void add_line(picture *p, const arrow *a)
{
    const move_kind kind = MAX(judge_way(p, &a->forth), judge_way(p, &a->back));
    const bool played = arrows_is_played(&a->forth);
    figure_arrow *line =
        figure_add_arrow(&p->figure, p->states[a->tail].box, p->states[a->head].box);
    line->pen = LOOKS[kind].pen;
    line->strong = played || kind >= MOVE_BEST_LINE;
    line->both_ways = a->back.count;
    if (a->back.count)
        line->tail = line->strong && !arrows_is_played(&a->back) ? HEAD_SMALL : HEAD_FULL;
    if (played) {
        if (kind >= MOVE_BEST_LINE) line->halo = FILL_FIRST;
        line->pen = pen_solid(INK_PLAYER, COLOUR_NONE, 2.6);
    }
    p->shows |= LOOKS[kind].shows | (a->back.count ? SHOWS_DOUBLE_ARROW : 0);
    style_describe_arrow(p, a, line);
    add_names(p, a, line);
}

void style_add_arrow(picture *p, const arrow *a)
{
    const arrow reverse = {a->head, a->tail, a->back, a->forth, false};
    const move_kind forth = judge_way(p, &a->forth), back = judge_way(p, &a->back);
    if (a->back.count && p->diagram->game && forth != back) { /* one line cannot say both */
        add_line(p, &(arrow){a->tail, a->head, .forth = a->forth});
        add_line(p, &(arrow){a->head, a->tail, .forth = a->back});
    } else if (arrows_is_played(&a->forth)) {
        add_line(p, a);
    } else {
        add_line(p, arrows_is_played(&a->back) || back == MOVE_SOLUTION ? &reverse : a);
    }
}
