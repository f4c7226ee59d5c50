/* A state's board, as a table inside its label. A table needs no image file, so the DOT is whole.
 */
#include "board_plan.h"
#include "style.h"

#include <math.h>

/* Graphviz sizes every table by network simplex, so a picture's cells bound its time. */
enum { MOST_CELLS_UNASKED = 60000 };

/* Pieces differ in lightness as well as hue. */
static const struct paint {
    const char *fill, *text_on_fill, *mark;
} paints[FERRY_COLOUR_COUNT] = {
    [FERRY_INK] = {INK_TEXT, FILL_WHITE, INK_TEXT},
    [FERRY_BLUE] = {"#0d4a8f", FILL_WHITE, INK_BLUE},
    [FERRY_ORANGE] = {"#f0981a", INK_TEXT, INK_ORANGE},
    [FERRY_GREEN] = {"#1c9470", FILL_WHITE, "#00705a"},
    [FERRY_RED] = {"#c23a12", FILL_WHITE, INK_RED},
    [FERRY_YELLOW] = {"#fcd935", INK_TEXT, "#866a00"},
    [FERRY_PURPLE] = {"#b07ae0", INK_TEXT, "#8a3d88"},
    [FERRY_SKY] = {"#8fd2f8", INK_TEXT, "#1f78a8"},
    [FERRY_GREY] = {"#b9b9b9", INK_TEXT, INK_NOTE},
};

/* In points. */
typedef struct board_metrics {
    uint32_t width, height; /* of a cell */
    uint32_t gap;
    bool fine;
    const char *floor; /* the colour of an empty cell, or NULL for the state's own */
} board_metrics;

const ferry_board *label_board_of(canvas *c, uint32_t id)
{
    const diagram *d = c->diagram;
    ferry_position *position = job_position(c->job, d->model);
    if (!position || ferry_position_set(position, d->nodes[id].facts.state, &c->job->error))
        return NULL;
    const ferry_board *board = ferry_position_board(position, &c->job->error);
    uint32_t cells = board ? board->columns * board->rows : 0;
    return cells > 0 && cells <= BOARD_MOST_CELLS ? board : NULL;
}

/* In letters; a Chinese character, like most that take three bytes or more, is nearly two. */
static double text_width(const char *text)
{
    double width = 0;
    for (size_t size; *text; text += size ? size : 1) {
        size = escape_character_size(text);
        width += size >= 3 ? 1.6 : 1;
    }
    return width;
}

static bool shows_text(const ferry_piece *piece, bool fine)
{
    if (piece->shape == FERRY_SHAPE_MARK) return piece->text[0];
    /* Walls and water have text only for terminals without colour. */
    bool filler = !piece->text[1] && strchr("#.~=|*", piece->text[0]);
    return !fine && !filler;
}

static board_metrics measure(const ferry_board *board, double scale)
{
    bool fine = board->flags & FERRY_BOARD_FINE;
    double letters = 0;
    for (uint32_t i = 0; i < board->piece_count; i++) {
        const ferry_piece *piece = &board->pieces[i];
        if (shows_text(piece, fine))
            letters = fmax(letters, text_width(piece->text) / piece->width);
    }
    double height = fine ? 10 : fmin(18, fmax(12, 72 / fmax(0.7 * board->columns, board->rows)));
    double width = fmax(height, height * 0.45 * letters);
    if (fine && letters == 0 && board->columns > 3 * board->rows) { /* drawn for tall characters */
        width = board->columns > 30 ? 2 : 3;
        height = board->columns > 30 ? 5 : 7;
    }
    const char *floor = fine ? FILL_GREY : FILL_WHITE;
    return (board_metrics){.width = (uint32_t)fmax(1, round(width * scale)),
                           .height = (uint32_t)fmax(1, round(height * scale)),
                           .gap = !fine,
                           .fine = fine,
                           .floor = board->flags & FERRY_BOARD_LINES ? floor : NULL};
}

static void add_text(markup *out, const board_metrics *m, const board_patch *patch, uint32_t width)
{
    const ferry_piece *piece = patch->piece;
    bool mark = piece->shape == FERRY_SHAPE_MARK;
    const char *colour = mark ? paints[piece->colour].mark : paints[piece->colour].text_on_fill;
    if (mark && patch->ground) colour = paints[patch->ground->colour].text_on_fill;
    double points = fmin(m->height * (mark ? 0.72 : 0.6), 1.5 * width / text_width(piece->text));
    if (points < 4) return;
    markup_format(out, "<font face=\"" FONT_BOLD "\" point-size=\"%d\" color=\"%s\">", (int)points,
                  colour);
    bool dot = strcmp(piece->text, ".") == 0; /* a full stop would be lost at this size */
    escape_html(out, dot ? "●" : piece->text, sizeof piece->text);
    markup_add(out, "</font>");
}

static void add_size(markup *out, uint32_t width, uint32_t height)
{
    markup_format(out, " fixedsize=\"true\" width=\"%u\" height=\"%u\"", width, height);
}

/* Graphviz adds the gaps within a span to the size that it asks for. So a span asks for less than
 * it will get, and a table of one cell within it keeps long text from stretching the board. */
static void add_patch(markup *out, const board_metrics *m, const board_patch *patch)
{
    uint32_t width = patch->width * m->width;
    uint32_t height = patch->height * m->height;
    bool spans = patch->width > 1 || patch->height > 1;
    const char *fill = patch->ground ? paints[patch->ground->colour].fill : m->floor;
    markup_add(out, "<td");
    if (spans)
        markup_format(out, " colspan=\"%u\" rowspan=\"%u\" width=\"%u\" height=\"%u\"",
                      patch->width, patch->height, width, height);
    else
        add_size(out, width, height);
    if (fill) markup_format(out, " bgcolor=\"%s\"", fill);
    markup_add(out, ">");

    bool disc = patch->piece && patch->piece->shape == FERRY_SHAPE_DISC;
    bool text = patch->piece && patch->has_text && shows_text(patch->piece, m->fine);
    bool nested = disc || (spans && text);
    if (nested) {
        markup_add(out, "<table " BARE_TABLE);
        if (disc)
            markup_format(out, " style=\"rounded\" bgcolor=\"%s\"",
                          paints[patch->piece->colour].fill);
        uint32_t inset = disc && m->floor && m->height > 8 ? 2 : 0;
        markup_add(out, "><tr><td");
        add_size(out, width - inset, height - inset);
        markup_add(out, ">");
    }
    if (text) add_text(out, m, patch, width);
    markup_add(out, nested ? "</td></tr></table></td>" : "</td>");
}

/* Graphviz may centre a table on half a point, but puts its cells on whole ones. So the board,
 * whose colour shows between its cells, is itself in a cell. Below it is a little room. */
static void open_board(markup *out, const ferry_board *board, const board_metrics *m)
{
    uint32_t width = board->columns * (m->width + m->gap) + 3 * m->gap;
    uint32_t height = board->rows * (m->height + m->gap) + 3 * m->gap;
    markup_format(out, "<tr><td height=\"%u\"><table valign=\"top\" " BARE_TABLE, height + 4);
    add_size(out, width, height);
    markup_format(out, "><tr><td><table border=\"0\" cellpadding=\"0\" cellspacing=\"%u\"", m->gap);
    if (m->floor && m->gap) markup_add(out, " bgcolor=\"" INK_GRID "\"");
    markup_add(out, ">");
}

/* Around the board go cells of no thickness, one for each column and row. Without them, Graphviz
 * stretches the columns that only spans cross. */
static void add_rows(markup *out, const ferry_board *board, const board_metrics *m)
{
    markup_add(out, "<tr><td></td>");
    for (uint32_t column = 0; column < board->columns; column++)
        markup_format(out, "<td width=\"%u\"></td>", m->width);
    markup_add(out, "<td></td></tr>\n");

    board_plan plan;
    board_plan_begin(&plan, board);
    for (uint32_t row = 0; row < board->rows; row++) {
        markup_format(out, "<tr><td height=\"%u\"></td>", m->height);
        for (board_patch patch; board_plan_next(&plan, row, &patch);) add_patch(out, m, &patch);
        markup_add(out, "</tr>\n");
    }
    markup_add(out, "<tr><td></td></tr>");
}

bool label_add_board(canvas *c, uint32_t id, double scale)
{
    const ferry_board *board = label_board_of(c, id);
    if (!board) return false;
    board_metrics m = measure(board, scale);
    open_board(&c->label, board, &m);
    add_rows(&c->label, board, &m);
    markup_add(&c->label, "</table></td></tr></table></td></tr>");
    c->board_legend = board->legend;
    return true;
}

bool label_wants_boards(canvas *c)
{
    ferry_labels asked = c->job->options.labels;
    if (!c->diagram->model->draw || asked == FERRY_LABELS_TEXT) return false;
    if (asked == FERRY_LABELS_BOARDS) return true;
    const ferry_board *board = job_is_plain(c->job) ? NULL : label_board_of(c, 0);
    return board && !(board->flags & FERRY_BOARD_ON_REQUEST);
}

static bool boards_are_affordable(canvas *c)
{
    if (c->job->options.labels == FERRY_LABELS_BOARDS) return true;
    const ferry_board *board = label_board_of(c, 0);
    if (!board) return false;
    uint64_t cells =
        board->flags & FERRY_BOARD_FINE ? 2 * board->piece_count : board->columns * board->rows;
    return cells * c->diagram->node_count <= MOST_CELLS_UNASKED;
}

bool style_shows_boards(canvas *c)
{
    if (c->labels == FERRY_LABELS_AUTO)
        c->labels = label_wants_boards(c) && boards_are_affordable(c) ? FERRY_LABELS_BOARDS
                                                                      : FERRY_LABELS_TEXT;
    return c->labels == FERRY_LABELS_BOARDS;
}
