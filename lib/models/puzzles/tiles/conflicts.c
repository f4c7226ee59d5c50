/* The heuristic for boards too large for pattern databases: the Manhattan distance, and linear
 * conflicts (Hansson, Mayer and Yung, 1992). Tiles that are in their own row cannot pass each other
 * there. So all but a longest run of them that is in order must step out and back, at two more
 * moves each; likewise in columns. */
#include "tiles.h"

/* One step of patience sorting, on places as bits. `piles` has a bit for the top of each pile, and
 * a tile that goes on an old pile is one that a longest run leaves out. A `place` of 0 is no tile.
 */
static uint32_t is_left_out(uint32_t *piles, uint32_t place)
{
    uint32_t later = *piles & (0 - place);
    *piles ^= (later & (0 - later)) | place;
    return later != 0;
}

static int64_t estimate(ferry_context *context, const void *state)
{
    const tiles_rules *rules = context->data;
    const uint8_t *tiles = state;
    uint32_t column_piles[TILES_LONGEST_SIDE] = {0};
    uint32_t distance = 0;
    uint32_t conflicts = 0;
    for (uint32_t cell = 0; cell < rules->cells;) {
        uint32_t row_piles = 0;
        for (uint32_t column = 0; column < rules->width; column++, cell++) {
            const tiles_places *places = &rules->places[cell][tiles[cell]];
            distance += rules->distance[cell][tiles[cell]];
            conflicts += is_left_out(&row_piles, places->in_row) +
                         is_left_out(&column_piles[column], places->in_column);
        }
    }
    return distance + 2 * conflicts;
}

void tiles_use_conflicts(tiles_rules *rules, ferry_model *model)
{
    for (uint32_t cell = 0; cell < rules->cells; cell++)
        for (uint32_t tile = 1; tile < rules->cells; tile++) {
            uint32_t row = rules->home[tile] / rules->width;
            uint32_t column = rules->home[tile] % rules->width;
            tiles_places *places = &rules->places[cell][tile];
            if (row == cell / rules->width) places->in_row = (uint8_t)(1U << column);
            if (column == cell % rules->width) places->in_column = (uint8_t)(1U << row);
        }
    model->estimate = estimate;
}
