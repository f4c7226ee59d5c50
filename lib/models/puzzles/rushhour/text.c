/* The notation of Rush Hour, and its picture. */
#include "rushhour.h"

ferry_piece rush_outline(const blocks_grid *grid, char name)
{
    ferry_piece piece = {.shape = FERRY_SHAPE_BLOCK, .text = {name}};
    uint64_t cells = blocks_cells_of(grid, name);
    if (!cells) return piece;
    piece.column = blocks_first(cells) % grid->width;
    piece.row = blocks_first(cells) / grid->width;
    for (; cells; cells &= cells - 1) {
        piece.width += blocks_first(cells) / grid->width == piece.row;
        piece.height += blocks_first(cells) % grid->width == piece.column;
    }
    return piece;
}

blocks_grid rush_board(const rush_rules *rules, const void *state)
{
    return rules->fleet ? rush_fleet_unpack(rules->fleet, state) : rush_unpack(rules, state);
}

void rush_parse_state(ferry_context *context, const char *text, void *state)
{
    const rush_rules *rules = context->data;
    blocks_grid grid = {.width = rules->width, .height = rules->height};
    char red = rules->red;
    if (!rush_read(context, text, &grid, &red)) return;
    uint32_t digits = 0;
    if (grid.width != rules->width || grid.height != rules->height ||
        !(rules->fleet ? rush_fleet_pack(rules->fleet, &grid, state)
                       : rush_pack(rules, &grid, &digits)))
        models_fail(context,
                    "its size, vehicles or walls are not those that the model was opened with");
    else if (!rules->fleet)
        memcpy(state, &digits, sizeof digits);
}

/* A 6x6 board is one word, as in the published databases. */
void rush_format_board(const rush_rules *rules, const blocks_grid *board, ferry_text *out)
{
    blocks_grid grid = *board;
    blocks_rename(&grid, BLOCKS_EMPTY, 'o');
    for (uint32_t cell = 0; cell < grid.width * grid.height; cell++) {
        if (rules->fleet && cell > 0 && cell % grid.width == 0) ferry_text_add_char(out, '/');
        ferry_text_add_char(out, grid.cells[cell]);
    }
}

void rush_format_state(ferry_context *context, const void *state, ferry_text *out)
{
    const blocks_grid grid = rush_board(context->data, state);
    rush_format_board(context->data, &grid, out);
}

void rush_format_move(ferry_context *context, const void *state, ferry_move move, ferry_text *out)
{
    (void)context;
    (void)state;
    int distance = (int)(move % RUSH_LETTER_UNIT) - RUSH_NO_DISTANCE;
    ferry_text_add_char(out, BLOCKS_NAMES[move / RUSH_LETTER_UNIT % (sizeof BLOCKS_NAMES - 1)]);
    if (distance > 0) ferry_text_add_char(out, '+');
    ferry_text_add_int(out, distance);
}

void rush_draw(ferry_context *context, const void *state, ferry_board *out)
{
    static const ferry_colour paints[] = {FERRY_PURPLE, FERRY_BLUE, FERRY_YELLOW, FERRY_GREEN,
                                          FERRY_SKY};
    const rush_rules *rules = context->data;
    const blocks_grid grid = rush_board(rules, state);
    blocks_draw_walls(&grid, out);
    for (size_t i = 0; BLOCKS_NAMES[i]; i++) {
        ferry_piece piece = rush_outline(&grid, BLOCKS_NAMES[i]);
        piece.colour = BLOCKS_NAMES[i] == rules->red ? FERRY_RED : paints[i % COUNT_OF(paints)];
        if (piece.width) ferry_board_add(out, &piece);
    }
}
