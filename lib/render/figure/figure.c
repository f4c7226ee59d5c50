#include "figure.h"

#include "base/utf8.h"
#include "markup.h"
#include "paint.h"

#include <assert.h>

#define PADDING_X 8.0
#define PADDING_Y 5.0
#define LEAST_WIDTH 38.0
#define LEAST_HEIGHT 28.0

figure figure_create(render_job *job, size_t most_boxes, size_t most_arrows)
{
    return (figure){.job = job,
                    .boxes = job_allocate(job, most_boxes, sizeof(figure_box)),
                    .arrows = job_allocate(job, most_arrows, sizeof(figure_arrow))};
}

figure_box *figure_add_box(figure *f, char letter, uint32_t number)
{
    figure_box *box = &f->boxes[f->box_count++];
    *box =
        (figure_box){.letter = letter, .number = number, .pen = pen_solid(INK_LINE, FILL_WHITE, 1)};
    return box;
}

figure_arrow *figure_add_arrow(figure *f, uint32_t from, uint32_t to)
{
    assert(from < f->box_count && to < f->box_count);
    figure_arrow *arrow = &f->arrows[f->arrow_count++];
    *arrow = (figure_arrow){
        .from = from, .to = to, .pen = pen_solid(INK_LINE, COLOUR_NONE, 1), .head = HEAD_FULL};
    return arrow;
}

void figure_say(figure *f, const char *text)
{
    sentence **end = &f->caption;
    while (*end) end = &(*end)->next;
    *end = text ? job_copy(f->job, &(sentence){text, NULL}, sizeof **end) : NULL;
}

/* ---- Artwork ---- */

static mark *add_mark(render_job *job, artwork *art, mark given)
{
    given.points = job_copy(job, given.points, given.count * sizeof *given.points);
    mark *added = job_copy(job, &given, sizeof given);
    if (added) art->last = *(art->last ? &art->last->next : &art->first) = added;
    return added;
}

void artwork_add(render_job *job, artwork *art, mark_kind kind, pen with, spot *points,
                 uint32_t count)
{
    add_mark(job, art, (mark){kind, with, points, count, NULL, NULL});
}

void artwork_add_rect(render_job *job, artwork *art, pen with, rect where, double radius)
{
    spot points[PAINT_OUTLINE_POINTS];
    add_mark(job, art, paint_outline(points, with, where, radius, radius));
}

void artwork_add_text(render_job *job, artwork *art, const font *face, const char *text,
                      spot centre)
{
    text_block block = {0};
    text_block_add(job, &block, face, text);
    centre.y += 0.36 * face->size; /* half the height of a capital */
    if (block.first)
        add_mark(job, art, (mark){MARK_TEXT, .points = &centre, .count = 1, .line = block.first});
}

void figure_scale_backdrop(figure *f, spot unit, spot shift)
{
    for (const mark *m = f->backdrop.first; m; m = m->next) {
        assert(m->kind == MARK_POLYGON);
        for (spot *s = m->points; s < m->points + m->count; s++)
            *s = (spot){unit.x * s->x + shift.x, unit.y * s->y + shift.y};
        const rect hull = rect_around(m->points, m->count);
        f->bounds = rect_union(&f->bounds, &hull);
    }
}

/* ---- The parts of a box ---- */

static double band_height(const figure_box *box)
{
    return box->losses.first ? box->losses.height + PADDING_Y : 0;
}

void figure_measure_box(figure_box *box)
{
    if (box->shape == BOX_POINT) return;
    const double rim = box->double_outline ? 2 * OUTLINE_GAP : 0;
    const double width = MAX(MAX(box->art.width, box->text.width), box->losses.width);
    const double art = box->art.first ? box->art.height + PADDING_Y : 0;
    const double height = art + box->text.height + 2 * PADDING_Y + band_height(box);
    box->place.width = MAX(LEAST_WIDTH, width + 2 * PADDING_X) + rim;
    box->place.height = MAX(LEAST_HEIGHT, height) + rim;
}

spot figure_art_origin(const figure_box *box)
{
    const double top = rect_low(&box->place).y + (box->double_outline ? OUTLINE_GAP : 0);
    return (spot){box->place.centre.x - box->art.width / 2, top + 1.5 * PADDING_Y};
}

rect figure_losses_band(const figure_box *box)
{
    const double rim = box->double_outline ? OUTLINE_GAP : 0;
    const double height = band_height(box);
    return (rect){{box->place.centre.x, rect_high(&box->place).y - rim - height / 2},
                  box->place.width - 2 * rim,
                  height};
}

/* ---- The heading ---- */

/* Chinese has no spaces between its sentences. */
static const char *space_after(const markup *line)
{
    const char *last = line->bytes + utf8_cut(line->bytes, line->length - 1);
    return utf8_first(last).code >= 0x3000 ? "" : " ";
}

/* A sentence is split between lines only if it is longer than one, and then evenly. */
static void add_caption(render_job *job, text_block *block, font face, const sentence *caption)
{
    const double room = face.wrap * face.size;
    double total = 0;
    for (const sentence *s = caption; s; s = s->next) total += text_width(&face, s->text);
    const double even = total / ceil(total / room + 1e-9);
    markup line = {.job = job};
    for (const sentence *s = caption; s && !job_failed(job); s = s->next) {
        if (line.length) markup_add(&line, space_after(&line));
        markup_add(&line, s->text);
        if (!line.length) continue;
        const double used = text_width(&face, line.bytes);
        if (s->next && used < even && used + text_width(&face, s->next->text) + face.size < room)
            continue;
        font fitted = face;
        fitted.wrap = MIN(face.wrap, used / ceil(used / room) / face.size + 5);
        text_block_add(job, block, &fitted, markup_take(&line));
    }
}

text_block figure_heading(const figure *f, double width, double height)
{
    const ferry_render_options *options = &f->job->options;
    if (options->width && options->height)
        width = MAX(width, height * options->width / options->height);
    /* A large drawing is seen scaled down, so its heading grows with it. */
    const double scale = MAX(1, MAX(width / 1100, height / 1000));
    const double room = MIN(MAX(width, 400 * scale), 900 * scale);
    const font title = {FACE_BOLD, INK_TEXT, 22 * scale, MAX(room / scale, 560) / 22};
    const font legend = {FACE_REGULAR, INK_NOTE, 12 * scale, room / scale / 12};

    text_block block = {0};
    if (f->title && *f->title) text_block_add(f->job, &block, &title, f->title);
    const sentence given = {options->caption, NULL};
    add_caption(f->job, &block, legend, options->caption ? &given : f->caption);
    return block;
}
