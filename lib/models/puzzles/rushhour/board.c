/* Reads a Rush Hour board: its vehicles, and which of them is the red car. */
#include "rushhour.h"

#include <stdio.h>

enum { CLASSIC_CELLS = 36 };

static bool check_vehicle(ferry_context *context, const blocks_grid *grid, char name)
{
    const ferry_piece piece = rush_outline(grid, name);
    const uint32_t length = blocks_count(blocks_cells_of(grid, name));
    if (length == 1)
        return models_fail(context,
                           "%c in row %u covers one cell, but a vehicle covers two or more", name,
                           piece.row + 1);
    return length == piece.width || length == piece.height ||
           models_fail(context, "%c does not lie in one row or one column", name);
}

/* The exit is in the middle row, or in the upper of the two middle ones. */
static bool lies_in_exit_row(const blocks_grid *grid, uint64_t cells)
{
    const uint64_t row = (blocks_bit(grid->width) - 1) << (grid->height - 1) / 2 * grid->width;
    return blocks_count(cells) > 1 && !(cells & ~row);
}

/* Writes those of `names` whose vehicles lie in the exit's row. */
static size_t find_in_exit_row(const blocks_grid *grid, const char *names, char *found)
{
    size_t count = 0;
    for (; *names; names++)
        if (lies_in_exit_row(grid, blocks_cells_of(grid, *names))) found[count++] = *names;
    return count;
}

static bool refuse_two(ferry_context *context, char one, char other)
{
    return models_fail(context, "the red car could be %c or %c; give target=%c or target=%c", one,
                       other, one, other);
}

static bool find_red_car(ferry_context *context, blocks_grid *grid, const blocks_crosses *crosses,
                         char *red)
{
    char found[sizeof BLOCKS_NAMES] = "";
    /* Numbers from 10 are held as letters, so on a board of numbers A is no special name. */
    size_t count = find_in_exit_row(grid, "1", found);
    if (count == 0) count = find_in_exit_row(grid, "AR", found);
    if (lies_in_exit_row(grid, crosses->cells) && (crosses->look_like_piece || count == 0))
        found[count++] = 'X';
    if (count > 1) return refuse_two(context, found[0], found[1]);
    *red = found[0];
    if (count == 1) return true;

    /* The exit may be in another row, but a puzzle that starts solved is more likely misread. */
    count = find_in_exit_row(grid, BLOCKS_NAMES, found);
    const ferry_piece car = rush_outline(grid, *red = BLOCKS_TARGET);
    if (car.width && count && car.column + car.width == grid->width)
        return refuse_two(context, *red, found[0]);
    return car.width ||
           models_fail(
               context,
               "it has no A, nor an X or R in the exit's row; name the red car, as in target=%c",
               count ? found[0] : 'B');
}

/* A line of Fogleman's database has the board between its par and its count of states. */
static const char *without_figures(const char *text, char board[CLASSIC_CELLS + 1])
{
    int end = 0;
    (void)sscanf(text, "%*[0-9] %36[A-Za-z.] %*[0-9] %n", board, &end);
    return end && !text[end] && strlen(board) == CLASSIC_CELLS ? board : text;
}

bool rush_read(ferry_context *context, const char *text, blocks_grid *grid, char *red)
{
    const grid_form form = {GRID_OF_LETTERS, grid->width, grid->height, false};
    const bool is_named = *red;
    blocks_crosses crosses;
    char board[CLASSIC_CELLS + 1];
    if (!blocks_read(context, without_figures(text, board), form, grid, &crosses)) return false;
    if (MAX(grid->width, grid->height) > RUSH_LONGEST_SIDE)
        return models_fail(context, "a side may be at most %d cells", RUSH_LONGEST_SIDE);
    if (!is_named && !find_red_car(context, grid, &crosses, red)) return false;
    if (*red == 'X' || (crosses.look_like_piece && is_named))
        blocks_make_piece(grid, &crosses);
    else if (crosses.look_like_piece)
        return models_fail(context,
                           "X could be a piece or walls; write walls as x, or give "
                           "target=%c to make X a vehicle",
                           *red);
    for (const char *name = BLOCKS_NAMES; *name; name++)
        if (!check_vehicle(context, grid, *name)) return false;
    const ferry_piece car = rush_outline(grid, *red);
    if (!car.width) return models_fail(context, "it has no %c, the red car", *red);
    return car.height == 1 ||
           models_fail(context, "the red car %c stands in a column, but must lie in a row", *red);
}
