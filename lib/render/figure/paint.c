#include "paint.h"

#include "layout/routes.h"

#define PAGE_MARGIN 16.0
#define HEADING_GAP 14.0
#define LEAST_ASPECT 0.26   /* 1:4, with room for rounding */
#define QUARTER_CIRCLE 0.55 /* how far along its tangents the curve for one has its controls */

void figure_write(const figure *f)
{
    if (job_failed(f->job)) return;
    switch (f->job->options.format) {
    case FERRY_FORMAT_SVG: svg_write(f); break;
    case FERRY_FORMAT_TIKZ: tikz_write(f); break;
    case FERRY_FORMAT_MERMAID: mermaid_write(f); break;
    case FERRY_FORMAT_DOT: styled_dot_write(f); break;
    default: xdot_write(f);
    }
}

page page_of(const figure *f)
{
    const ferry_render_options *options = &f->job->options;
    page p = {.heading = figure_heading(f, f->bounds.width, f->bounds.height)};
    const double above = p.heading.first ? p.heading.height + HEADING_GAP : 0;
    const double margin = PAGE_MARGIN * MAX(1, MAX(f->bounds.width, f->bounds.height) / 1100);
    p.heading_top = (spot){f->bounds.centre.x, rect_low(&f->bounds).y - above};
    p.area = (rect){{f->bounds.centre.x, f->bounds.centre.y - above / 2},
                    MAX(f->bounds.width, p.heading.width) + 2 * margin,
                    f->bounds.height + above + 2 * margin};
    if (!options->width && !options->height) {
        p.area.width = ceil(MAX(p.area.width, LEAST_ASPECT * p.area.height));
        p.area.height = ceil(MAX(p.area.height, LEAST_ASPECT * p.area.width));
        return p;
    }
    p.zoom = MIN((options->width ? options->width : FERRY_MAX_IMAGE_SIDE) / p.area.width,
                 (options->height ? options->height : FERRY_MAX_IMAGE_SIDE) / p.area.height);
    p.area.width = (options->width ? options->width : round(p.zoom * p.area.width)) / p.zoom;
    p.area.height = (options->height ? options->height : round(p.zoom * p.area.height)) / p.zoom;
    return p;
}

double figure_zoom(const figure *f)
{
    const page p = page_of(f);
    return p.zoom > 0 ? p.zoom : PAGE_LONGEST_SIDE / MAX(p.area.width, p.area.height);
}

painter painter_create(const figure *f, void (*draw)(painter *self, const mark *m))
{
    return (painter){.figure = f, .page = page_of(f), .out = {.job = f->job}, .draw = draw};
}

spot paint_spot(const painter *p, spot point)
{
    const spot corner = rect_low(&p->page.area);
    return (spot){point.x + p->shift.x - corner.x, point.y + p->shift.y - corner.y};
}

spot paint_spot_upwards(const painter *p, spot point)
{
    point = paint_spot(p, point);
    return (spot){point.x, p->page.area.height - point.y};
}

void paint_number(markup *out, const char *before, double number)
{
    char digits[32];
    char *const end = digits + sizeof digits, *at = end;
    const long long hundredths = llround(number * 100);
    unsigned long long rest = (unsigned long long)(hundredths < 0 ? -hundredths : hundredths);
    for (int place = 0; rest || place <= 2; place++, rest /= 10) {
        if (place == 2 && at < end) *--at = '.';
        if (place >= 2 || at < end || rest % 10) *--at = (char)('0' + rest % 10);
    }
    if (hundredths < 0) *--at = '-';
    markup_add(out, before);
    markup_add_bytes(out, at, (size_t)(end - at));
}

mark paint_outline(spot points[PAINT_OUTLINE_POINTS], pen with, rect where, double top_radius,
                   double bottom_radius)
{
    const spot low = rect_low(&where), high = rect_high(&where);
    const spot corners[] = {low, {high.x, low.y}, high, {low.x, high.y}};
    if (top_radius == 0 && bottom_radius == 0)
        return (mark){MARK_POLYGON, with, memcpy(points, corners, sizeof corners), .count = 4};
    const double most = MIN(where.width, where.height) / (top_radius > 0 ? 2 : 1);
    spot *next = points + 1;
    for (int i = 0; i < 4; i++) {
        const double radius = MIN(most, i < 2 ? top_radius : bottom_radius);
        const spot in = spot_towards(corners[i], corners[(i + 3) % 4], radius);
        const spot out = spot_towards(corners[i], corners[(i + 1) % 4], radius);
        if (i == 0) points[0] = in;
        if (i > 0) next[0] = next[-1], next[1] = next[2] = in, next += 3;
        *next++ = spot_between(in, corners[i], QUARTER_CIRCLE);
        *next++ = spot_between(out, corners[i], QUARTER_CIRCLE);
        *next++ = out;
    }
    next[0] = next[-1], next[1] = next[2] = points[0];
    return (mark){MARK_CURVES, with, points, .count = PAINT_OUTLINE_POINTS};
}

static void open_group(painter *p, const group *g)
{
    if (p->open) p->open(p, g);
}

static void close_group(painter *p, const group *g)
{
    if (p->close) p->close(p, g);
}

void paint_artwork(painter *p, const artwork *art, spot origin)
{
    p->shift = origin;
    for (const mark *m = art->first; m; m = m->next) p->draw(p, m);
    p->shift = (spot){0, 0};
}

static void paint_line(painter *p, const text_line *line, spot baseline)
{
    if (*line->text) p->draw(p, &(mark){MARK_TEXT, .points = &baseline, .count = 1, .line = line});
}

/* Centred lines, downwards from `top`. */
static void paint_text(painter *p, const text_block *block, spot top)
{
    for (const text_line *line = block->first; line; line = line->next) {
        paint_line(p, line, (spot){top.x, top.y + TEXT_ASCENT * line->font.size});
        top.y += TEXT_LEADING * line->font.size;
    }
}

static void paint_shape(painter *p, box_shape shape, pen with, rect where, double radius)
{
    spot points[PAINT_OUTLINE_POINTS] = {where.centre, {where.width / 2, where.height / 2}};
    mark m = {MARK_ELLIPSE, with, points, .count = 2};
    if (shape != BOX_POINT) m = paint_outline(points, with, where, radius, radius);
    if (shape == BOX_CUT_CORNERS) {
        for (size_t i = 0; i < 8; i++) points[i] = points[3 * i];
        m = (mark){MARK_POLYGON, with, points, .count = 8};
    }
    p->draw(p, &m);
}

static rect inner_frame(const figure_box *box)
{
    const double rim = box->double_outline ? 2 * OUTLINE_GAP : 0;
    return (rect){box->place.centre, box->place.width - rim, box->place.height - rim};
}

void paint_frame(painter *p, const figure_box *box, pen with)
{
    paint_shape(p, box->shape, with, box->place, CORNER_RADIUS);
    if (!box->double_outline || with.line == COLOUR_NONE) return;
    const pen inner = {with.line, COLOUR_NONE, 1, with.style};
    paint_shape(p, box->shape, inner, inner_frame(box), CORNER_RADIUS - OUTLINE_GAP);
}

static void paint_losses(painter *p, const figure_box *box)
{
    const group losses = {.classes = "losses"};
    const rect band = figure_losses_band(box);
    const double rim = box->pen.width;
    spot points[PAINT_OUTLINE_POINTS];
    const mark fill = paint_outline(
        points, pen_fill(FILL_RED),
        (rect){{band.centre.x, band.centre.y - rim / 4}, band.width - rim, band.height - rim / 2},
        0, CORNER_RADIUS - rim / 2);
    open_group(p, &losses);
    p->draw(p, &fill);
    paint_text(p, &box->losses, (spot){band.centre.x, band.centre.y - box->losses.height / 2});
    close_group(p, &losses);
}

static void paint_box(painter *p, const figure_box *box)
{
    const group g = {.box = box, .classes = box->classes};
    open_group(p, &g);
    paint_frame(p, box, box->pen);
    const spot origin = figure_art_origin(box);
    paint_artwork(p, &box->art, origin);
    const rect inner = inner_frame(box);
    const double top = box->art.first ? origin.y + box->art.height : rect_low(&inner).y;
    const double bottom = rect_high(&inner).y - figure_losses_band(box).height;
    paint_text(p, &box->text, (spot){inner.centre.x, (top + bottom - box->text.height) / 2});
    if (box->losses.first) paint_losses(p, box);
    close_group(p, &g);
}

double paint_head_length(const figure_arrow *arrow, arrow_head head)
{
    return head == HEAD_NONE ? 0 : head == HEAD_SMALL ? 6.5 : 5.5 + 2 * arrow->pen.width;
}

static void paint_head(painter *p, const figure_arrow *arrow, arrow_head head, spot tip, spot from)
{
    if (head == HEAD_NONE) return;
    const spot base = spot_towards(tip, from, paint_head_length(arrow, head));
    const double spread = head == HEAD_SMALL ? 0.55 : 0.4;
    const spot half = {spread * (base.y - tip.y), spread * (tip.x - base.x)};
    spot points[] = {tip, {base.x + half.x, base.y + half.y}, {base.x - half.x, base.y - half.y}};
    const colour ink = head == HEAD_SMALL ? INK_LINE : arrow->pen.line;
    p->draw(p, &(mark){MARK_POLYGON, pen_fill(ink), points, .count = COUNT_OF(points)});
}

const char *paint_pointer(const figure_arrow *arrow, const text_line *line)
{
    const spot from = arrow->route.corners[0];
    const spot to = arrow->route.corners[arrow->route.corner_count - 1];
    const double sign = line->pointer == POINTS_FORWARD ? 1 : -1;
    const double right = sign * (to.x - from.x), down = sign * (to.y - from.y);
    if (fabs(right) > fabs(down)) return right > 0 ? "→" : "←";
    return down > 0 ? "↓" : "↑";
}

/* Its lines start together, so that their pointers line up. */
static void paint_name(painter *p, const figure_arrow *arrow)
{
    spot at = rect_low(&arrow->name_place);
    for (const text_line *line = arrow->name.first; line; line = line->next) {
        const double baseline = at.y + TEXT_ASCENT * line->font.size;
        const double indent = line->pointer ? TEXT_POINTER * line->font.size : 0;
        text_line part = *line;
        part.width -= indent;
        paint_line(p, &part, (spot){at.x + indent + part.width / 2, baseline});
        part.text = line->pointer ? paint_pointer(arrow, line) : "";
        paint_line(p, &part, (spot){at.x + 0.45 * indent, baseline});
        at.y += TEXT_LEADING * line->font.size;
    }
}

static void paint_arrow(painter *p, const figure_arrow *arrow)
{
    const group g = {.arrow = arrow, .classes = arrow->classes};
    const route *r = &arrow->route;
    spot points[ROUTE_MOST_POINTS];
    mark line = {MARK_CURVES, arrow->pen, .points = points};
    line.count = route_curves(r, 0.9 * paint_head_length(arrow, arrow->tail),
                              0.9 * paint_head_length(arrow, arrow->head), points);
    open_group(p, &g);
    if (arrow->halo)
        p->draw(p, &(mark){MARK_CURVES, pen_solid(arrow->halo, COLOUR_NONE, 2.4 * arrow->pen.width),
                           points, .count = line.count});
    p->draw(p, &line);
    paint_head(p, arrow, arrow->tail, r->corners[0], r->corners[1]);
    paint_head(p, arrow, arrow->head, r->corners[r->corner_count - 1],
               r->corners[r->corner_count - 2]);
    if (arrow->name_place.width > 0) paint_name(p, arrow);
    close_group(p, &g);
}

/* Arrows end at the rims of boxes, so the order matters only among points: there the strong arrows
 * must lie over the cloud. */
void paint_figure(painter *p)
{
    const figure *f = p->figure;
    const figure_arrow *end = f->arrows + f->arrow_count;
    const group caption = {.classes = "caption"};
    paint_artwork(p, &f->backdrop, (spot){0, 0});
    open_group(p, &caption);
    paint_text(p, &p->page.heading, p->page.heading_top);
    close_group(p, &caption);
    for (const figure_arrow *arrow = f->arrows; arrow < end && !job_failed(f->job); arrow++)
        if (!arrow->strong) paint_arrow(p, arrow);
    for (uint32_t i = 0; i < f->box_count && !job_failed(f->job); i++) paint_box(p, &f->boxes[i]);
    for (const figure_arrow *arrow = f->arrows; arrow < end; arrow++)
        if (arrow->strong) paint_arrow(p, arrow);
    paint_artwork(p, &f->overlay, (spot){0, 0});
}
