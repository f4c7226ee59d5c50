/* The notation of sliding tiles, and their picture. A text is first read as a list of numbers, with
 * no board in mind, since it may be what decides the board's size. */
#include "tiles.h"

enum { MOST_SINGLE_DIGITS = 10 };

typedef struct tile_list {
    uint32_t count;
    uint32_t width; /* of each row; 0 if the text is not split into rows */
    uint32_t tiles[TILES_MOST_CELLS];
} tile_list;

/* Whether a small board is typed without spaces, as 123456780 or 123/456/780. */
static bool is_run_together(const char *text)
{
    size_t total = 0;
    while (*text) {
        size_t run = strspn(text, "0123456789");
        if (run == 1) return false;
        total += run;
        text += run ? run : 1;
    }
    return total <= MOST_SINGLE_DIGITS;
}

static bool scan_tile(const char **cursor, bool one_digit, uint32_t *tile)
{
    const char *first = *cursor;
    if (!scan_number(cursor, tile)) return false;
    if (one_digit) {
        *tile = (uint32_t)(*first - '0');
        *cursor = first + 1;
    }
    return true;
}

static bool read_list(ferry_context *context, const char *text, tile_list *list)
{
    *list = (tile_list){0};
    bool one_digit = is_run_together(text);
    uint32_t rows = 0;
    scan_gap(&text);
    do {
        if (list->count == TILES_MOST_CELLS)
            return models_fail(context, "the largest board has %d cells", TILES_MOST_CELLS);
        if (!scan_tile(&text, one_digit, &list->tiles[list->count++]))
            return scan_expected(context, text, "a tile's number, or 0 for the blank");
        if (!scan_gap(&text) && *text) continue;
        if (rows == 0) list->width = list->count;
        uint32_t length = list->count - rows++ * list->width;
        if (length != list->width)
            return models_fail(context, "row %u has %u cell%s, but row 1 has %u", rows, length,
                               models_plural(length), list->width);
    } while (*text);
    if (rows == 1 || list->width == 1) list->width = 0;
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

void tiles_parse_state(ferry_context *context, const char *text, void *state)
{
    const tiles_rules *rules = context->data;
    tile_list list;
    if (!read_list(context, text, &list) || !check_fit(context, rules, &list)) return;

    uint8_t tiles[TILES_MOST_CELLS] = {0};
    for (uint32_t cell = 0; cell < rules->cells; cell++) {
        if (list.tiles[cell] >= rules->cells) {
            models_fail(context, "cell %u holds no tile from 1 to %u, nor 0 for the blank",
                        cell + 1, rules->cells - 1);
            return;
        }
        tiles[cell] = (uint8_t)list.tiles[cell];
        if (memchr(tiles, tiles[cell], cell)) {
            models_fail(context, "%u comes twice", list.tiles[cell]);
            return;
        }
    }
    tiles_pack(rules, tiles, state);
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
    for (uint32_t side = TILES_SHORTEST_SIDE; side <= TILES_LONGEST_SIDE; side++)
        if (side * side == list->count) return set_size(rules, side, side);
    return models_fail(context,
                       "it has %u cell%s, which is no square board; for another shape, split the "
                       "rows with / or give the size",
                       list->count, models_plural(list->count));
}

static bool size_from_state(ferry_setup *setup, tiles_rules *rules, const char *text)
{
    ferry_context reading = {0};
    tile_list list;
    if (read_list(&reading, text, &list) &&
        (ferry_setup_given(setup, "size") ? check_fit(&reading, rules, &list)
                                          : size_from_list(&reading, rules, &list)))
        return true;
    return models_fail(setup->context, "bad state: %s (a state looks like \"1 2 3/4 5 6/7 0 8\")",
                       reading.error.message);
}

bool tiles_read_size(ferry_setup *setup, tiles_rules *rules)
{
    const char *state = setup->options ? setup->options->state : NULL;
    if (!size_from_parameter(setup, rules)) return false;
    if (state && !size_from_state(setup, rules, state)) return false;
    ferry_setup_settle(setup, "size", models_phrase(setup, "%ux%u", rules->width, rules->height));
    return true;
}
