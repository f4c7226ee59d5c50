/* A character shows two pixels, one above the other. Where that would overflow a window of the
 * usual size, a cell is instead its piece's text on the cell's mean colour. */
#include "sprite_view.h"

#include "io/terminal.h"

#include <stdlib.h>

#define UPPER_HALF_BLOCK "\xE2\x96\x80"

enum { MOST_PIXELS_A_SIDE = 78, FOREGROUND = 38, BACKGROUND = 48 };

static unsigned channel(uint32_t colour, unsigned index)
{
    return colour >> (16 - 8 * index) & 0xFF;
}

/* In xterm's cube of colours, whose levels are 0, 95, 135, 175, 215 and 255. */
static unsigned nearest_of_256(uint32_t colour)
{
    unsigned place = 0;
    for (unsigned i = 0; i < 3; i++) {
        const unsigned level = channel(colour, i);
        place = 6 * place + (level < 48 ? 0 : level < 115 ? 1 : (level - 35) / 40);
    }
    return 16 + place;
}

/* By convention, COLORTERM is set by the terminals that show any colour. */
static void set_colour(int ground, uint32_t colour)
{
    if (getenv("COLORTERM"))
        printf("\033[%d;2;%u;%u;%um", ground, channel(colour, 0), channel(colour, 1),
               channel(colour, 2));
    else
        printf("\033[%d;5;%um", ground, nearest_of_256(colour));
}

static void print_pixels(const ferry_board *board, const char *indent)
{
    const size_t width = (size_t)board->columns * board->cell_pixels;
    const size_t height = (size_t)board->rows * board->cell_pixels;
    for (size_t y = 0; y < height; y += 2) {
        fputs(indent, stdout);
        for (size_t x = 0; x < width; x++) {
            set_colour(FOREGROUND, board->pixels[y * width + x]);
            if (y + 1 < height) set_colour(BACKGROUND, board->pixels[(y + 1) * width + x]);
            fputs(UPPER_HALF_BLOCK, stdout);
        }
        puts("\033[0m");
    }
}

static uint32_t mean_colour(const ferry_board *board, size_t column, size_t row)
{
    const size_t side = board->cell_pixels, width = board->columns * side;
    uint32_t mean = 0;
    for (unsigned i = 0; i < 3; i++) {
        size_t sum = 0;
        for (size_t y = row * side; y < (row + 1) * side; y++)
            for (size_t x = column * side; x < (column + 1) * side; x++)
                sum += channel(board->pixels[y * width + x], i);
        mean = mean << 8 | (uint32_t)(sum / (side * side));
    }
    return mean;
}

static void print_cells(const ferry_board *board, const uint32_t *tops, const char *indent)
{
    for (size_t row = 0; row < board->rows; row++) {
        fputs(indent, stdout);
        for (size_t column = 0; column < board->columns; column++, tops++) {
            const uint32_t colour = mean_colour(board, column, row);
            const unsigned luma =
                3 * channel(colour, 0) + 6 * channel(colour, 1) + channel(colour, 2);
            const char *text = *tops ? board->pieces[*tops - 1].text : "";
            set_colour(BACKGROUND, colour);
            set_colour(FOREGROUND, luma > 1280 ? 0x000000 : 0xFFFFFF);
            terminal_column(STYLE_PLAIN, terminal_width(text) <= 2 ? text : "?", 2);
        }
        puts("\033[0m");
    }
}

void sprite_view_print(const ferry_board *board, const uint32_t *tops, const char *indent)
{
    const uint32_t most_cells = MOST_PIXELS_A_SIDE / board->cell_pixels;
    if (board->columns <= most_cells && board->rows <= most_cells)
        print_pixels(board, indent);
    else
        print_cells(board, tops, indent);
}
