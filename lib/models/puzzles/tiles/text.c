/* The notation of sliding tiles, and their picture. A text is first read as a list of numbers, with
 * no board in mind, since it may be what decides the board's size. */
#include "tiles.h"

#include <stdio.h>

typedef struct tile_list {
    uint32_t count;
    uint32_t width; /* of each row; 0 if the text is not split into rows */
    uint32_t tiles[TILES_MOST_CELLS];
} tile_list;

static bool read_tile(const grid_cell *cell, uint32_t *tile)
{
    int32_t number = 0;
    const bool is_read = grid_cell_number(cell, &number) || grid_cell_is_blank(cell) ||
                         (!cell->text[1] && strchr("xXbB*#", cell->text[0]));
    *tile = (uint32_t)MAX(number, 0);
    return is_read && number >= -1;
}

/* `size` is the size that is known already, or NULL. */
static bool read_list(ferry_context *context, const char *text, const tiles_rules *size,
                      tile_list *list)
{
    const char *expected = "a tile's number, or 0 for the blank";
    const grid_form form = {GRID_OF_NUMBERS, size ? size->width : 0, size ? size->height : 0,
                            false};
    grid_text typed;
    *list = (tile_list){0};
    if (!models_read_grid(context, text, form, &typed)) return false;
    if (typed.count == 0) return scan_expected(context, "", expected);
    if (typed.count > TILES_MOST_CELLS)
        return models_fail(context, "the largest board has %d cells", TILES_MOST_CELLS);
    list->count = typed.count;
    list->width = typed.rows > 1 ? typed.count / typed.rows : 0;
    for (uint32_t i = 0; i < typed.count; i++)
        if (!read_tile(&typed.cells[i], &list->tiles[i]))
            return models_refuse_cell(context, &typed.cells[i], expected);
    return true;
}

static bool check_fit(ferry_context *context, const tiles_rules *rules, const tile_list *list)
{
    if (list->count != rules->cells)
        return models_fail(context, "it has %u cell%s, but size=%ux%u has %u", list->count,
                           models_plural(list->count), rules->width, rules->height, rules->cells);
    if (list->width && list->width != rules->width)
        return models_fail(context, "its rows are %u wide, but size=%ux%u is %u wide", list->width,
                           rules->width, rules->height, rules->width);
    return true;
}

bool tiles_read(ferry_context *context, const tiles_rules *rules, const char *text, uint8_t *tiles)
{
    tile_list list;
    if (!read_list(context, text, rules, &list) || !check_fit(context, rules, &list)) return false;
    for (uint32_t cell = 0; cell < rules->cells; cell++) {
        if (list.tiles[cell] >= rules->cells)
            return models_fail(context, "cell %u holds no tile from 1 to %u, nor 0 for the blank",
                               cell + 1, rules->cells - 1);
        tiles[cell] = (uint8_t)list.tiles[cell];
        if (memchr(tiles, tiles[cell], cell))
            return models_fail(context, "%u comes twice", list.tiles[cell]);
    }
    return true;
}

void tiles_parse_state(ferry_context *context, const char *text, void *state)
{
    uint8_t tiles[TILES_MOST_CELLS] = {0};
    if (tiles_read(context, context->data, text, tiles)) tiles_pack(context->data, tiles, state);
}

const char *tiles_phrase(ferry_setup *setup, const tiles_rules *rules, const uint8_t *tiles)
{
    char text[TILES_MOST_CELLS * sizeof "/35"];
    size_t used = 0;
    for (uint32_t cell = 0; cell < rules->cells; cell++)
        used += (size_t)snprintf(text + used, sizeof text - used, "%c%d",
                                 cell % rules->width ? ' ' : '/', tiles[cell]);
    return models_phrase(setup, "%s", text + 1);
}

/* Rows are split only where the count of cells does not tell the size. */
void tiles_format_state(ferry_context *context, const void *state, ferry_text *out)
{
    const tiles_rules *rules = context->data;
    uint8_t tiles[TILES_MOST_CELLS] = {0};
    tiles_unpack(rules, state, tiles);
    for (uint32_t cell = 0; cell < rules->cells; cell++) {
        bool split = rules->width != rules->height && cell % rules->width == 0;
        if (cell > 0) ferry_text_add_char(out, split ? '/' : ' ');
        ferry_text_add_int(out, tiles[cell]);
    }
}

/* Tiles that are home are green. */
void tiles_draw(ferry_context *context, const void *state, ferry_board *out)
{
    const tiles_rules *rules = context->data;
    uint8_t tiles[TILES_MOST_CELLS] = {0};
    tiles_unpack(rules, state, tiles);
    out->columns = rules->width;
    out->rows = rules->height;
    out->flags = FERRY_BOARD_LINES;
    out->legend = "A move names the tile that slides. Darker, green tiles are in their places.";
    for (uint32_t cell = 0; cell < rules->cells; cell++) {
        if (tiles[cell] == 0) continue;
        ferry_piece piece = {.column = cell % rules->width,
                             .row = cell / rules->width,
                             .shape = FERRY_SHAPE_BLOCK,
                             .colour = rules->home[tiles[cell]] == cell ? FERRY_GREEN : FERRY_SKY};
        models_label(&piece, "%d", tiles[cell]);
        ferry_board_add(out, &piece);
    }
}

/* ---- The board's size ---- */

static bool set_size(tiles_rules *rules, uint32_t width, uint32_t height)
{
    if (width < TILES_SHORTEST_SIDE || width > TILES_LONGEST_SIDE) return false;
    if (height < TILES_SHORTEST_SIDE || height > TILES_LONGEST_SIDE) return false;
    rules->width = width;
    rules->height = height;
    rules->cells = width * height;
    return true;
}

static bool size_from_parameter(ferry_setup *setup, tiles_rules *rules)
{
    const char *text = ferry_setup_text(setup, "size");
    uint32_t width;
    uint32_t height;
    if (!text) return false;
    if (scan_size(text, &width, &height) && set_size(rules, width, height)) return true;
    return models_fail(
        setup->context,
        "size must be width x height, each from %d to %d, as in size=4x4, not \"%s\"",
        TILES_SHORTEST_SIDE, TILES_LONGEST_SIDE, text);
}

static bool size_from_list(ferry_context *context, tiles_rules *rules, const tile_list *list)
{
    if (list->width)
        return set_size(rules, list->width, list->count / list->width) ||
               models_fail(context, "it is %ux%u, but each side must be from %d to %d", list->width,
                           list->count / list->width, TILES_SHORTEST_SIDE, TILES_LONGEST_SIDE);
    const uint32_t side = models_square_side(list->count);
    if (set_size(rules, side, side)) return true;
    for (uint32_t width = TILES_LONGEST_SIDE; width >= TILES_SHORTEST_SIDE; width--)
        if (list->count % width == 0 && set_size(rules, width, list->count / width))
            return models_fail(context,
                               "its %u cells could be size=%ux%u or size=%ux%u; give one, "
                               "or split the rows with /",
                               list->count, width, rules->height, rules->height, width);
    return models_fail(context, "it has %u cell%s, which make no board", list->count,
                       models_plural(list->count));
}

/* The size is that of the parameter, or else of the goal, or else of the state. */
bool tiles_read_size(ferry_setup *setup, tiles_rules *rules)
{
    if (!size_from_parameter(setup, rules)) return false;
    bool is_known = ferry_setup_given(setup, "size");
    const char *const names[] = {"goal", "state"};
    const char *const texts[] = {ferry_setup_text(setup, "goal"), setup->options->state};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        if (!texts[i]) continue;
        ferry_context reading = {0};
        tile_list list;
        if (!read_list(&reading, texts[i], is_known ? rules : NULL, &list) ||
            !(is_known ? check_fit(&reading, rules, &list)
                       : size_from_list(&reading, rules, &list)))
            return models_fail(setup->context,
                               "bad %s: %s (a state looks like \"1 2 3/4 5 6/7 0 8\")", names[i],
                               reading.error.message);
        is_known = true;
    }
    ferry_setup_settle(setup, "size", models_phrase(setup, "%ux%u", rules->width, rules->height));
    return true;
}
