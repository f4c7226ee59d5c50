#include "board.h"

#include <stdlib.h>

enum { MOST_OUTLINE_POINTS = 256, MOST_PIXELS = 1 << 16 };

#define PORTRAIT_CELL 19.0

/* Pieces differ in lightness as well as hue. */
static const struct paint {
    colour fill, text_on_fill, mark;
} PAINTS[FERRY_COLOUR_COUNT] = {
    [FERRY_INK] = {INK_TEXT, FILL_WHITE, INK_TEXT},
    [FERRY_BLUE] = {0x0d4a8f, FILL_WHITE, INK_BLUE},
    [FERRY_ORANGE] = {0xf0981a, INK_TEXT, INK_ORANGE},
    [FERRY_GREEN] = {0x1c9470, FILL_WHITE, 0x00705a},
    [FERRY_RED] = {0xc23a12, FILL_WHITE, INK_RED},
    [FERRY_YELLOW] = {0xfcd935, INK_TEXT, 0x866a00},
    [FERRY_PURPLE] = {0xb07ae0, INK_TEXT, 0x8a3d88},
    [FERRY_SKY] = {0x8fd2f8, INK_TEXT, 0x1f78a8},
    [FERRY_GREY] = {0xb9b9b9, INK_TEXT, INK_NOTE},
};

typedef struct easel {
    render_job *job;
    const ferry_board *board;
    artwork art;
    spot cell; /* its size */
    bool fine;
    /* By cell, counting pieces from 1: the topmost, and the topmost block. */
    uint32_t top[BOARD_MOST_CELLS], ground[BOARD_MOST_CELLS];
} easel;

colour board_fill(ferry_colour name)
{
    return PAINTS[name].fill;
}

const ferry_board *board_of(render_job *job, const ferry_model *model, const void *state)
{
    ferry_position *position = model->draw ? job_position(job, model) : NULL;
    if (!position || ferry_position_set(position, state, &job->error)) return NULL;
    const ferry_board *board = ferry_position_board(position, &job->error);
    return board && board->columns && board->rows ? board : NULL;
}

static bool has_sprites(const ferry_board *board)
{
    const uint64_t side = board->cell_pixels;
    return board->pixels && board->columns * side * board->rows * side <= MOST_PIXELS;
}

uint64_t board_effort(const ferry_board *board)
{
    const uint64_t cells = board ? (uint64_t)board->columns * board->rows : 0;
    if (cells == 0 || cells > BOARD_MOST_CELLS) return 0;
    if (has_sprites(board)) return cells * board->cell_pixels;
    return 1 + (board->flags & FERRY_BOARD_FINE ? 2 * board->piece_count : cells);
}

static bool shows_text(const ferry_piece *piece, bool fine)
{
    if (piece->shape == FERRY_SHAPE_MARK) return piece->text[0];
    /* Walls and water have text only for terminals without colour. */
    const bool filler = !piece->text[0] || (!piece->text[1] && strchr("#.~=|*", piece->text[0]));
    return !fine && !filler;
}

static double ems_of(const ferry_piece *piece)
{
    return text_width(&(font){FACE_BOLD, .size = 1}, piece->text);
}

static spot cell_size(const ferry_board *board, bool fine)
{
    double ems = 0;
    for (const ferry_piece *p = board->pieces; p < board->pieces + board->piece_count; p++)
        if (shows_text(p, fine)) ems = MAX(ems, ems_of(p) / p->width);
    if (fine && ems == 0 && board->columns > 3 * board->rows) /* drawn for tall characters */
        return board->columns > 30 ? (spot){2, 5} : (spot){3, 7};
    const double height = fine ? 10
                          : board->outlines
                              ? PORTRAIT_CELL
                              : MIN(18, MAX(12, 72 / MAX(0.7 * board->columns, board->rows)));
    return (spot){MAX(height, height * 0.72 * ems), height};
}

static rect place_of(const easel *e, const ferry_piece *piece)
{
    return rect_from_corners((spot){piece->column * e->cell.x, piece->row * e->cell.y},
                             (spot){(piece->column + piece->width) * e->cell.x,
                                    (piece->row + piece->height) * e->cell.y});
}

static void add_floor(easel *e)
{
    const spot size = {e->art.width, e->art.height};
    const pen floor = e->fine ? pen_fill(FILL_GREY) : pen_solid(INK_GRID, FILL_WHITE, 0.8);
    artwork_add_rect(e->job, &e->art, floor, rect_from_corners((spot){0, 0}, size), 0);
    const uint32_t columns = e->board->columns;
    for (uint32_t i = 1; !e->fine && i < columns + e->board->rows - 1; i++) {
        const double x = i * e->cell.x, y = (i - columns + 1.0) * e->cell.y;
        const spot from = i < columns ? (spot){x, 0} : (spot){0, y};
        const spot to = i < columns ? (spot){x, size.y} : (spot){size.x, y};
        artwork_add(e->job, &e->art, MARK_CURVES, pen_solid(INK_GRID, COLOUR_NONE, 0.6),
                    (spot[]){from, from, to, to}, 4);
    }
}

/* One that is longer than it is wide has round ends. */
static void add_disc(easel *e, rect place, colour fill)
{
    const double side = MIN(place.width, place.height), radius = 0.46 * side;
    const pen with = pen_fill(fill);
    if (MAX(place.width, place.height) < 1.5 * side)
        artwork_add(e->job, &e->art, MARK_ELLIPSE, with, (spot[]){place.centre, {radius, radius}},
                    2);
    else
        artwork_add_rect(
            e->job, &e->art, with,
            (rect){place.centre, place.width - 0.08 * side, place.height - 0.08 * side}, radius);
}

/* Follows an outline's path. False if it is malformed, or too long. */
static bool add_outline(easel *e, const ferry_outline *outline, rect place)
{
    spot points[MOST_OUTLINE_POINTS];
    uint32_t count = 0;
    const spot corner = rect_low(&place);
    for (const char *at = outline->path; *at; at += strspn(at, " ")) {
        const char command = *at++;
        if (!strchr(count ? "LC" : "M", command) || count + 3 > MOST_OUTLINE_POINTS) return false;
        if (command == 'L') points[count] = points[count - 1], count++;
        for (int i = 0; i < (command == 'C' ? 3 : 1); i++) {
            char *end = NULL;
            const double x = strtod(at, &end), y = strtod(end + (*end == ','), &end);
            if (end == at || !(fabs(x) + fabs(y) < 1000)) return false;
            at = end;
            points[count++] =
                (spot){corner.x + x * place.width / 100, corner.y + y * place.height / 100};
        }
        if (command == 'L') points[count] = points[count - 1], count++;
    }
    if (count > 1)
        artwork_add(e->job, &e->art, MARK_CURVES, pen_fill(outline->colour & 0xFFFFFF), points,
                    count);
    return count > 1;
}

/* False if the piece has no outlines. */
static bool add_outlines(easel *e, const ferry_piece *piece)
{
    bool found = false;
    for (const ferry_outline *o = e->board->outlines; o && o->piece; o++) {
        if (strcmp(o->piece, piece->text) != 0) continue;
        found = true;
        if (!o->path || !add_outline(e, o, place_of(e, piece)))
            job_fail(e->job, FERRY_BAD_MODEL,
                     "an outline of the piece \"%s\" is not M x,y and then L x,y or C x,y x,y x,y",
                     o->piece);
    }
    return found;
}

static void add_text(easel *e, const ferry_piece *piece, rect place)
{
    const uint32_t cell =
        (piece->row + piece->height / 2) * e->board->columns + piece->column + piece->width / 2;
    if (&e->board->pieces[e->top[cell] - 1] != piece) return;
    const bool is_mark = piece->shape == FERRY_SHAPE_MARK;
    const struct paint *own = &PAINTS[piece->colour];
    colour ink = is_mark ? own->mark : own->text_on_fill;
    if (is_mark && e->ground[cell])
        ink = PAINTS[e->board->pieces[e->ground[cell] - 1].colour].text_on_fill;
    if (strcmp(piece->text, ".") == 0) { /* a full stop would be lost at this size */
        add_disc(e, (rect){place.centre, e->cell.y / 2, e->cell.y / 2}, ink);
        return;
    }
    const double size =
        MIN(e->cell.y * (is_mark ? 0.78 : 0.66), 0.92 * place.width / ems_of(piece));
    if (size >= 4)
        artwork_add_text(e->job, &e->art, &(font){FACE_BOLD, ink, size, INFINITY}, piece->text,
                         place.centre);
}

static void add_piece(easel *e, const ferry_piece *piece)
{
    if (add_outlines(e, piece)) return;
    const rect place = place_of(e, piece);
    const colour fill = PAINTS[piece->colour].fill;
    const double inset = e->fine ? -0.3 : 1; /* fine cells overlap, or seams would show */
    if (piece->shape == FERRY_SHAPE_DISC) add_disc(e, place, fill);
    if (piece->shape == FERRY_SHAPE_BLOCK)
        artwork_add_rect(e->job, &e->art, pen_fill(fill),
                         (rect){place.centre, place.width - inset, place.height - inset}, 0);
    if (shows_text(piece, e->fine)) add_text(e, piece, place);
}

/* How many pixels of a row, up to `most`, can be painted in `ink` without spoiling a finished one.
 */
static uint32_t free_run(const uint32_t *pixels, const bool *finished, uint32_t most, colour ink)
{
    uint32_t length = 0;
    while (length < most && (!finished[length] || pixels[length] == ink)) length++;
    return length;
}

/* An image as few rectangles: each reaches as far as it can, over pixels that later ones paint. */
static artwork sprite_artwork(render_job *job, const ferry_board *board, double scale)
{
    const uint32_t width = board->columns * board->cell_pixels,
                   height = board->rows * board->cell_pixels;
    const double cell = MIN(20, MAX(10, 110.0 / MAX(board->columns, board->rows)));
    const double dot = scale * cell / board->cell_pixels;
    artwork art = {.width = width * dot, .height = height * dot};
    assert(width > 0);
    bool *finished = job_allocate(job, height, width);
    for (uint32_t at = 0; finished && at < width * height; at++) {
        if (finished[at]) continue;
        const colour ink = board->pixels[at];
        const uint32_t x = at % width, y = at / width;
        uint32_t across = free_run(board->pixels + at, finished + at, width - x, ink), down = 0;
        while (board->pixels[at + across - 1] != ink) across--;
        for (uint32_t row = at; y + down < height && free_run(board->pixels + row, finished + row,
                                                              across, ink) == across;
             row += width, down++)
            for (uint32_t i = row; i < row + across; i++) finished[i] |= board->pixels[i] == ink;
        artwork_add_rect(job, &art, pen_fill(ink & 0xFFFFFF),
                         rect_from_corners((spot){x * dot, y * dot},
                                           (spot){(x + across) * dot, (y + down) * dot}),
                         0);
    }
    return art;
}

artwork board_artwork(render_job *job, const ferry_board *board, double scale)
{
    if (!board_effort(board)) return (artwork){0};
    if (has_sprites(board)) return sprite_artwork(job, board, scale);
    easel e = {.job = job, .board = board, .fine = board->flags & FERRY_BOARD_FINE};
    e.cell = spot_between((spot){0, 0}, cell_size(board, e.fine), scale);
    e.art = (artwork){.width = board->columns * e.cell.x, .height = board->rows * e.cell.y};
    for (uint32_t number = 1; number <= board->piece_count; number++) {
        const ferry_piece *piece = &board->pieces[number - 1];
        for (uint32_t i = 0; i < piece->width * piece->height; i++) {
            const uint32_t cell =
                (piece->row + i / piece->width) * board->columns + piece->column + i % piece->width;
            e.top[cell] = number;
            if (piece->shape == FERRY_SHAPE_BLOCK) e.ground[cell] = number;
        }
    }
    if (board->flags & FERRY_BOARD_LINES)
        add_floor(&e);
    else if (!board->piece_count)
        artwork_add_rect(job, &e.art, pen_fill(COLOUR_NONE), (rect){{0, 0}, 0, 0}, 0);
    for (uint32_t i = 0; i < board->piece_count; i++) add_piece(&e, &board->pieces[i]);
    return e.art;
}
