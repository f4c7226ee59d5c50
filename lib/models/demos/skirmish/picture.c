/* The board, set out in characters so that rows of hexagons can lie half a cell apart:
 *
 *         a     b     c
 *     1 @W80   &&&    .        Blue's warrior acts next
 *     2     .    m40^   ~~~    Red's mage stands on a mountain
 */
#include "skirmish.h"

#include <stdio.h>

enum { CELL_WIDTH = 6, CELL_HEIGHT = 2, MARGIN = 3, CAPTION_WIDTH = 64 };

static const ferry_colour side_colours[] = {[BLUE] = FERRY_BLUE, [RED] = FERRY_RED};

static const struct {
    const char *text, *name;
    ferry_colour colour;
} looks[TERRAIN_COUNT] = {
    [WALL] = {"XXX", " wall   ", FERRY_GREY},
    [PLAIN] = {" .", "", FERRY_GREY},
    [FOREST] = {"&&&", " forest   ", FERRY_GREEN},
    [MOUNTAIN] = {"^^^", " mountain   ", FERRY_YELLOW},
    [WATER] = {"~~~", " water   ", FERRY_SKY},
};

static void draw_cell(const battle_rules *rules, const battle *now, map_cell cell, bool is_over,
                      ferry_board *out)
{
    int shift = rules->map.is_hex && cell_row(cell) % 2 ? CELL_WIDTH / 2 : 0;
    int column = MARGIN + 1 + cell_column(cell) * CELL_WIDTH + shift;
    int row = 1 + cell_row(cell) * CELL_HEIGHT;
    map_terrain terrain = rules->map.terrain[cell];
    const battle_unit *unit = skirmish_unit_at(now, cell);
    if (!unit) {
        models_write(out, column, row, looks[terrain].colour, looks[terrain].text);
        return;
    }
    int side = side_of((int)(unit - now->units));
    char text[8];
    (void)snprintf(text, sizeof text, "%c%d", KIND_LETTERS[unit->kind] + side * ('a' - 'A'),
                   unit->health);
    if (unit == actor_of(now) && !is_over) models_write(out, column - 1, row, FERRY_INK, "@");
    column = models_write(out, column, row, side_colours[side], text);
    if (terrain != PLAIN)
        models_write(out, column, row, looks[terrain].colour, looks[terrain].text + 2);
}

static void draw_legend(ferry_board *out, int row)
{
    int column = models_write(out, 0, row, FERRY_BLUE, "BLUE   ");
    column = models_write(out, column, row, FERRY_RED, "red   ");
    for (int terrain = 0; terrain < TERRAIN_COUNT; terrain++) {
        if (terrain == PLAIN) continue;
        column = models_write(out, column, row, looks[terrain].colour, looks[terrain].text + 2);
        column = models_write(out, column, row, FERRY_GREY, looks[terrain].name);
    }
}

static void draw_turn(const battle_rules *rules, const battle *now, ferry_board *out, int row)
{
    const battle_unit *actor = actor_of(now);
    char text[CAPTION_WIDTH + 1];
    (void)snprintf(text, sizeof text, "Round %d of %d. @ %s's %s on %s has %d energy.", now->round,
                   rules->rounds, side_name(side_of(now->actor)), stats_of(rules, actor)->name,
                   skirmish_cell_name(actor->cell).text, actor->energy);
    models_write(out, 0, row, FERRY_INK, text);
}

void skirmish_draw(ferry_context *context, const void *state, ferry_board *out)
{
    const battle_rules *rules = context->data;
    const battle_map *map = &rules->map;
    int width = MARGIN + (map->width + map->is_hex) * CELL_WIDTH;
    int below = 1 + map->height * CELL_HEIGHT;
    bool is_over = skirmish_is_over(rules, state);
    out->columns = (uint32_t)(width > CAPTION_WIDTH ? width : CAPTION_WIDTH);
    out->rows = (uint32_t)(below + (is_over ? 1 : 2));
    out->flags = FERRY_BOARD_FINE | FERRY_BOARD_ON_REQUEST;

    for (int column = 0; column < map->width; column++)
        models_write(out, MARGIN + 2 + column * CELL_WIDTH, 0, FERRY_GREY,
                     (char[]){(char)('a' + column), '\0'});
    for (int row = 0; row < map->height; row++) {
        cell_name first = skirmish_cell_name(cell_at(0, row));
        models_write(out, row < 9, 1 + row * CELL_HEIGHT, FERRY_GREY, first.text + 1);
        for (int column = 0; column < map->width; column++)
            draw_cell(rules, state, cell_at(column, row), is_over, out);
    }
    draw_legend(out, below);
    if (!is_over) draw_turn(rules, state, out, below + 1);
}
