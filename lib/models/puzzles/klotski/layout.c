/* From a typed Klotski board to its pieces' shapes, and whether it is the same in a mirror. */
#include "klotski.h"

enum { CLASSIC_WIDTH = 4, CLASSIC_HEIGHT = 5 };

static klotski_slot measure_piece(const blocks_grid *grid, uint64_t cells, uint8_t *corner)
{
    uint32_t left = grid->width;
    uint32_t right = 0;
    uint32_t top = blocks_first(cells) / grid->width;
    uint32_t bottom = top;
    for (uint64_t rest = cells; rest; rest &= rest - 1) {
        uint32_t column = blocks_first(rest) % grid->width;
        if (column < left) left = column;
        if (column > right) right = column;
        bottom = blocks_first(rest) / grid->width;
    }
    *corner = (uint8_t)(top * grid->width + left);
    klotski_slot slot = {.shape = cells >> *corner, .width = (uint8_t)(right - left + 1)};
    for (uint32_t row = 0; row + bottom - top < grid->height; row++)
        slot.corners |= (blocks_bit(grid->width - slot.width + 1) - 1) << row * grid->width;
    return slot;
}

/* Keeps the pieces after the first in order of shape, and then of corner. */
static void add_piece(klotski_rules *rules, uint64_t cells)
{
    uint8_t corner = 0;
    const klotski_slot slot = measure_piece(&rules->ground, cells, &corner);
    uint32_t at = rules->count++;
    for (; at > 1; at--) {
        uint64_t before = rules->slots[at - 1].shape;
        if (before < slot.shape || (before == slot.shape && rules->start[at - 1] < corner)) break;
        rules->slots[at] = rules->slots[at - 1];
        rules->start[at] = rules->start[at - 1];
    }
    rules->slots[at] = slot;
    rules->start[at] = corner;
}

static void group_alike(klotski_rules *rules)
{
    klotski_slot *slots = rules->slots;
    for (uint32_t first = 0, end = 1; first < rules->count; first = end++) {
        while (first > 0 && end < rules->count && slots[end].shape == slots[first].shape) end++;
        for (uint32_t i = first; i < end; i++) {
            slots[i].first_alike = (uint8_t)first;
            slots[i].end_alike = (uint8_t)end;
        }
    }
}

/* The piece to free is the largest. A smaller piece A makes that doubtful, unless the largest is
 * the classic square, or the goal was given for A. */
static bool find_target(ferry_context *context, const klotski_rules *rules, char *target)
{
    const blocks_grid *grid = &rules->ground;
    uint32_t most = 0;
    char rival = 0; /* another piece that is as large */
    for (const char *name = BLOCKS_NAMES; *name; name++) {
        const uint32_t size = blocks_count(blocks_cells_of(grid, *name));
        if (size == most && !rival) rival = *name;
        if (size <= most) continue;
        most = size;
        rival = 0;
        *target = *name;
    }
    if (most == 0) return models_fail(context, "it has no piece");
    /* Numbers from 10 are held as letters, so on a board of numbers A is no special name. */
    const bool has_a = blocks_cells_of(grid, BLOCKS_TARGET) && !blocks_cells_of(grid, '9');
    if (has_a && *target == BLOCKS_TARGET) return true;
    const uint64_t cells = blocks_cells_of(grid, *target);
    const bool is_square = cells >> blocks_first(cells) == (3 | UINT64_C(3) << grid->width);
    if (!rival && (is_square || !has_a)) return true;
    if (has_a && rules->has_goal) {
        *target = BLOCKS_TARGET;
        return true;
    }
    if (has_a) rival = BLOCKS_TARGET;
    return models_fail(context, "the piece to free could be %c or %c; give target=%c or target=%c",
                       rival, *target, rival, *target);
}

bool klotski_read(ferry_context *context, const char *text, klotski_rules *rules)
{
    blocks_grid *grid = &rules->ground;
    *grid = (blocks_grid){.width = CLASSIC_WIDTH, .height = CLASSIC_HEIGHT};
    blocks_crosses crosses;
    if (!blocks_read(context, text, (grid_form){.cells = GRID_OF_LETTERS}, grid, &crosses))
        return false;
    if (grid->width > KLOTSKI_MOST_COLUMNS)
        return models_fail(context, "it is more than %d cells wide", KLOTSKI_MOST_COLUMNS);
    char target = rules->target;
    if (target == 'X' || crosses.look_like_piece) blocks_make_piece(grid, &crosses);
    if (!target && !find_target(context, rules, &target)) return false;
    if (!rules->target && target != 'X' && crosses.look_like_piece)
        return models_fail(context,
                           "X could be a piece or walls; write walls as x, or give "
                           "target=%c to make X a piece",
                           target);
    if (!blocks_cells_of(grid, target))
        return models_fail(context, "it has no %c, the piece to free", target);
    add_piece(rules, blocks_cells_of(grid, target));
    for (const char *name = BLOCKS_NAMES; *name; name++) {
        uint64_t cells = blocks_cells_of(grid, *name);
        if (!cells || *name == target) continue;
        if (rules->count == KLOTSKI_MOST_PIECES)
            return models_fail(context, "it has more than %d pieces", KLOTSKI_MOST_PIECES);
        add_piece(rules, cells);
    }
    group_alike(rules);
    for (uint32_t cell = 0; cell < grid->width * grid->height; cell++)
        if (grid->cells[cell] != BLOCKS_WALL) grid->cells[cell] = BLOCKS_EMPTY;
    rules->floor = blocks_cells_of(grid, BLOCKS_EMPTY);
    rules->left_edge = blocks_left_edge(grid);
    return true;
}

/* Flips cells that lie in the first `span` columns, within those columns. */
static uint64_t flip(const klotski_rules *rules, uint64_t cells, uint32_t span)
{
    uint64_t flipped = 0;
    for (uint32_t column = 0; column < span; column++)
        flipped |= (cells >> column & rules->left_edge) << (span - 1 - column);
    return flipped;
}

bool klotski_find_mirrors(klotski_rules *rules)
{
    uint32_t width = rules->ground.width;
    uint64_t goal = rules->slots[0].shape << rules->goal;
    if (flip(rules, rules->floor, width) != rules->floor || flip(rules, goal, width) != goal)
        return false;
    for (uint32_t i = 1; i < rules->count; i++) {
        klotski_slot *slot = &rules->slots[i];
        uint64_t image = flip(rules, slot->shape, slot->width);
        const klotski_slot *twin = &rules->slots[1];
        while (twin < rules->slots + rules->count - 1 && twin->shape != image) twin++;
        if (twin->shape != image ||
            twin->end_alike - twin->first_alike != slot->end_alike - slot->first_alike)
            return false;
        slot->mirror = (uint8_t)(twin->first_alike + i - slot->first_alike);
    }
    return true;
}
