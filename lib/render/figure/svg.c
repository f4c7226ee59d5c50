/* SVG, grouped as Graphviz groups it, so that the same style sheets and scripts work. */
#include "paint.h"

#include <inttypes.h>

enum { LONGEST_TOOLTIP = 1000 };

static void add_text(markup *out, const char *text)
{
    static const char special[] = "&<>\"\n";
    static const char *const entities[] = {"&amp;", "&lt;", "&gt;", "&quot;", "&#10;"};
    while (*text) {
        const size_t plain = strcspn(text, special);
        markup_add_bytes(out, text, plain);
        text += plain;
        if (*text) markup_add(out, entities[strchr(special, *text++) - special]);
    }
}

static void add_colour(markup *out, const char *name, colour value)
{
    if (value == COLOUR_NONE) {
        markup_format(out, " %s=\"none\"", name);
        return;
    }
    markup_format(out, " %s=\"#%06" PRIx32 "\"", name, value & 0xFFFFFF);
    if (value >> 24) markup_format(out, " %s-opacity=\"%.2f\"", name, 1 - (value >> 24) / 255.0);
}

static void add_pen(markup *out, const pen *with)
{
    add_colour(out, "fill", with->fill);
    add_colour(out, "stroke", with->line);
    if (with->line == COLOUR_NONE) return;
    if (with->style)
        markup_format(out, " stroke-dasharray=\"%s\"",
                      with->style == LINE_DASHED ? "5,3" : "1.5,3");
    paint_number(out, " stroke-width=\"", with->width);
    markup_add(out, "\"");
}

static void add_spot(markup *out, const char *before_x, const char *before_y, spot point)
{
    paint_number(out, before_x, point.x);
    paint_number(out, before_y, point.y);
}

static void draw_text(painter *p, const mark *m)
{
    const font *face = &m->line->font;
    add_spot(&p->out, "<text text-anchor=\"middle\" x=\"", "\" y=\"", paint_spot(p, m->points[0]));
    markup_format(&p->out, "\" font-family=\"%s\"",
                  face->face == FACE_MONOSPACE ? "Courier New,Courier,monospace"
                                               : "Helvetica,Arial,sans-serif");
    if (face->face == FACE_ITALIC) markup_add(&p->out, " font-style=\"italic\"");
    if (face->face == FACE_BOLD || face->face == FACE_MONOSPACE)
        markup_add(&p->out, " font-weight=\"bold\"");
    if (face->face == FACE_MONOSPACE) markup_add(&p->out, " xml:space=\"preserve\"");
    paint_number(&p->out, " font-size=\"", face->size);
    markup_add(&p->out, "\"");
    add_colour(&p->out, "fill", face->ink);
    markup_add(&p->out, ">");
    add_text(&p->out, m->line->text);
    markup_add(&p->out, "</text>\n");
}

static void draw(painter *p, const mark *m)
{
    markup *out = &p->out;
    if (m->kind == MARK_TEXT) {
        draw_text(p, m);
        return;
    }
    markup_add(out, m->kind == MARK_ELLIPSE  ? "<ellipse"
                    : m->kind == MARK_CURVES ? "<path"
                                             : "<polygon");
    add_pen(out, &m->pen);
    if (m->kind == MARK_ELLIPSE) {
        add_spot(out, " cx=\"", "\" cy=\"", paint_spot(p, m->points[0]));
        add_spot(out, "\" rx=\"", "\" ry=\"", m->points[1]);
    } else {
        const bool curves = m->kind == MARK_CURVES;
        markup_add(out, curves ? " d=\"M" : " points=\"");
        for (uint32_t i = 0; i < m->count; i++)
            add_spot(out,
                     i == 0             ? ""
                     : curves && i == 1 ? "C"
                                        : " ",
                     ",", paint_spot(p, m->points[i]));
    }
    markup_add(out, "\"/>\n");
}

static const char *tooltip_of(const group *g)
{
    const char *text = g->box ? g->box->tooltip : g->arrow ? g->arrow->tooltip : NULL;
    return text && *text ? text : NULL;
}

static void open_group(painter *p, const group *g)
{
    const figure *f = p->figure;
    const char *classes = g->classes ? g->classes : "", *space = g->classes ? " " : "";
    if (g->box) {
        markup_format(&p->out,
                      "<g id=\"node%td\" class=\"node%s%s\">\n<title>%c%" PRIu32 "</title>\n",
                      g->box - f->boxes + 1, space, classes, g->box->letter, g->box->number);
    } else if (g->arrow) {
        const figure_box *from = &f->boxes[g->arrow->from], *to = &f->boxes[g->arrow->to];
        markup_format(&p->out,
                      "<g id=\"edge%td\" class=\"edge%s%s\">\n<title>%c%" PRIu32
                      "&#45;&gt;%c%" PRIu32 "</title>\n",
                      g->arrow - f->arrows + 1, space, classes, from->letter, from->number,
                      to->letter, to->number);
    } else {
        markup_format(&p->out, "<g class=\"%s\">\n", classes);
    }
    if (!tooltip_of(g)) return;
    markup_add(&p->out, "<a xlink:title=\"");
    add_text(&p->out, text_clean(f->job, tooltip_of(g), LONGEST_TOOLTIP));
    markup_add(&p->out, "\">\n");
}

static void close_group(painter *p, const group *g)
{
    markup_add(&p->out, tooltip_of(g) ? "</a>\n</g>\n" : "</g>\n");
    job_write_string(p->figure->job, markup_take(&p->out));
}

void svg_write(const figure *f)
{
    painter p = painter_create(f, draw);
    p.open = open_group;
    p.close = close_group;
    const spot size = {p.page.area.width, p.page.area.height};
    const double scale = p.page.zoom > 0
                             ? p.page.zoom * POINTS_A_PIXEL
                             : MIN(1, PAGE_LONGEST_SIDE * POINTS_A_PIXEL / MAX(size.x, size.y));
    markup_add(&p.out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    add_spot(&p.out, "<svg width=\"", "pt\" height=\"", (spot){scale * size.x, scale * size.y});
    add_spot(&p.out, "pt\" viewBox=\"0 0 ", " ", size);
    markup_add(&p.out, "\" xmlns=\"http://www.w3.org/2000/svg\""
                       " xmlns:xlink=\"http://www.w3.org/1999/xlink\">\n"
                       "<g id=\"graph0\" class=\"graph\">\n");
    add_spot(&p.out, "<rect fill=\"white\" width=\"", "\" height=\"", size);
    markup_add(&p.out, "\"/>\n");
    paint_figure(&p);
    markup_add(&p.out, "</g>\n</svg>\n");
    job_write_string(f->job, markup_take(&p.out));
}
