/* Moves that are listed rather than drawn: losing ones in a box beside their state, and those whose
 * arrows would make a tangle at the foot of the state itself. */
#include "style.h"

#include <inttypes.h>

enum {
    MOST_LINES = 4,
    MOST_NAMES = 12,
    NAMES_COLUMNS = 20,
    LONGEST_TARGET = 12, /* bytes of a label that can follow a move's name */
    MOST_NAMES_IN_A_TANGLE = 4,
    MOST_FAINT_ARROWS = 200
};

static const label_font loss_font = {FONT_TEXT, 10, INK_RED, 40};
static const label_font undrawn_font = {FONT_ITALIC, 10, INK_NOTE, 40};

typedef struct move_list {
    const diagram_link *first[MOST_NAMES];
    uint32_t count;
} move_list;

static void append(move_list *list, const diagram_link *link)
{
    if (list->count < MOST_NAMES) list->first[list->count] = link;
    list->count++;
}

static bool has_room_for_targets(canvas *c, const move_list *list)
{
    if (list->count > MOST_LINES || style_shows_boards(c)) return false;
    for (uint32_t i = 0; i < list->count; i++) {
        const char *label = c->diagram->nodes[list->first[i]->to].label;
        if (strlen(label) > LONGEST_TARGET || strchr(label, '\n')) return false;
    }
    return true;
}

static void add_name(canvas *c, const diagram_link *link)
{
    markup_add(&c->words, link->name);
    if (c->diagram->weighted) markup_format(&c->words, " (%.7g)", link->weight);
    if (c->diagram->nodes[link->from].facts.turn == FERRY_TURN_CHANCE)
        style_add_odds(&c->words, link->weight);
}

static void add_lines(canvas *c, const move_list *list, const label_font *font)
{
    for (uint32_t i = 0; i < list->count; i++) {
        add_name(c, list->first[i]);
        markup_format(&c->words, " → %s", c->diagram->nodes[list->first[i]->to].label);
        label_add_left_row(c, font, markup_take(&c->words));
    }
}

/* Lines break between names, since a name may have spaces of its own. */
static void add_names(canvas *c, const move_list *list, const label_font *font)
{
    for (uint32_t i = 0; i < list->count && i < MOST_NAMES; i++) {
        if (i) markup_add(&c->words, ",");
        if (i && c->words.length + strlen(list->first[i]->name) >= NAMES_COLUMNS)
            label_add_row(c, font, markup_take(&c->words));
        if (c->words.length) markup_add(&c->words, " ");
        add_name(c, list->first[i]);
    }
    if (list->count > MOST_NAMES)
        markup_format(&c->words, " and %" PRIu32 " more", list->count - MOST_NAMES);
    label_add_row(c, font, markup_take(&c->words));
}

void style_losses(canvas *c, uint32_t id, Agnode_t *shape)
{
    const diagram_node *node = &c->diagram->nodes[id];
    move_list losses = {0};
    for (const diagram_link *link = node->links; link < node->links + node->link_count; link++)
        if (arrows_is_folded(c->job, c->diagram, link->to)) append(&losses, link);
    if (losses.count == 0) return;
    if (has_room_for_targets(c, &losses))
        add_lines(c, &losses, &loss_font);
    else
        add_names(c, &losses, &loss_font);

    c->shows |= SHOWS_LOSSES;
    Agnode_t *box = graphviz_node(c->graph, 'x', id);
    label_attach(c, box, 1);
    graphviz_set(box, "fillcolor", FILL_RED);
    graphviz_set(box, "color", INK_PALE_RED);
    graphviz_set(box, "class", "losses");
    graphviz_set(box, "height", "0.25");
    graphviz_set(box, "width", "0.4");

    Agedge_t *edge = agedge(c->graph, shape, box, NULL, 1);
    graphviz_set(edge, "class", "losses");
    graphviz_set(edge, "color", INK_PALE_RED);
    graphviz_set(edge, "style", "dashed");
    graphviz_set(edge, "minlen", "0");
}

/* Returns the length of the longest list that this adds to. */
static uint32_t append_way(move_list *lists, const arrow_way *way)
{
    for (size_t i = 0; i < way->count; i++) append(&lists[way->links->from], &way->links[i]);
    return way->count ? lists[way->links->from].count : 0;
}

void style_choose_minor(canvas *c, const layout *plan)
{
    move_list *lists =
        plan->minor_count ? job_allocate(c->job, c->diagram->node_count, sizeof *lists) : NULL;
    if (!lists) return;
    bool short_lists = !style_shows_boards(c);
    for (const arrow *a = plan->arrows.items; a < plan->arrows.items + plan->arrows.count; a++) {
        if (!a->minor) continue;
        short_lists &= append_way(lists, &a->forth) <= MOST_NAMES_IN_A_TANGLE;
        short_lists &= append_way(lists, &a->back) <= MOST_NAMES_IN_A_TANGLE;
    }
    static const char *const fates[] = {
        [MINOR_FAINT] = "Faint and unnamed",
        [MINOR_LISTED] = "In italics, with no arrows",
        [MINOR_COUNTED] = "Counted in their states, with no arrows",
    };
    c->minor = plan->engine == FERRY_ENGINE_RANKS || short_lists ? MINOR_LISTED
               : plan->minor_count <= MOST_FAINT_ARROWS          ? MINOR_FAINT
                                                                 : MINOR_COUNTED;
    c->minor_moves = lists;
    layout_explain_minor(plan, fates[c->minor], &c->notes);
}

void style_list_minor(canvas *c, uint32_t id)
{
    if (c->minor == MINOR_FAINT || c->minor_moves[id].count == 0) return;
    const move_list *list = &c->minor_moves[id];
    if (c->minor == MINOR_COUNTED) {
        markup_count(&c->words, list->count, "other move");
        label_add_row(c, &undrawn_font, markup_take(&c->words));
    } else if (has_room_for_targets(c, list)) {
        add_lines(c, list, &undrawn_font);
    } else {
        markup_add(&c->words, "also");
        add_names(c, list, &undrawn_font);
    }
}
