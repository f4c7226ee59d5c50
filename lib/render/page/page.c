#include "page.h"

#include "figure/board.h"

static const char SLOT[] = "@DATA@";

enum { STATES_MEASURED = 200 };

#define CARD_LEAST_WIDTH 74.0 /* enough for its note */
#define CARD_PADDING 14.0
#define CARD_FOOT 17.0 /* as in apps/web/explorer/strokes.js */

void page_check(render_job *job)
{
    const ferry_render_options *options = &job->options;
    if (options->format != FERRY_FORMAT_HTML) return;
    if (!*page_template)
        job_fail(
            job, FERRY_SYSTEM,
            "this build of Ferry writes no html, since it was made without Node.js and the npm "
            "packages of apps/web; install nodejs and npm, and run CMake again while online");
    if (job_is_plain(job) || options->results || (options->flags & FERRY_RENDER_IMPARTIAL))
        job_fail(job, FERRY_BAD_INPUT,
                 "the plain style, a question and P and N positions are for pictures, not for "
                 "html, which has a switch that hides its answers");
    if (options->width || options->height)
        job_fail(job, FERRY_BAD_INPUT, "html has no image size: it fills the window");
    if (options->language && strcmp(options->language, ferry_language_code(0)) != 0)
        job_fail(job, FERRY_BAD_INPUT, "html is in English only");
}

/* ---- Cards ---- */

static const ferry_board *first_board(const page_writer *w)
{
    const picture *p = &w->picture;
    return board_of(p->job, p->diagram->model, p->diagram->nodes[0].facts.state);
}

/* The room that the first few labels need. The page shrinks any that are longer. */
static spot measure_labels(const picture *p)
{
    static const font face = {FACE_BOLD, INK_TEXT, 14, 12};
    spot most = {0, 0};
    for (uint32_t id = 0; id < MIN(p->diagram->node_count, (uint32_t)STATES_MEASURED); id++) {
        text_block block = {0};
        text_block_add(p->job, &block, &face, style_label(p, &p->diagram->nodes[id]));
        most = (spot){MAX(most.x, block.width), MAX(most.y, MIN(block.height, 120))};
    }
    return most;
}

page_writer page_create(render_job *job, diagram *d)
{
    page_writer w = {.picture = {.job = job, .diagram = d},
                     .out.job = job,
                     .looks = {.job = job, .scratch.job = job}};
    const ferry_board *board = first_board(&w);
    const ferry_labels labels = job->options.labels;
    artwork art = {0};
    const bool tells_more = board && (board->outlines || !(board->flags & FERRY_BOARD_ON_REQUEST));
    if (labels == FERRY_LABELS_BOARDS || (labels == FERRY_LABELS_AUTO && tells_more))
        art = board_artwork(job, board, 1);
    w.picture.boards = art.width > 0;
    const spot content =
        w.picture.boards ? (spot){art.width, art.height} : measure_labels(&w.picture);
    w.card = (spot){round(MAX(CARD_LEAST_WIDTH, content.x + CARD_PADDING)),
                    round(content.y + CARD_PADDING + CARD_FOOT)};
    return w;
}

/* As in pictures, where a board may be drawn for a terminal's tall characters. */
static double cell_aspect(const page_writer *w)
{
    const ferry_board *board = first_board(w);
    const artwork art = board_artwork(w->picture.job, board, 1);
    return board && art.height > 0 ? art.width * board->rows / (art.height * board->columns) : 1;
}

/* ---- The model's own places ---- */

void page_locate(page_writer *w)
{
    picture *p = &w->picture;
    figure *f = &p->figure;
    style_locate(p);
    if (job_failed(p->job)) return;
    spot *homes = job_allocate(p->job, f->box_count, sizeof *homes);
    if (!homes) return;
    for (uint32_t i = 0; i < f->box_count; i++) homes[i] = f->boxes[i].home;
    /* How far apart they would be if they were spread evenly, over an area or along a line. */
    const rect all = rect_around(homes, f->box_count);
    const double pitch =
        MAX(sqrt(all.width * all.height / f->box_count), (all.width + all.height) / f->box_count);
    const double unit = 1.8 * MAX(w->card.x, w->card.y) / (pitch > 0 ? pitch : 1);
    for (uint32_t i = 0; i < f->box_count; i++)
        f->boxes[i].place.centre = (spot){unit * homes[i].x, unit * homes[i].y};
    figure_scale_backdrop(f, (spot){unit, unit}, (spot){0, 0});
}

json_t *page_number(double value)
{
    const bool whole = fabs(value) < 1e15 && value == floor(value);
    return whole ? json_integer((json_int_t)value) : json_real(value);
}

json_t *page_coordinate(double value)
{
    return json_integer(llround(value));
}

static json_t *walls_array(const page_writer *w)
{
    json_t *walls = json_array();
    for (const mark *wall = w->picture.figure.backdrop.first; wall; wall = wall->next) {
        const rect hull = rect_around(wall->points, wall->count);
        const spot low = rect_low(&hull), high = rect_high(&hull);
        page_append(w->picture.job, walls,
                    json_pack("[ioooo]", (int)(wall->pen.fill & 0xFFFFFF), page_coordinate(low.x),
                              page_coordinate(low.y), page_coordinate(high.x),
                              page_coordinate(high.y)));
    }
    return walls;
}

/* ---- Writing ---- */

/* A < can only be inside a string. Escaped, it cannot end the script element or open a comment. */
static int add_escaped(const char *bytes, size_t size, void *out)
{
    for (const char *open; (open = memchr(bytes, '<', size));) {
        markup_add_bytes(out, bytes, (size_t)(open - bytes));
        markup_add(out, "\\u003c");
        size -= (size_t)(open + 1 - bytes);
        bytes = open + 1;
    }
    markup_add_bytes(out, bytes, size);
    return 0;
}

static void write_json(page_writer *w, json_t *value, size_t flags)
{
    render_job *job = w->picture.job;
    if (json_dump_callback(value, add_escaped, &w->out,
                           flags | JSON_COMPACT | JSON_REAL_PRECISION(15)))
        job_fail(job, FERRY_NO_MEMORY, "the page does not fit in memory");
    json_decref(value);
    job_write_string(job, markup_take(&w->out));
}

static const char *slot(void)
{
    return strstr((const char *)page_template, SLOT);
}

void page_begin(page_writer *w, const char *kind)
{
    job_write(w->picture.job, page_template, (size_t)(slot() - (const char *)page_template));
    markup_format(&w->out, "{\"kind\":\"%s\",", kind);
}

void page_begin_list(page_writer *w, const char *name)
{
    markup_format(&w->out, "\"%s\":[", name);
    w->has_rows = false;
}

void page_add_row(page_writer *w, json_t *row)
{
    if (w->has_rows) markup_add(&w->out, ",");
    w->has_rows = true;
    write_json(w, row, 0);
}

void page_end_list(page_writer *w)
{
    markup_add(&w->out, "],");
}

static const char *legend_of(const page_writer *w)
{
    const char *given = w->picture.job->options.caption;
    return given ? given : w->picture.diagram->model->legend;
}

void page_end(page_writer *w, json_t *fields)
{
    const picture *p = &w->picture;
    looks *all = &w->looks;
    page_merge(p->job, fields,
               json_pack("{so so* sb s[oo] s{sf sf sb} sf so}", "title",
                         looks_text(all, p->diagram->title ? p->diagram->title : ""), "legend",
                         looks_text(all, legend_of(w)), "game", p->diagram->game, "players",
                         looks_text(all, style_player_name(p, 0)),
                         looks_text(all, style_player_name(p, 1)), "card", "width", w->card.x,
                         "height", w->card.y, "board", p->boards, "cellAspect", cell_aspect(w),
                         "walls", walls_array(w)));
    page_merge(p->job, fields, looks_take(all));
    write_json(w, fields, JSON_EMBED);
    job_write_string(p->job, "}");
    job_write_string(p->job, slot() + strlen(SLOT));
}
