/* Each row of cells is one line. A row is drawn as runs: the neighbouring cells in which one piece
 * is on top. With colour a block is a filled bar; without, brackets show where it ends:
 *
 *     [ 1] [ 2]  .        [A   A] (X)  .        on a fine board:  ===|===
 */
#include "board_view.h"

#include "base/utf8.h"
#include "formats/failure.h"
#include "io/terminal.h"
#include "sprite_view.h"

#include <stdlib.h>
#include <string.h>

#define INDENT "  "

typedef struct view {
    const ferry_board *board;
    int text_width; /* of the widest text */
    bool colour;
    int spaces_due; /* held back so that no line ends in spaces */
} view;

static uint32_t extent(uint32_t cells)
{
    return cells ? cells : 1;
}

/* A piece's text, which may fill its array with no terminator. */
typedef struct caption {
    char text[sizeof((ferry_piece *)0)->text + 1];
} caption;

static caption caption_of(const ferry_piece *piece)
{
    caption copy = {{0}};
    memcpy(copy.text, piece->text, sizeof piece->text);
    if (!copy.text[0] && piece->shape == FERRY_SHAPE_BLOCK) copy.text[0] = '#';
    if (!copy.text[0] && piece->shape == FERRY_SHAPE_DISC) copy.text[0] = 'o';
    return copy;
}

/* Fills in `tops`: for each cell, the number of the piece on top, from 1. */
static void lay_out(view *self, uint32_t *tops)
{
    const ferry_board *board = self->board;
    for (uint32_t i = 0; i < board->piece_count; i++) {
        const ferry_piece *piece = &board->pieces[i];
        const int width = terminal_width(caption_of(piece).text);
        if (width > self->text_width) self->text_width = width;
        for (size_t y = piece->row; y < piece->row + extent(piece->height); y++)
            for (size_t x = piece->column; x < piece->column + extent(piece->width); x++)
                tops[y * board->columns + x] = i + 1;
    }
}

static void put_due_spaces(view *self)
{
    printf("%*s", self->spaces_due, "");
    self->spaces_due = 0;
}

static void put(view *self, const char *text)
{
    if (strcmp(text, " ") == 0) {
        self->spaces_due++;
        return;
    }
    put_due_spaces(self);
    terminal_print(stdout, STYLE_PLAIN, "%s", text);
}

/* Shades of the 256-colour palette that read on light and dark backgrounds. */
static void start_colour(view *self, const ferry_piece *piece, bool hide_text)
{
    static const int shades[FERRY_COLOUR_COUNT] = {
        [FERRY_INK] = 250,    [FERRY_BLUE] = 33, [FERRY_ORANGE] = 208,
        [FERRY_GREEN] = 35,   [FERRY_RED] = 203, [FERRY_YELLOW] = 178,
        [FERRY_PURPLE] = 135, [FERRY_SKY] = 74,  [FERRY_GREY] = 245};
    const bool known = piece->colour > FERRY_INK && piece->colour < FERRY_COLOUR_COUNT;
    const int shade = shades[known ? piece->colour : FERRY_INK];
    put_due_spaces(self);
    if (piece->shape == FERRY_SHAPE_BLOCK)
        printf("\033[38;5;%d;48;5;%dm", hide_text ? shade : 16, shade);
    else if (known)
        printf("\033[1;38;5;%dm", shade);
    else
        fputs("\033[1m", stdout);
}

/* One character a cell: the piece's text, over and over. */
static void draw_fine_run(view *self, const ferry_piece *piece, uint32_t column, uint32_t length)
{
    const caption whole = caption_of(piece);
    const char *next = whole.text;
    for (uint32_t x = piece->column; x < column + length; x++) {
        if (!*next) next = whole.text;
        char character[5] = " ";
        if (*next) {
            const size_t size = utf8_first(next).length;
            memcpy(character, next, size);
            next += size;
        }
        if (x >= column) put(self, terminal_width(character) == 1 ? character : "?");
    }
}

static void draw_run(view *self, const ferry_piece *piece, uint32_t length)
{
    const bool block = piece->shape == FERRY_SHAPE_BLOCK;
    const bool bracketed = block ? !self->colour : piece->shape == FERRY_SHAPE_DISC;
    const caption label = caption_of(piece);
    const char *text = block && self->colour && !piece->text[0] ? "" : label.text;
    const int padding = self->text_width - terminal_width(text);

    if (bracketed)
        put(self, block ? "[" : "(");
    else
        put(self, " ");
    for (uint32_t i = 0; i < length; i++) {
        self->spaces_due += (i > 0 ? 3 : 0) + padding - padding / 2;
        if (*text) put(self, text);
        self->spaces_due += padding / 2;
    }
    if (bracketed)
        put(self, block ? "]" : ")");
    else
        put(self, " ");
}

/* An underline parts a block from one of the same colour below it. */
static bool is_bottom_of_block(const ferry_piece *piece, uint32_t row)
{
    return piece->shape == FERRY_SHAPE_BLOCK && row + 1 == piece->row + extent(piece->height);
}

static void draw_row(view *self, const uint32_t *tops, uint32_t row)
{
    const ferry_board *board = self->board;
    const bool fine = (board->flags & FERRY_BOARD_FINE) != 0;
    const bool lines = (board->flags & FERRY_BOARD_LINES) != 0;
    self->spaces_due = sizeof INDENT - 1;
    for (uint32_t column = 0, length = 0; column < board->columns; column += length) {
        const uint32_t top = tops[column];
        for (length = 1; top && column + length < board->columns; length++)
            if (tops[column + length] != top) break;

        const ferry_piece empty = {
            .column = column, .colour = FERRY_GREY, .text = {lines ? '.' : ' '}};
        const ferry_piece *piece = top ? &board->pieces[top - 1] : &empty;
        const bool coloured = self->colour && (top || lines);
        if (coloured) start_colour(self, piece, fine);
        if (coloured && !fine && is_bottom_of_block(piece, row)) fputs("\033[4m", stdout);
        if (fine)
            draw_fine_run(self, piece, column, length);
        else
            draw_run(self, piece, length);
        if (coloured) {
            put_due_spaces(self);
            fputs("\033[0m", stdout);
        }
        if (!fine) self->spaces_due++;
    }
    putchar('\n');
}

static bool print_board(const ferry_board *board, ferry_error *error)
{
    if (!board->columns || !board->rows) return true;
    uint32_t *tops = calloc((size_t)board->columns * board->rows, sizeof *tops);
    if (!tops) return failure_of_memory(error);
    view self = {.board = board, .text_width = 1, .colour = terminal_has_colour(stdout)};
    lay_out(&self, tops);
    if (self.colour && board->pixels)
        sprite_view_print(board, tops, INDENT);
    else
        for (uint32_t row = 0; row < board->rows; row++)
            draw_row(&self, tops + (size_t)row * board->columns, row);
    free(tops);
    return true;
}

void board_view_title(const ferry_model *model, const char *state)
{
    if (model->title) terminal_print(stdout, STYLE_STRONG, "%s: ", model->title);
    terminal_line(stdout, STYLE_PLAIN, "%s", state);
}

bool board_view_heading(const ferry_model *model, const ferry_position *position,
                        ferry_error *error)
{
    const char *text = ferry_position_text(position, error);
    const ferry_board *board = text ? ferry_position_board(position, error) : NULL;
    if (!board) return false;
    board_view_title(model, text);
    putchar('\n');
    if (!print_board(board, error)) return false;
    if (board->columns) putchar('\n');
    return true;
}

bool board_view_moves(const ferry_position *position, uint32_t most, ferry_error *error)
{
    for (uint32_t i = 0; i < ferry_position_move_count(position) && i < most; i++) {
        const char *name =
            ferry_position_move_name(position, ferry_position_move(position, i)->move, error);
        if (!name) return false;
        terminal_print(stdout, STYLE_PLAIN, "%s%s", i ? ", " : "", name);
    }
    return true;
}
