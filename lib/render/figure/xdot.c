/* PNG and PDF. Graphviz draws them, as an empty graph whose background is the whole figure in its
 * xdot language: https://graphviz.org/docs/outputs/canon/#xdot */
#include "fonts.h"
#include "graphviz.h"
#include "paint.h"

#include <inttypes.h>

#define USUAL_DPI 120.0
#define LEAST_DPI 66.0 /* at which notes can still be read */
#define USUAL_WIDTH 2400.0
#define USUAL_PIXELS 4e6

static void add_string(markup *out, const char *operation, const char *text)
{
    markup_format(out, "%s %zu -%s ", operation, strlen(text), text);
}

static void add_colour(markup *out, char operation, colour value)
{
    markup_format(out, "%c 9 -#%06" PRIx32 "%02" PRIx32 " ", operation, value & 0xFFFFFF,
                  255 - (value >> 24));
}

static void add_spot(markup *out, spot point)
{
    paint_number(out, " ", point.x);
    paint_number(out, " ", point.y);
}

static void draw_text(painter *p, const mark *m)
{
    static const char *const faces[] = {[FACE_REGULAR] = "Arial",
                                        [FACE_BOLD] = "Arial Bold",
                                        [FACE_ITALIC] = "Arial Italic",
                                        [FACE_MONOSPACE] = "Courier New Bold"};
    const font *face = &m->line->font;
    fonts_check(p->figure->job, m->line->text);
    add_colour(&p->out, 'c', face->ink);
    paint_number(&p->out, "F ", face->size);
    add_string(&p->out, "", faces[face->face]);
    spot baseline = paint_spot_upwards(p, m->points[0]);
    baseline.y -= graphviz_text_lift() * face->size;
    markup_add(&p->out, "T");
    add_spot(&p->out, baseline);
    add_string(&p->out, " 0 0", m->line->text);
}

static void draw(painter *p, const mark *m)
{
    static const char *const styles[] = {"solid", "dashed", "dotted"};
    markup *out = &p->out;
    if (m->kind == MARK_TEXT) {
        draw_text(p, m);
        return;
    }
    const bool filled = m->pen.fill != COLOUR_NONE;
    /* Graphviz strokes every shape, and a line of no width costs nothing to draw. */
    const int hundredths = m->pen.line == COLOUR_NONE ? 0 : (int)lround(100 * m->pen.width);
    markup_format(out, "S 19 -setlinewidth(%02d.%02d) ", hundredths / 100 % 100, hundredths % 100);
    if (m->pen.style) add_string(out, "S", styles[m->pen.style]);
    add_colour(out, 'c', m->pen.line);
    if (filled) add_colour(out, 'C', m->pen.fill);
    if (m->kind == MARK_ELLIPSE) {
        markup_add(out, filled ? "E" : "e");
        add_spot(out, paint_spot_upwards(p, m->points[0]));
        add_spot(out, m->points[1]);
    } else {
        const char *operations = m->kind == MARK_CURVES ? "Bb" : "pP";
        markup_format(out, "%c %" PRIu32, operations[filled], m->count);
        for (uint32_t i = 0; i < m->count; i++) add_spot(out, paint_spot_upwards(p, m->points[i]));
    }
    markup_add(out, " ");
    if (m->pen.style) add_string(out, "S", styles[LINE_SOLID]);
}

painter xdot_painter(const figure *f)
{
    return painter_create(f, draw);
}

/* Compressing a bitmap is most of its cost, so a large one gets fewer dots to the inch. The longest
 * side also keeps it within what cairo can allocate. */
static double natural_zoom(const rect *area, bool bitmap)
{
    const double longest = PAGE_LONGEST_SIDE / MAX(area->width, area->height);
    if (!bitmap) return MIN(1 / POINTS_A_PIXEL, longest);
    const double usual =
        MIN(USUAL_WIDTH / area->width, sqrt(USUAL_PIXELS / (area->width * area->height)));
    return MIN(longest, MIN(USUAL_DPI, MAX(LEAST_DPI, usual * POINTS_AN_INCH)) / POINTS_AN_INCH);
}

void xdot_write(const figure *f)
{
    const bool bitmap = f->job->options.format == FERRY_FORMAT_PNG;
    painter p = xdot_painter(f);
    graphviz_lock(); /* for the fonts too */
    paint_figure(&p);
    const rect *area = &p.page.area;
    const double pixels = p.page.zoom > 0 ? p.page.zoom : natural_zoom(area, bitmap);
    graphviz_draw(f->job, markup_take(&p.out), (spot){area->width, area->height},
                  bitmap ? pixels : pixels * POINTS_A_PIXEL);
    graphviz_unlock();
}
