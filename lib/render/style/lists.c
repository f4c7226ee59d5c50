/* Moves that are listed in their states rather than drawn: losing ones, and those whose arrows
 * would make a tangle. */
#include "style.h"

enum { MOST_LINES = 4, MOST_NAMES = 12, LONGEST_TARGET = 12 /* bytes */ };

#define NAMES_WIDTH 105.0

static const font LOSING = {FACE_REGULAR, INK_RED, 11, 22};
static const font UNDRAWN = {FACE_ITALIC, INK_NOTE, 11, 22};

typedef struct move_list {
    const diagram_link *first[MOST_NAMES];
    uint32_t count;
} move_list;

static void append(move_list *list, const diagram_link *link)
{
    if (list->count < MOST_NAMES) list->first[list->count] = link;
    list->count++;
}

static bool has_room_for_targets(const picture *p, const move_list *list)
{
    if (list->count > MOST_LINES || p->boards) return false;
    for (uint32_t i = 0; i < list->count; i++) {
        const char *label = p->diagram->nodes[list->first[i]->to].label;
        if (strlen(label) > LONGEST_TARGET || strchr(label, '\n')) return false;
    }
    return true;
}

static void add_lines(picture *p, text_block *block, const font *face, const move_list *list)
{
    markup line = {.job = p->job};
    for (uint32_t i = 0; i < list->count; i++) {
        const char *name = style_move_name(p, list->first[i]);
        const char *target = p->diagram->nodes[list->first[i]->to].label;
        markup_format(&line, "%s → %s", strcmp(name, target) ? name : "", target);
        text_block_add(p->job, block, face, markup_take(&line));
    }
}

/* Lines break between names, since a name may have spaces of its own. */
static const char *join_names(picture *p, const font *face, const move_list *list)
{
    markup names = {.job = p->job};
    double width = 0;
    for (uint32_t i = 0; i < list->count && i < MOST_NAMES; i++) {
        const char *name = style_move_name(p, list->first[i]);
        const bool breaks = i && width + text_width(face, name) > NAMES_WIDTH;
        markup_format(&names, "%s%s", !i ? "" : breaks ? ",\n" : ", ", name);
        width = (breaks ? 0 : width) + text_width(face, name) + face->size / 2;
    }
    if (list->count > MOST_NAMES)
        markup_add(&names,
                   say(p->job, " and {1} more", say_count(p->job, list->count - MOST_NAMES)));
    return markup_take(&names);
}

static void list_losses(picture *p, const diagram_node *node, figure_box *box)
{
    move_list losses = {0};
    for (const diagram_link *link = node->links; link < node->links + node->link_count; link++)
        if (arrows_is_folded(p->job, p->diagram, link->to)) append(&losses, link);
    if (losses.count == 0) return;
    p->shows |= SHOWS_LOSSES;
    if (has_room_for_targets(p, &losses))
        add_lines(p, &box->losses, &LOSING, &losses);
    else
        text_block_add(p->job, &box->losses, &LOSING, join_names(p, &LOSING, &losses));
}

void style_list_moves(picture *p)
{
    render_job *job = p->job;
    const diagram *d = p->diagram;
    move_list *undrawn = job_allocate(job, d->node_count, sizeof *undrawn);
    if (!undrawn) return;
    for (const arrow *a = p->arrows.items; a < p->arrows.items + p->arrows.count; a++) {
        for (size_t i = 0; a->listed && i < a->forth.count; i++)
            append(&undrawn[a->tail], &a->forth.links[i]);
        for (size_t i = 0; a->listed && i < a->back.count; i++)
            append(&undrawn[a->head], &a->back.links[i]);
    }
    /* Lists are short in every state, or else every state only counts its own. */
    bool counts = false;
    for (uint32_t id = 0; id < d->node_count; id++) counts |= undrawn[id].count > MOST_LINES;
    for (uint32_t id = 0; id < d->node_count; id++) {
        if (arrows_is_folded(job, d, id)) continue;
        figure_box *box = &p->figure.boxes[p->states[id].box];
        const move_list *list = &undrawn[id];
        list_losses(p, &d->nodes[id], box);
        if (list->count == 0) continue;
        if (counts)
            text_block_add(job, &box->text, &UNDRAWN,
                           say(job, "{1} other move{s}", say_count(job, list->count)));
        else if (has_room_for_targets(p, list))
            add_lines(p, &box->text, &UNDRAWN, list);
        else
            text_block_add(job, &box->text, &UNDRAWN,
                           say(job, "also {1}", join_names(p, &UNDRAWN, list)));
    }
}
