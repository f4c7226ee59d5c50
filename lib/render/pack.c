/* A pack's picture: a chart of one figure, over a grid of thumbnails in the same order. Nothing is
 * left for a layout to do, as the figure has no arrows. */
#include "pack.h"

#include "figure/board.h"
#include "language/language.h"

#include <stdio.h>

#define THUMBNAIL_WIDTH 130.0
#define THUMBNAIL_HEIGHT 110.0
#define GAP 10.0
#define AXIS_ROOM 56.0 /* to the left of the chart, and below it */
#define LEAST_WIDTH 520.0

static const font NAME = {FACE_BOLD, INK_TEXT, 13, 12};
static const font NOTE = {FACE_REGULAR, INK_NOTE, 11, 14};
static const font STATE = {FACE_MONOSPACE, INK_TEXT, 10, 14};
static const font TICK = {FACE_REGULAR, INK_NOTE, 12, 30};

void pack_check(render_job *job, ferry_metric curve)
{
    const ferry_format format = job->options.format;
    if (format != FERRY_FORMAT_SVG && format != FERRY_FORMAT_PNG && format != FERRY_FORMAT_PDF &&
        format != FERRY_FORMAT_TIKZ)
        job_fail(job, FERRY_BAD_INPUT, "a pack is drawn as svg, png, pdf or tex");
    if (!ferry_metric_name(curve)) job_fail(job, FERRY_BAD_INPUT, "%d is no metric", (int)curve);
}

/* ---- Figures ---- */

static const char *metric_words(render_job *job, ferry_metric metric)
{
    switch (metric) {
    case FERRY_METRIC_PAR: return say(job, "par");
    case FERRY_METRIC_SOLUTIONS: return say(job, "best solutions");
    case FERRY_METRIC_DIFFICULTY: return say(job, "difficulty");
    case FERRY_METRIC_FINISH_CHANCE: return say(job, "finish chance");
    case FERRY_METRIC_FIRST_FATAL: return say(job, "first fatal move");
    case FERRY_METRIC_DOOMED_MOVES: return say(job, "doomed moves");
    case FERRY_METRIC_FORCED_STATES: return say(job, "forced states");
    case FERRY_METRIC_POSITIONS: return say(job, "positions");
    default: return say(job, "dead positions");
    }
}

static const char *number_words(render_job *job, ferry_metric metric, double number)
{
    char text[32];
    if (isinf(number)) return say(job, "none");
    if (metric == FERRY_METRIC_FINISH_CHANCE)
        snprintf(text, sizeof text, "%.3g%%", number < 1 ? MIN(100 * number, 99.9) : 100);
    else if (number >= 1e7)
        snprintf(text, sizeof text, "%.1e", number);
    else if (number == floor(number))
        return say_count(job, (uint64_t)number);
    else
        snprintf(text, sizeof text, metric == FERRY_METRIC_PAR ? "%g" : "%.1f", number);
    return job_copy(job, text, strlen(text) + 1);
}

static const char *measure_words(render_job *job, ferry_metric metric, const ferry_measure *known)
{
    const char *name = metric_words(job, metric);
    const char *number = number_words(job, metric, known->value);
    if (!known->certainty || !number) return say(job, "{1}: none known", name);
    if (known->certainty == FERRY_EXACT) return say(job, "{1} {2}", name, number);
    if (known->certainty == FERRY_SAMPLED) return say(job, "{1} ≈ {2}", name, number);
    return known->value == known->low ? say(job, "{1} ≥ {2}", name, number)
                                      : say(job, "{1} ≤ {2}", name, number);
}

/* ---- Thumbnails ---- */

static void add_thumbnail(figure *f, const ferry_pack_level *level, ferry_metric curve)
{
    render_job *job = f->job;
    figure_box *box = figure_add_box(f, 'n', f->box_count);
    const ferry_board *board = ferry_position_board(level->position, &job->error);
    const char *state = board ? ferry_position_text(level->position, &job->error) : NULL;
    if (!state) return;
    box->tooltip = text_clean(job, state, 1000);
    box->pen.line = INK_GRID;
    if (board->columns) box->art = board_artwork(job, board, 1);
    const double scale = MIN(THUMBNAIL_WIDTH / box->art.width, THUMBNAIL_HEIGHT / box->art.height);
    if (box->art.first && scale < 1) box->art = board_artwork(job, board, scale);
    if (level->name) text_block_add(job, &box->text, &NAME, level->name);
    if (!box->art.first) text_block_add(job, &box->text, &STATE, text_clean(job, state, 90));
    text_block_add(job, &box->text, &NOTE, measure_words(job, FERRY_METRIC_PAR, &level->par));
    if (curve != FERRY_METRIC_PAR)
        text_block_add(job, &box->text, &NOTE, measure_words(job, curve, &level->figure));
    figure_measure_box(box);
}

/* Puts them in rows from the origin down, and gives the size of the whole. */
static spot place_thumbnails(figure *f)
{
    const ferry_render_options *options = &f->job->options;
    const double shape =
        options->width && options->height ? 1.4 * options->width / options->height : 2;
    spot cell = {0, 0};
    for (uint32_t i = 0; i < f->box_count; i++)
        cell = (spot){MAX(cell.x, f->boxes[i].place.width), MAX(cell.y, f->boxes[i].place.height)};
    const spot pitch = {cell.x + GAP, cell.y + GAP};
    const double wanted =
        MAX(sqrt(f->box_count * shape * pitch.y / pitch.x), LEAST_WIDTH / pitch.x);
    uint32_t columns = MIN((uint32_t)ceil(wanted), f->box_count);
    const uint32_t rows = (f->box_count + columns - 1) / columns;
    columns = (f->box_count + rows - 1) / rows;
    const double width = MAX(columns * pitch.x - GAP, LEAST_WIDTH);
    const double left = (width - (columns - 1) * pitch.x) / 2;
    for (uint32_t i = 0; i < f->box_count; i++) {
        const uint32_t row = i / columns;
        f->boxes[i].place =
            (rect){{left + i % columns * pitch.x, cell.y / 2 + row * pitch.y}, cell.x, cell.y};
    }
    return (spot){width, rows * pitch.y - GAP};
}

/* ---- The chart ---- */

typedef struct chart {
    figure *f;
    ferry_metric metric;
    double left, width, floor, height;
    bool is_logarithmic;
    double top, step; /* of the scale, which starts at 0 */
} chart;

static double scaled(const chart *plot, double value)
{
    return plot->is_logarithmic ? log10(MAX(value, 1)) : value;
}

static double height_of(const chart *plot, double value)
{
    return plot->floor - plot->height * MIN(scaled(plot, value) / plot->top, 1);
}

static bool is_plotted(const ferry_measure *known)
{
    return known->certainty && isfinite(known->value);
}

/* Four or five steps, of 1, 2 or 5 times a power of ten. */
static void choose_scale(chart *plot, const ferry_pack_level *levels, uint32_t count)
{
    double most = 1;
    for (uint32_t i = 0; i < count; i++)
        if (is_plotted(&levels[i].figure)) most = MAX(most, levels[i].figure.value);
    plot->is_logarithmic = most > 1e4 && plot->metric != FERRY_METRIC_PAR;
    most = scaled(plot, most);
    const double power = pow(10, floor(log10(most / 5)));
    for (plot->step = power; most / plot->step > 5 + 1e-9;)
        plot->step *= plot->step == 2 * power ? 2.5 : 2;
    if (plot->metric != FERRY_METRIC_FINISH_CHANCE) plot->step = MAX(plot->step, 1);
    plot->top = ceil(most / plot->step - 1e-9) * plot->step;
}

static void add_line(const chart *plot, colour ink, double width, spot from, spot to)
{
    spot points[] = {from, from, to, to};
    artwork_add(plot->f->job, &plot->f->overlay, MARK_CURVES, pen_solid(ink, COLOUR_NONE, width),
                points, COUNT_OF(points));
}

static void add_scale(const chart *plot)
{
    render_job *job = plot->f->job;
    for (long i = 0; i <= lround(plot->top / plot->step); i++) {
        const double place = (double)i * plot->step;
        const double value = plot->is_logarithmic ? pow(10, place) : place;
        const double y = height_of(plot, value);
        const char *words = number_words(job, plot->metric, value);
        add_line(plot, i ? FILL_GREY : INK_LINE, 1, (spot){plot->left, y},
                 (spot){plot->left + plot->width, y});
        if (!words) return;
        artwork_add_text(job, &plot->f->overlay, &TICK, words,
                         (spot){plot->left - 6 - text_width(&TICK, words) / 2, y});
    }
}

static spot point_of(const chart *plot, const ferry_pack_level *levels, uint32_t index)
{
    return (spot){plot->left + plot->width * (index + 0.5) / plot->f->box_count,
                  height_of(plot, levels[index].figure.value)};
}

static void add_point(const chart *plot, const ferry_measure *known, spot at)
{
    const bool is_exact = known->certainty == FERRY_EXACT;
    spot disc[] = {at, {3.5, 3.5}};
    if (!is_exact)
        add_line(plot, INK_LINE, 1, (spot){at.x, height_of(plot, known->low)},
                 (spot){at.x, height_of(plot, known->high)});
    artwork_add(plot->f->job, &plot->f->overlay, MARK_ELLIPSE,
                pen_solid(INK_BLUE, is_exact ? INK_BLUE : FILL_WHITE, 1.5), disc, COUNT_OF(disc));
}

static void add_curve(const chart *plot, const ferry_pack_level *levels, uint32_t count)
{
    double free_from = -INFINITY; /* where the next name may begin */
    for (uint32_t i = 1; i < count; i++)
        if (is_plotted(&levels[i - 1].figure) && is_plotted(&levels[i].figure))
            add_line(plot, INK_BLUE, 2, point_of(plot, levels, i - 1), point_of(plot, levels, i));
    for (uint32_t i = 0; i < count; i++) {
        const spot at = point_of(plot, levels, i);
        const char *name = text_clean(plot->f->job, levels[i].name ? levels[i].name : "", 20);
        if (!name) return;
        const double half = text_width(&TICK, name) / 2;
        if (is_plotted(&levels[i].figure)) add_point(plot, &levels[i].figure, at);
        if (at.x - half < free_from || at.x + half > plot->left + plot->width + GAP) continue;
        artwork_add_text(plot->f->job, &plot->f->overlay, &TICK, name,
                         (spot){at.x, plot->floor + 13});
        free_from = at.x + half + 4;
    }
}

static void add_caption(figure *f, const ferry_pack_level *levels, ferry_metric curve)
{
    render_job *job = f->job;
    bool has_doubt = false;
    for (uint32_t i = 0; i < f->box_count; i++)
        has_doubt |= is_plotted(&levels[i].figure) && levels[i].figure.certainty != FERRY_EXACT;
    f->title = job->options.title
                   ? job->options.title
                   : say(job, "A pack of {1} level{s}", say_count(job, f->box_count));
    figure_say(f, say(job, "The curve shows each level's {1}, in the order of the thumbnails.",
                      metric_words(job, curve)));
    if (has_doubt)
        figure_say(f, say(job, "A hollow point is not exact, and its bar is its range."));
}

void pack_write(render_job *job, const ferry_pack_level *levels, uint32_t count, ferry_metric curve)
{
    if (count == 0) job_fail(job, FERRY_BAD_INPUT, "the pack has no level to draw");
    if (count > FERRY_MAX_PACK_LEVELS)
        job_fail(job, FERRY_PAST_LIMIT, "a pack's picture holds at most %d levels",
                 FERRY_MAX_PACK_LEVELS);
    figure f = figure_create(job, count, 1);
    for (uint32_t i = 0; i < count && !job_failed(job); i++) add_thumbnail(&f, &levels[i], curve);
    if (job_failed(job) || f.box_count == 0) return;

    const spot grid = place_thumbnails(&f);
    chart plot = {&f,
                  curve,
                  AXIS_ROOM,
                  grid.x - AXIS_ROOM - GAP,
                  .floor = -AXIS_ROOM + 2 * GAP,
                  .height = MAX(140, grid.x / 7)};
    choose_scale(&plot, levels, count);
    add_scale(&plot);
    add_curve(&plot, levels, count);
    add_caption(&f, levels, curve);
    const double top = plot.floor - plot.height - GAP;
    f.bounds = (rect){{grid.x / 2, (top + grid.y) / 2}, grid.x, grid.y - top};
    figure_write(&f);
}
