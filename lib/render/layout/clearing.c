#include "clearing.h"

enum { DIRECTIONS = 32 };

#define MARGIN 8.0 /* points */

/* Past the map's edge, a cell that is not on it. */
static int cell_at(double coordinate)
{
    double cell = floor(coordinate / CLEARING_CELL_SIZE + CLEARING_CELLS / 2.0);
    return (int)fmax(-1, fmin(CLEARING_CELLS, cell));
}

static bool is_on_map(int column, int row)
{
    return column >= 0 && column < CLEARING_CELLS && row >= 0 && row < CLEARING_CELLS;
}

void clearing_add_line(clearing_map *map, spot from, spot to)
{
    int steps = 1 + (int)(2 * spot_distance(from, to) / CLEARING_CELL_SIZE);
    for (int i = 0; i <= steps; i++) {
        spot s = spot_between(from, to, (double)i / steps);
        int column = cell_at(s.x);
        int row = cell_at(s.y);
        if (is_on_map(column, row)) map->inked[row][column] = true;
    }
}

/* Whether any cell under the box had ink. With `take`, all now do. */
static bool visit(clearing_map *map, const rect *box, bool take)
{
    spot reach = {box->width / 2 + MARGIN, box->height / 2 + MARGIN};
    int left = cell_at(box->centre.x - reach.x);
    int right = cell_at(box->centre.x + reach.x);
    int top = cell_at(box->centre.y + reach.y);
    bool inked = false;
    for (int row = cell_at(box->centre.y - reach.y); row <= top; row++)
        for (int column = left; column <= right; column++) {
            if (!is_on_map(column, row)) continue;
            inked |= map->inked[row][column];
            map->inked[row][column] |= take;
        }
    return inked;
}

void clearing_take(clearing_map *map, spot point, rect *box)
{
    for (int step = 0;; step++) {
        int ring = 1 + step / DIRECTIONS;
        double angle = 2 * HALF_TURN * step / DIRECTIONS;
        box->centre = (spot){point.x + ring * CLEARING_CELL_SIZE * sin(angle),
                             point.y + ring * CLEARING_CELL_SIZE * cos(angle)};
        if (!rect_holds(box, point, 3 * MARGIN) && !visit(map, box, false)) break;
    }
    visit(map, box, true);
    clearing_add_line(map, point, box->centre);
}
