/* A Mermaid flowchart. Mermaid lays it out itself, and has no way to draw a board. */
#include "paint.h"

#include <inttypes.h>

/* Mermaid refuses more than these, unless the site that shows it has raised them. */
enum { MOST_ARROWS = 500, MOST_BYTES = 50000 };

/* A label is read as HTML, Markdown, KaTeX and names of icons, so all punctuation that means
 * something in one of those is written as a number, as in #60; */
static void add_text(markup *out, const char *text)
{
    for (const char *at = text; *at; at++) {
        const bool plain =
            !strchr("\"#$%&*:;<>\\_`|~[]{}@", *at) && !(at == text && strchr("+-= ", *at)) &&
            !(*at == '.' && at[1] == ' ' && at > text && strchr("0123456789", at[-1]));
        if (plain)
            markup_add_bytes(out, at, 1);
        else
            markup_format(out, "#%d;", *at);
        /* These two are looked for after numbers are decoded, so a word joiner parts them. */
        if (strncmp(at, "$$", 2) == 0 || strncmp(at, ":fa-", 4) == 0) markup_add(out, "#8288;");
    }
}

/* The lines that have this pointer, and those that they wrap into. */
static void add_lines(markup *out, const text_block *block, text_pointer wanted, bool *first)
{
    text_pointer pointer = POINTS_NOWHERE;
    for (const text_line *line = block->first; line; line = line->next) {
        if (line->pointer) pointer = line->pointer;
        if (pointer != wanted) continue;
        if (!*first) markup_add(out, "<br/>");
        add_text(out, *line->text ? line->text : " ");
        *first = false;
    }
}

static void add_box(markup *out, const figure_box *box)
{
    const char *open = box->shape == BOX_POINT         ? "(("
                       : box->shape == BOX_CUT_CORNERS ? "{{"
                       : box->double_outline           ? "[["
                                                       : "(";
    const char *close = *open == '{' ? "}}" : *open == '[' ? "]]" : open[1] ? "))" : ")";
    bool first = true;
    markup_format(out, "  %c%" PRIu32 "%s\"", box->letter, box->number, open);
    add_lines(out, &box->text, POINTS_NOWHERE, &first);
    if (box->losses.first) {
        markup_add(out, "<br/><i>✗ ");
        first = true;
        add_lines(out, &box->losses, POINTS_NOWHERE, &first);
        markup_add(out, "</i>");
    }
    markup_format(out, "%s\"%s\n", first ? "#32;" : "", close);
    markup_format(out,
                  "  style %c%" PRIu32 " fill:#%06" PRIx32 ",stroke:#%06" PRIx32 ",color:#%06x",
                  box->letter, box->number, box->pen.fill, box->pen.line, INK_TEXT);
    paint_number(out, ",stroke-width:", box->pen.width);
    markup_add(out, box->pen.style ? "px,stroke-dasharray:5 3\n" : "px\n");
}

static void add_link(markup *out, const figure *f, const figure_arrow *arrow, text_pointer way,
                     uint32_t number)
{
    const bool back = way == POINTS_BACK;
    const figure_box *from = &f->boxes[back ? arrow->to : arrow->from];
    const figure_box *to = &f->boxes[back ? arrow->from : arrow->to];
    const bool both = arrow->both_ways && way == POINTS_NOWHERE;
    const pen with = back && arrow->tail == HEAD_SMALL ? (pen){INK_LINE, .width = 1} : arrow->pen;
    markup_format(out, "  %c%" PRIu32 " %s%s", from->letter, from->number, both ? "<" : "",
                  with.style ? "-.->" : "-->");
    bool first = true;
    if (arrow->name.first) {
        markup_add(out, "|\"");
        add_lines(out, &arrow->name, way, &first);
        markup_add(out, "\"|");
    }
    markup_format(out, " %c%" PRIu32 "\n", to->letter, to->number);
    if (with.line == INK_LINE) return;
    markup_format(out, "  linkStyle %" PRIu32 " stroke:#%06" PRIx32, number, with.line);
    paint_number(out, ",stroke-width:", with.width);
    markup_add(out, "px\n");
}

/* The heading is a box of its own. A title in the front matter would be read as YAML too. */
static void add_heading(markup *out, const figure *f)
{
    const text_block heading = figure_heading(f, 0, 0);
    if (!heading.first) return;
    markup_add(out, "  caption[\"");
    for (const text_line *line = heading.first; line; line = line->next) {
        const bool title = line->font.face == FACE_BOLD;
        markup_add(out, title ? "<b>" : "");
        add_text(out, line->text);
        markup_format(out, "%s%s", title ? "</b>" : "", line->next ? "<br/>" : "");
    }
    markup_add(out, "\"]\n  style caption fill:none,stroke:none\n");
}

void mermaid_write(const figure *f)
{
    static const char *const directions[] = {"TD", "TD", "LR", "BT", "RL"};
    const text_block *name = NULL;
    markup out = {.job = f->job};
    markup_format(&out, "flowchart %s\n", directions[f->job->options.direction]);
    for (uint32_t i = 0; i < f->box_count && out.length <= MOST_BYTES; i++)
        add_box(&out, &f->boxes[i]);
    uint32_t links = 0;
    for (uint32_t i = 0; i < f->arrow_count && links <= MOST_ARROWS; i++) {
        name = &f->arrows[i].name;
        const bool split = name->first && name->first->pointer;
        add_link(&out, f, &f->arrows[i], split ? POINTS_FORWARD : POINTS_NOWHERE, links++);
        if (split) add_link(&out, f, &f->arrows[i], POINTS_BACK, links++);
    }
    add_heading(&out, f);
    if (links > MOST_ARROWS || out.length > MOST_BYTES)
        job_fail(f->job, FERRY_PAST_LIMIT,
                 "the diagram is too large for Mermaid, which holds %d arrows and %d characters",
                 MOST_ARROWS, MOST_BYTES);
    job_write_string(f->job, markup_take(&out));
}
