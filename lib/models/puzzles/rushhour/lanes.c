/* The tables of a Rush Hour board: every arrangement of each lane, and the slides between them.
 * They depend on the vehicles and walls alone, so all positions of a puzzle share one model. */
#include "rushhour.h"

static bool is_vehicle(char cell)
{
    return cell != BLOCKS_EMPTY && cell != BLOCKS_WALL;
}

static uint32_t cell_at(const rush_lane *lane, int place)
{
    return lane->first + (uint32_t)place * lane->stride;
}

static rush_line line_of(const rush_lane *lane, const blocks_grid *grid)
{
    rush_line line = {{0}};
    for (int place = 0; place < RUSH_SIDE; place++) {
        char cell = grid->cells[cell_at(lane, place)];
        bool along = (place > 0 && grid->cells[cell_at(lane, place - 1)] == cell) ||
                     (place + 1 < RUSH_SIDE && grid->cells[cell_at(lane, place + 1)] == cell);
        line.cells[place] = (char)(along || cell == BLOCKS_WALL ? cell : BLOCKS_EMPTY);
    }
    return line;
}

/* The arrangement's number; the count if it has none. */
static uint32_t find_line(const rush_lane *lane, const rush_line *line)
{
    uint32_t index = 0;
    while (index < lane->count && strcmp(lane->lines[index].cells, line->cells) != 0) index++;
    return index;
}

/* Moves a vehicle one cell, where `step` is 1 or -1. Returns the place that it enters, or -1. */
static int nudge(rush_line *line, char vehicle, int step)
{
    int low = (int)(strchr(line->cells, vehicle) - line->cells);
    int high = (int)(strrchr(line->cells, vehicle) - line->cells);
    int entered = step > 0 ? high + 1 : low - 1;
    if (entered < 0 || line->cells[entered] != BLOCKS_EMPTY) return -1;
    line->cells[entered] = vehicle;
    line->cells[step > 0 ? low : high] = BLOCKS_EMPTY;
    return entered;
}

/* Writes a vehicle's slides in one direction, numbering the arrangements that are new. Returns the
 * next unused slide. */
static rush_slide *add_slides(rush_lane *lane, uint32_t from, char vehicle, int step,
                              rush_slide *slide)
{
    rush_line line = lane->lines[from];
    uint64_t path = 0;
    for (int distance = step;; distance += step) {
        int entered = nudge(&line, vehicle, step);
        if (entered < 0) return slide;
        path |= blocks_bit(cell_at(lane, entered));
        uint32_t to = find_line(lane, &line);
        assert(to < RUSH_ARRANGEMENTS);
        if (to == lane->count) lane->lines[lane->count++] = line;
        *slide++ = (rush_slide){path, (to - from) * lane->unit, rush_move(vehicle, distance)};
    }
}

static void fill_arrangement(rush_lane *lane, uint32_t index)
{
    const char *cells = lane->lines[index].cells;
    rush_slide *slide = lane->slides[index];
    for (int i = 0; i < RUSH_SLIDES; i++) slide[i].path = UINT64_MAX;
    for (int place = 0; place < RUSH_SIDE; place++) {
        if (!is_vehicle(cells[place])) continue;
        lane->filled[index] |= blocks_bit(cell_at(lane, place));
        if (cells[place + 1] == cells[place]) continue;
        slide = add_slides(lane, index, cells[place], 1, slide);
        slide = add_slides(lane, index, cells[place], -1, slide);
    }
}

/* Numbering starts with every vehicle as far back as it goes, wherever it stands on this board. */
static void fill_lane(rush_lane *lane, const blocks_grid *grid)
{
    const rush_line typed = line_of(lane, grid);
    lane->lines[lane->count++] = typed;
    for (int place = 0; place < RUSH_SIDE; place++)
        while (is_vehicle(typed.cells[place]) && nudge(lane->lines, typed.cells[place], -1) >= 0) {
        }
    for (uint32_t index = 0; index < lane->count; index++) fill_arrangement(lane, index);
}

void rush_build_lanes(rush_rules *rules, const blocks_grid *grid)
{
    uint32_t red_row = blocks_first(blocks_cells_of(grid, rules->red)) / RUSH_SIDE;
    for (uint32_t i = 0; i < RUSH_LANES; i++) {
        rush_lane *lane = &rules->lanes[i];
        bool is_row = i < RUSH_SIDE;
        lane->first = is_row ? (red_row + i) % RUSH_SIDE * RUSH_SIDE : i - RUSH_SIDE;
        lane->stride = is_row ? 1 : RUSH_SIDE;
        lane->unit = i ? lane[-1].unit * RUSH_ARRANGEMENTS : 1;
        fill_lane(lane, grid);
    }
    for (uint32_t index = 0; index < rules->lanes[0].count; index++)
        if (rules->lanes[0].lines[index].cells[RUSH_SIDE - 1] == rules->red)
            rules->solved |= 1U << index;
    (void)rush_pack(rules, grid, &rules->start);
}

bool rush_pack(const rush_rules *rules, const blocks_grid *grid, uint32_t *state)
{
    *state = 0;
    for (const rush_lane *lane = rules->lanes; lane < rules->lanes + RUSH_LANES; lane++) {
        const rush_line line = line_of(lane, grid);
        uint32_t index = find_line(lane, &line);
        if (index == lane->count) return false;
        *state += index * lane->unit;
    }
    return true;
}

blocks_grid rush_unpack(const rush_rules *rules, const void *state)
{
    blocks_grid grid = {.width = RUSH_SIDE, .height = RUSH_SIDE};
    memset(grid.cells, BLOCKS_EMPTY, RUSH_CELLS);
    for (const rush_lane *lane = rules->lanes; lane < rules->lanes + RUSH_LANES; lane++) {
        const char *cells = lane->lines[rush_load(state) / lane->unit % RUSH_ARRANGEMENTS].cells;
        for (int place = 0; place < RUSH_SIDE; place++)
            if (cells[place] != BLOCKS_EMPTY) grid.cells[cell_at(lane, place)] = cells[place];
    }
    return grid;
}
