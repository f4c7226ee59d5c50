/* The player's path, laid over what is already styled. Its numbers tell it apart without colour. */
#include "style.h"

#include <inttypes.h>

enum { MOST_STEPS_LISTED = 4 };

static const label_font step_font = {FONT_BOLD, 11, INK_PLAYER, 32};

static bool is_played(const arrow_way *way)
{
    for (size_t i = 0; i < way->count; i++)
        if (way->links[i].step_count) return true;
    return false;
}

bool style_path_is_on(const arrow *a)
{
    return is_played(&a->forth) || is_played(&a->back);
}

static void add_class(canvas *c, void *object, const char *name)
{
    const char *others = graphviz_get(object, "class");
    if (others && *others) markup_format(&c->words, "%s ", others);
    markup_add(&c->words, name);
    graphviz_set(object, "class", markup_take(&c->words));
}

void style_path_state(canvas *c, uint32_t id, Agnode_t *shape)
{
    if (!c->diagram->nodes[id].played) return;
    add_class(c, shape, "played");
    graphviz_set(shape, "color", INK_PLAYER);
    graphviz_set(shape, "penwidth", c->diagram->nodes[id].player_is_here ? "3.5" : "2");
}

void style_path_note(canvas *c, uint32_t id)
{
    if (c->diagram->nodes[id].player_is_here) label_add_row(c, &step_font, "now here");
}

void style_path_steps(canvas *c, const diagram_link *link)
{
    for (uint32_t i = 0; i < link->step_count && i < MOST_STEPS_LISTED; i++)
        markup_format(&c->words, "%s#%" PRIu32, i ? ", " : "", link->steps[i]);
    if (link->step_count)
        markup_add(&c->words, link->step_count > MOST_STEPS_LISTED ? "…: " : ": ");
}

label_font style_path_font(const arrow_way *way, label_font otherwise)
{
    return is_played(way) ? step_font : otherwise;
}

/* Where the path follows the solution, the two lines run side by side. */
void style_path_arrow(canvas *c, const arrow *a, Agedge_t *edge, bool on_solution)
{
    if (!style_path_is_on(a)) return;
    add_class(c, edge, "played");
    graphviz_set(edge, "color", on_solution ? INK_PLAYER ":" INK_BLUE : INK_PLAYER);
    graphviz_set(edge, "penwidth", on_solution ? "2" : "2.6");
    graphviz_set(edge, "arrowsize", "0.9");
    if (!a->forth.count || !a->back.count) return;
    graphviz_set(edge, "arrowhead", is_played(&a->forth) ? "normal" : "empty");
    graphviz_set(edge, "arrowtail", is_played(&a->back) ? "normal" : "empty");
}
