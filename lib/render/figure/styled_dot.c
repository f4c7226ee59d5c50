/* Styled DOT: a node for each box and an edge for each arrow, pinned where the layout put them.
 * What a label cannot hold, such as a board, is drawn in the graph's background. */
#include "escape.h"
#include "layout/routes.h"
#include "paint.h"

#include <inttypes.h>

enum { LONGEST_TOOLTIP = 1000, LONGEST_RUN = 2000 };

static void add_spot(painter *p, const char *before, spot point)
{
    point = paint_spot_upwards(p, point);
    paint_number(&p->out, before, point.x);
    paint_number(&p->out, ",", point.y);
}

static void add_colour(markup *out, const char *name, colour value)
{
    markup_format(out, ", %s=\"#%06" PRIx32, name, value & 0xFFFFFF);
    if (value >> 24) markup_format(out, "%02" PRIx32, 255 - (value >> 24));
    markup_add(out, "\"");
}

/* A table spaces lines of different sizes evenly. Bold is a face rather than <b>, inside which
 * Graphviz would parse the text again. `arrow` is that whose name it is, or NULL. */
static void add_label(markup *out, const text_block *block, double room_above, double room_below,
                      const figure_arrow *arrow)
{
    static const char *const faces[] = {"Arial", "Arial Bold", "Arial Italic", "Courier New Bold"};
    if (!block->first) return;
    markup_add(out, ", label=<<table border=\"0\" cellspacing=\"0\" cellpadding=\"0\">");
    if (room_above > 0) markup_format(out, "<tr><td height=\"%.0f\"></td></tr>", room_above);
    for (const text_line *line = block->first; line; line = line->next) {
        markup_format(
            out, "\n    <tr><td%s><font face=\"%s\" point-size=\"%.0f\" color=\"#%06" PRIx32 "\">",
            arrow ? " align=\"left\"" : "", faces[line->font.face], line->font.size,
            line->font.ink);
        if (arrow && line->pointer) markup_format(out, "%s ", paint_pointer(arrow, line));
        escape_html(out, *line->text ? line->text : " ");
        markup_add(out, "</font></td></tr>");
    }
    if (room_below > 0) markup_format(out, "<tr><td height=\"%.0f\"></td></tr>", room_below);
    markup_add(out, "</table>>");
}

static void end_statement(painter *p, const char *classes, const char *tooltip)
{
    if (classes) markup_format(&p->out, ", class=\"%s\"", classes);
    if (tooltip) {
        markup_add(&p->out, ", tooltip=");
        escape_tooltip(&p->out, text_clean(p->figure->job, tooltip, LONGEST_TOOLTIP));
    }
    markup_add(&p->out, "];\n");
    job_write_string(p->figure->job, markup_take(&p->out));
}

static void begin_node(painter *p, char letter, uint32_t number, const rect *place)
{
    markup_format(&p->out, "  %c%" PRIu32, letter, number);
    add_spot(p, " [pos=\"", place->centre);
    markup_format(&p->out, "\", width=%.3f, height=%.3f", place->width / POINTS_AN_INCH,
                  place->height / POINTS_AN_INCH);
}

static void add_node(painter *p, const figure_box *box)
{
    markup *out = &p->out;
    rect place = box->place;
    if (box->double_outline) place.width -= 8, place.height -= 8; /* Graphviz adds the second */
    begin_node(p, box->letter, box->number, &place);
    if (box->shape == BOX_POINT) markup_add(out, ", shape=circle");
    if (box->double_outline) markup_add(out, ", peripheries=2");
    markup_format(out, ", style=\"%s%s%s\"",
                  box->shape == BOX_CUT_CORNERS ? "diagonals" : "rounded",
                  box->art.first ? "" : ",filled", box->pen.style ? ",dashed" : "");
    add_colour(out, "color", box->pen.line);
    add_colour(out, "fillcolor", box->pen.fill);
    paint_number(out, ", penwidth=", box->pen.width);
    const rect band = figure_losses_band(box);
    add_label(out, &box->text, box->art.first ? box->art.height + 5 : 0, band.height, NULL);
    end_statement(p, box->classes, box->tooltip);
    if (!box->losses.first) return;

    begin_node(p, 'x', box->number, &(rect){band.centre, band.width - 5, band.height - 4});
    markup_add(out, ", style=\"rounded,filled\", penwidth=0");
    add_colour(out, "fillcolor", FILL_RED);
    add_label(out, &box->losses, 0, 0, NULL);
    end_statement(p, "losses", NULL);
}

static void add_edge(painter *p, const figure_arrow *arrow)
{
    static const char *const directions[2][2] = {{"none", "forward"}, {"back", "both"}};
    markup *out = &p->out;
    const figure_box *from = &p->figure->boxes[arrow->from], *to = &p->figure->boxes[arrow->to];
    const route *r = &arrow->route;
    markup_format(out, "  %c%" PRIu32 " -> %c%" PRIu32 " [dir=%s, pos=\"", from->letter,
                  from->number, to->letter, to->number,
                  directions[arrow->tail != HEAD_NONE][arrow->head != HEAD_NONE]);
    if (arrow->tail) add_spot(p, "s,", r->corners[0]);
    if (arrow->head) add_spot(p, arrow->tail ? " e," : "e,", r->corners[r->corner_count - 1]);
    spot points[ROUTE_MOST_POINTS];
    const double head = arrow->strong ? 8 : 7;
    const uint32_t count = route_curves(r, arrow->tail ? head : 0, arrow->head ? head : 0, points);
    for (uint32_t i = 0; i < count; i++)
        add_spot(p, i || arrow->head || arrow->tail ? " " : "", points[i]);
    paint_number(out, "\", arrowsize=", head / 10);
    paint_number(out, ", penwidth=", arrow->pen.width);
    add_colour(out, "color", arrow->pen.line);
    if (arrow->tail == HEAD_SMALL) markup_add(out, ", arrowtail=vee");
    if (arrow->pen.style)
        markup_add(out, arrow->pen.style == LINE_DASHED ? ", style=dashed" : ", style=dotted");
    if (arrow->name_place.width > 0) {
        add_spot(p, ", lp=\"", arrow->name_place.centre);
        markup_add(out, "\"");
        add_label(out, &arrow->name, 0, 0, arrow);
    }
    end_statement(p, arrow->classes, arrow->tooltip);
}

/* In a DOT string only a quotation mark is escaped, and Graphviz's scanner fails on a long run. A
 * backslash is never last, since each operation ends with a space. */
static void add_background(painter *p)
{
    const figure *f = p->figure;
    painter ground = xdot_painter(f);
    artwork sheet = {0};
    artwork_add_rect(f->job, &sheet, pen_fill(COLOUR_NONE), p->page.area, 0);
    paint_artwork(&ground, &sheet, (spot){0, 0});
    paint_artwork(&ground, &f->backdrop, (spot){0, 0});
    for (const figure_box *box = f->boxes; box < f->boxes + f->box_count; box++) {
        if (!box->art.first) continue;
        paint_frame(&ground, box, pen_fill(box->pen.fill));
        paint_artwork(&ground, &box->art, figure_art_origin(box));
    }
    paint_artwork(&ground, &f->overlay, (spot){0, 0});

    markup_add(&p->out, "  _background=\"");
    size_t run = 0, backslashes = 0;
    for (const char *at = markup_take(&ground.out); *at; at++) {
        /* After an odd number of backslashes a quotation mark cannot be written at all. */
        const char *quote = backslashes % 2 ? "'" : "\\\"";
        markup_add_bytes(&p->out, *at == '"' ? quote : at, *at == '"' ? strlen(quote) : 1);
        backslashes = *at == '\\' ? backslashes + 1 : 0;
        if (++run > LONGEST_RUN && *at == ' ') markup_add(&p->out, "\\\n"), run = 0;
    }
    markup_add(&p->out, "\";\n");
}

void styled_dot_write(const figure *f)
{
    painter p = painter_create(f, NULL);
    const page *sheet = &p.page;
    markup_add(&p.out, "digraph states {\n"
                       "  graph [layout=nop2, notranslate=true, outputorder=edgesfirst, pad=0");
    paint_number(&p.out, ", bb=\"0,0,", sheet->area.width);
    paint_number(&p.out, ",", sheet->area.height);
    add_spot(&p, "\", lp=\"",
             (spot){sheet->heading_top.x, sheet->heading_top.y + sheet->heading.height / 2});
    markup_add(&p.out, "\"");
    add_label(&p.out, &sheet->heading, 0, 0, NULL);
    markup_add(&p.out, "];\n  node [shape=box, fixedsize=shape, margin=0, label=\"\"];\n");
    for (uint32_t i = 0; i < f->box_count; i++) add_node(&p, &f->boxes[i]);
    for (uint32_t i = 0; i < f->arrow_count; i++) add_edge(&p, &f->arrows[i]);
    add_background(&p);
    markup_add(&p.out, "}\n");
    job_write_string(f->job, markup_take(&p.out));
}
