/* Reads a board that has a letter or a number for each piece. */
#include "blocks.h"

uint64_t blocks_cells_of(const blocks_grid *grid, char name)
{
    uint64_t cells = 0;
    for (uint32_t cell = 0; cell < grid->width * grid->height; cell++)
        cells |= (uint64_t)(grid->cells[cell] == name) << cell;
    return cells;
}

uint64_t blocks_left_edge(const blocks_grid *grid)
{
    uint64_t cells = 0;
    for (uint32_t row = 0; row < grid->height; row++) cells |= blocks_bit(row * grid->width);
    return cells;
}

void blocks_rename(blocks_grid *grid, char from, char to)
{
    for (uint32_t cell = 0; cell < grid->width * grid->height; cell++)
        if (grid->cells[cell] == from) grid->cells[cell] = to;
}

/* One character for a cell, in the case that it was typed in; 0 if it is none of ours. */
static char character_of(const grid_cell *cell)
{
    int32_t number = 0;
    if (grid_cell_is_blank(cell)) return BLOCKS_EMPTY;
    if (grid_cell_number(cell, &number)) {
        if (number == -1) return '#';
        if (number < 0 || number >= BLOCKS_MOST_PIECES) return 0;
        return (char)(number < 10 ? '0' + number : 'A' + number - 10);
    }
    const char first = cell->text[0];
    if (cell->text[1] || !(scan_is_letter(first) || first == '#')) return 0;
    return first;
}

static bool read_cells(ferry_context *context, const char *text, grid_form form, blocks_grid *grid)
{
    const char *expected = "a piece's letter or number, . or o for a gap, or x for a wall";
    grid_text typed;
    if (!models_read_grid(context, text, form, &typed)) return false;
    if (typed.count == 0) return scan_expected(context, "", expected);
    if (typed.count > BLOCKS_MOST_CELLS)
        return models_fail(context, "it has more than %d cells", BLOCKS_MOST_CELLS);
    for (uint32_t i = 0; i < typed.count; i++) {
        grid->cells[i] = character_of(&typed.cells[i]);
        if (!grid->cells[i]) return models_refuse_cell(context, &typed.cells[i], expected);
    }
    if (typed.rows == 1 && typed.count == grid->width * grid->height) return true;
    grid->height = typed.rows > 1 ? typed.rows : models_square_side(typed.count);
    if (grid->height < 2 || (typed.rows == 1 && grid->height <= grid->width))
        return models_fail(context, "it has %u cell%s and no rows; split the rows with /",
                           typed.count, models_plural(typed.count));
    grid->width = typed.count / grid->height;
    return true;
}

static bool is_connected(const blocks_grid *grid, uint64_t cells)
{
    return blocks_flood(cells & (0 - cells), cells, grid->width, blocks_left_edge(grid)) == cells;
}

/* Published boards have a piece O among their gaps, so O is a gap only on a board that would
 * otherwise have none; likewise 0. */
static void find_gaps(blocks_grid *grid)
{
    blocks_rename(grid, 'o', BLOCKS_EMPTY);
    if (!blocks_cells_of(grid, BLOCKS_EMPTY)) blocks_rename(grid, '0', BLOCKS_EMPTY);
    if (!blocks_cells_of(grid, BLOCKS_EMPTY)) blocks_rename(grid, 'O', BLOCKS_EMPTY);
}

/* One joined group of X may be walls or a piece. Capitals suggest a piece, unless the gaps are
 * capitals too. Call it before the gaps are renamed. */
static void note_crosses(const blocks_grid *grid, blocks_crosses *crosses)
{
    const uint64_t capitals = blocks_cells_of(grid, 'X');
    const uint64_t cells = capitals ? capitals : blocks_cells_of(grid, 'x');
    const bool all_capitals = blocks_cells_of(grid, 'O') && !blocks_cells_of(grid, BLOCKS_EMPTY) &&
                              !blocks_cells_of(grid, 'o') && !blocks_cells_of(grid, 'x');
    crosses->cells = is_connected(grid, cells) ? cells : 0;
    crosses->look_like_piece = blocks_count(crosses->cells) > 1 && capitals && !all_capitals;
}

bool blocks_read(ferry_context *context, const char *text, grid_form form, blocks_grid *grid,
                 blocks_crosses *crosses)
{
    if (!read_cells(context, text, form, grid)) return false;
    note_crosses(grid, crosses);
    find_gaps(grid);
    for (uint32_t cell = 0; cell < grid->width * grid->height; cell++) {
        const char name = scan_upper(grid->cells[cell]);
        grid->cells[cell] = (char)(name == 'X' || name == '#' ? BLOCKS_WALL : name);
    }
    for (const char *name = BLOCKS_NAMES; *name; name++)
        if (!is_connected(grid, blocks_cells_of(grid, *name)))
            return models_fail(
                context, "the cells of %c do not join up; give each piece its own name", *name);
    return true;
}

void blocks_make_piece(blocks_grid *grid, const blocks_crosses *crosses)
{
    for (uint64_t rest = crosses->cells; rest; rest &= rest - 1)
        grid->cells[blocks_first(rest)] = 'X';
}

bool blocks_read_target(ferry_setup *setup, char *target)
{
    const char *text = ferry_setup_text(setup, "target");
    *target = 0;
    if (!text) return true;
    grid_text typed;
    if (grid_text_read(text, (grid_form){.cells = GRID_OF_WORDS}, &typed, NULL) && typed.count == 1)
        *target = scan_upper(character_of(typed.cells));
    return (*target && strchr(BLOCKS_NAMES, *target)) ||
           models_fail(setup->context, "target must be a piece's letter or number, not \"%.40s\"",
                       text);
}

void blocks_draw_walls(const blocks_grid *grid, ferry_board *out)
{
    out->columns = grid->width;
    out->rows = grid->height;
    out->flags = FERRY_BOARD_LINES;
    for (uint64_t walls = blocks_cells_of(grid, BLOCKS_WALL); walls; walls &= walls - 1)
        ferry_board_add(out, &(ferry_piece){.column = blocks_first(walls) % grid->width,
                                            .row = blocks_first(walls) / grid->width,
                                            .shape = FERRY_SHAPE_BLOCK,
                                            .colour = FERRY_GREY,
                                            .text = "x"});
}
