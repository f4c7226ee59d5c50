/* The notation of Rush Hour, and its picture. */
#include "rushhour.h"

/* The rectangle from the first cell with this letter to the last. It is 0 wide if there is none. */
static ferry_piece outline_of(const blocks_grid *grid, char letter)
{
    ferry_piece piece = {.shape = FERRY_SHAPE_BLOCK, .text = {letter}};
    uint64_t cells = blocks_cells_of(grid, letter);
    if (!cells) return piece;
    piece.column = blocks_first(cells) % RUSH_SIDE;
    piece.row = blocks_first(cells) / RUSH_SIDE;
    for (; cells; cells &= cells - 1) {
        piece.width += blocks_first(cells) / RUSH_SIDE == piece.row;
        piece.height += blocks_first(cells) % RUSH_SIDE == piece.column;
    }
    return piece;
}

static bool check_vehicle(ferry_context *context, const blocks_grid *grid, char letter)
{
    ferry_piece piece = outline_of(grid, letter);
    uint32_t length = 0;
    for (uint32_t cell = 0; cell < RUSH_CELLS; cell++) length += grid->cells[cell] == letter;
    if (length == 1)
        return models_fail(context,
                           "%c in row %u covers one cell, but a vehicle covers two or more", letter,
                           piece.row + 1);
    if (length != piece.width && length != piece.height)
        return models_fail(context, "%c does not lie in one row or one column", letter);
    if (letter == BLOCKS_HERO && piece.height > 1)
        return models_fail(context, "the red car A stands in a column, but must lie in a row");
    return true;
}

bool rush_read(ferry_context *context, const char *text, blocks_grid *grid)
{
    *grid = (blocks_grid){.width = RUSH_SIDE, .height = RUSH_SIDE};
    if (!blocks_read(context, text, grid)) return false;
    if (grid->width != RUSH_SIDE || grid->height != RUSH_SIDE)
        return models_fail(context, "it has %u rows of %u, but the board has %d rows of %d",
                           grid->height, grid->width, RUSH_SIDE, RUSH_SIDE);
    for (int letter = 'A'; letter <= 'Z'; letter++)
        if (!check_vehicle(context, grid, (char)letter)) return false;
    return true;
}

void rush_parse_state(ferry_context *context, const char *text, void *state)
{
    blocks_grid grid;
    uint32_t digits = 0;
    if (!rush_read(context, text, &grid)) return;
    if (rush_pack(context->data, &grid, &digits))
        memcpy(state, &digits, sizeof digits);
    else
        models_fail(context, "its vehicles or walls are not those that the model was opened with");
}

void rush_format_state(ferry_context *context, const void *state, ferry_text *out)
{
    blocks_grid grid = rush_unpack(context->data, state);
    for (uint32_t cell = 0; cell < RUSH_CELLS; cell++)
        if (grid.cells[cell] == BLOCKS_EMPTY) grid.cells[cell] = 'o';
    ferry_text_add(out, grid.cells);
}

void rush_format_move(ferry_context *context, const void *state, ferry_move move, ferry_text *out)
{
    (void)context;
    (void)state;
    int distance = (int)(move % RUSH_LETTER_UNIT) - RUSH_NO_DISTANCE;
    ferry_text_add_char(out, (char)('A' + move / RUSH_LETTER_UNIT));
    if (distance > 0) ferry_text_add_char(out, '+');
    ferry_text_add_int(out, distance);
}

/* Only A is red. */
void rush_draw(ferry_context *context, const void *state, ferry_board *out)
{
    static const ferry_colour paints[] = {FERRY_PURPLE, FERRY_BLUE, FERRY_YELLOW, FERRY_GREEN,
                                          FERRY_SKY};
    const blocks_grid grid = rush_unpack(context->data, state);
    blocks_draw_walls(&grid, out);
    for (int letter = 'A'; letter <= 'Z'; letter++) {
        ferry_piece piece = outline_of(&grid, (char)letter);
        size_t paint = (size_t)(letter - 'A') % (sizeof paints / sizeof paints[0]);
        piece.colour = letter == BLOCKS_HERO ? FERRY_RED : paints[paint];
        if (piece.width) ferry_board_add(out, &piece);
    }
}
