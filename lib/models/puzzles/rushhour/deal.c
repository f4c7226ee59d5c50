/* New Rush Hour boards, of the size of a given one and with its walls. Whether they can be solved
 * is for the generator to find out. */
#include "rushhour.h"

#include "base/random.h"

enum { PLACING_TRIES = 60, LEAST_FILL = 58, MOST_FILL = 80 /* percent of the cells */ };

/* Without X, which stands for a wall, and O, which may stand for a gap. */
static const char NAMES[] = "ABCDEFGHIJKLMNPQRSTUVWYZ";

static void put(blocks_grid *grid, uint64_t cells, char name)
{
    for (; cells; cells &= cells - 1) grid->cells[blocks_first(cells)] = name;
}

static uint64_t line_of_cells(uint32_t first, uint32_t stride, uint32_t length)
{
    uint64_t cells = 0;
    for (uint32_t i = 0; i < length; i++) cells |= blocks_bit(first + i * stride);
    return cells;
}

/* Adds a car or a truck where there is room. None lies along the red car's row, which it could bar
 * for good, and none fills a lane, where it would be no more than a wall. */
static void add_vehicle(blocks_grid *grid, random_stream *random)
{
    const char *name = NAMES;
    while (*name && blocks_cells_of(grid, *name)) name++;
    const uint64_t gaps = blocks_cells_of(grid, BLOCKS_EMPTY);
    const uint32_t red_row = rush_outline(grid, BLOCKS_TARGET).row;
    for (int i = 0; *name && i < PLACING_TRIES; i++) {
        const bool in_row = random_below(random, 2);
        const uint32_t length = random_below(random, 4) ? 2 : 3;
        const uint32_t lane_length = in_row ? grid->width : grid->height;
        const uint32_t lane = random_below(random, in_row ? grid->height : grid->width);
        if (length >= lane_length || (in_row && lane == red_row)) continue;
        const uint32_t along = random_below(random, lane_length - length + 1);
        const uint64_t cells = in_row
                                   ? line_of_cells(lane * grid->width + along, 1, length)
                                   : line_of_cells(along * grid->width + lane, grid->width, length);
        if (cells & ~gaps) continue;
        put(grid, cells, *name);
        return;
    }
}

static void remove_vehicle(blocks_grid *grid, random_stream *random)
{
    for (int i = 0; i < PLACING_TRIES; i++) {
        const char name = grid->cells[random_below(random, grid->width * grid->height)];
        if (name == BLOCKS_EMPTY || name == BLOCKS_WALL || name == BLOCKS_TARGET) continue;
        blocks_rename(grid, name, BLOCKS_EMPTY);
        return;
    }
}

/* Names the vehicles lane by lane, in an order that no move changes. So a board has one text,
 * however it was come by. Those past the last name are left out. */
static blocks_grid name_in_order(const blocks_grid *grid, char red)
{
    blocks_grid named = *grid;
    const char *name = NAMES + 1;
    const uint32_t cells = grid->width * grid->height;
    for (uint32_t i = 0; i < 2 * cells; i++) {
        const bool in_row = i < cells;
        const uint32_t cell =
            in_row ? i : (i - cells) % grid->height * grid->width + (i - cells) / grid->height;
        const char old = grid->cells[cell];
        if (old == BLOCKS_EMPTY || old == BLOCKS_WALL) continue;
        const uint64_t own = blocks_cells_of(grid, old);
        if (blocks_first(own) != cell || in_row != ((own >> cell & 2) != 0)) continue;
        if (old == red)
            put(&named, own, BLOCKS_TARGET);
        else
            put(&named, own, (char)(*name ? *name++ : BLOCKS_EMPTY));
    }
    return named;
}

static void write_board(const rush_rules *rules, const blocks_grid *grid, ferry_text *out)
{
    blocks_grid named = name_in_order(grid, BLOCKS_TARGET);
    const uint64_t red = blocks_cells_of(&named, BLOCKS_TARGET);
    blocks_rename(&named, rules->red, BLOCKS_TARGET);
    put(&named, red, rules->red);
    rush_format_board(rules, &named, out);
}

static blocks_grid board_of(const rush_rules *rules, const void *state)
{
    const blocks_grid grid = rush_board(rules, state);
    return name_in_order(&grid, rules->red);
}

void rush_deal(ferry_context *context, const void *state, uint64_t seed, ferry_text *out)
{
    random_stream random = {seed};
    blocks_grid grid = board_of(context->data, state);
    const ferry_piece car = rush_outline(&grid, BLOCKS_TARGET);
    for (const char *name = NAMES; *name; name++) blocks_rename(&grid, *name, BLOCKS_EMPTY);
    /* At the exit, so that every board that can be reached from this one can be solved. */
    put(&grid, line_of_cells((car.row + 1) * grid.width - car.width, 1, car.width), BLOCKS_TARGET);

    const uint32_t fill = LEAST_FILL + random_below(&random, MOST_FILL - LEAST_FILL + 1);
    const uint32_t gaps = grid.width * grid.height * (100 - fill) / 100;
    for (size_t i = 0; NAMES[i] && blocks_count(blocks_cells_of(&grid, BLOCKS_EMPTY)) > gaps; i++)
        add_vehicle(&grid, &random);
    write_board(context->data, &grid, out);
}

void rush_mutate(ferry_context *context, const void *state, uint64_t seed, ferry_text *out)
{
    random_stream random = {seed};
    blocks_grid grid = board_of(context->data, state);
    const uint32_t choice = random_below(&random, 8);
    if (choice > 1) remove_vehicle(&grid, &random);
    if (choice != 7) add_vehicle(&grid, &random);
    write_board(context->data, &grid, out);
}
