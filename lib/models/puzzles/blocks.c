/* The reader of boards that are typed as a letter a cell. */
#include "blocks.h"

/* What lies between two cells, from the weakest. The strongest kind in a text ends its rows. */
typedef enum gap { GAP_NONE, GAP_SPACE, GAP_COMMA, GAP_LINE } gap;

typedef struct cell_list {
    uint32_t count;
    char cells[BLOCKS_MOST_CELLS]; /* as typed */
    gap gaps[BLOCKS_MOST_CELLS];   /* after each cell but the last */
} cell_list;

uint64_t blocks_cells_of(const blocks_grid *grid, char letter)
{
    uint64_t cells = 0;
    for (uint32_t cell = 0; cell < grid->width * grid->height; cell++)
        cells |= (uint64_t)(grid->cells[cell] == letter) << cell;
    return cells;
}

uint64_t blocks_left_edge(const blocks_grid *grid)
{
    uint64_t cells = 0;
    for (uint32_t row = 0; row < grid->height; row++) cells |= blocks_bit(row * grid->width);
    return cells;
}

static gap read_gap(const char **cursor)
{
    const char *from = *cursor;
    if (scan_gap(cursor)) return GAP_LINE;
    if (*cursor == from) return GAP_NONE;
    return memchr(from, ',', (size_t)(*cursor - from)) ? GAP_COMMA : GAP_SPACE;
}

static bool read_cells(ferry_context *context, const char *text, cell_list *list)
{
    scan_gap(&text);
    do {
        char next = scan_upper(*text);
        if (next != '.' && (next < 'A' || next > 'Z'))
            return scan_expected(context, text,
                                 "a piece's letter, . or o for a gap, or x for a wall");
        if (list->count == BLOCKS_MOST_CELLS)
            return models_fail(context, "it has more than %d cells", BLOCKS_MOST_CELLS);
        list->cells[list->count] = *text++;
        list->gaps[list->count++] = read_gap(&text);
    } while (*text);
    return true;
}

/* GAP_NONE if all gaps are alike, and so tell nothing. */
static gap row_ending(const cell_list *list)
{
    gap strongest = GAP_NONE;
    bool alike = true;
    for (uint32_t i = 0; i + 1 < list->count; i++) {
        if (list->gaps[i] > strongest) strongest = list->gaps[i];
        alike = alike && list->gaps[i] == list->gaps[0];
    }
    return alike ? GAP_NONE : strongest;
}

static bool split_rows(ferry_context *context, const cell_list *list, gap ending, blocks_grid *grid)
{
    uint32_t width = 0;
    uint32_t rows = 0;
    for (uint32_t end = 1; end <= list->count; end++) {
        if (end < list->count && list->gaps[end - 1] != ending) continue;
        if (rows == 0) width = end;
        uint32_t length = end - rows++ * width;
        if (length != width)
            return models_fail(context, "row %u has %u cell%s, but row 1 has %u", rows, length,
                               models_plural(length), width);
    }
    grid->width = width;
    grid->height = rows;
    return true;
}

/* Spaces end rows only where they make even ones. */
static bool find_size(ferry_context *context, const cell_list *list, blocks_grid *grid)
{
    gap ending = row_ending(list);
    if (ending > GAP_SPACE) return split_rows(context, list, ending, grid);
    if (ending == GAP_SPACE && split_rows(&(ferry_context){0}, list, ending, grid)) return true;
    return list->count == grid->width * grid->height ||
           models_fail(context, "it has %u cell%s and no rows, but a %ux%u board has %u",
                       list->count, models_plural(list->count), grid->width, grid->height,
                       grid->width * grid->height);
}

static bool is_connected(const blocks_grid *grid, uint64_t cells)
{
    return blocks_flood(cells & (0 - cells), cells, grid->width, blocks_left_edge(grid)) == cells;
}

static bool could_be_long_piece(const blocks_grid *grid, char letter)
{
    uint64_t cells = blocks_cells_of(grid, letter);
    return (cells & (cells - 1)) != 0 && is_connected(grid, cells);
}

/* Case matters for two letters only. Published boards have a piece O among their gaps, so O is a
 * gap only on a board that would otherwise have none. Other notations call the red car XX, which
 * must not pass for two walls. */
static bool settle_letters(ferry_context *context, blocks_grid *grid)
{
    bool has_gaps = blocks_cells_of(grid, '.') || blocks_cells_of(grid, 'o');
    bool all_capitals = !has_gaps && !blocks_cells_of(grid, 'x') && blocks_cells_of(grid, 'O');
    if (!all_capitals && could_be_long_piece(grid, 'X'))
        return models_fail(context, "X could be a piece or walls; write walls as x, the piece to "
                                    "free as A, and other pieces with other letters");
    for (uint32_t cell = 0; cell < grid->width * grid->height; cell++) {
        char *letter = &grid->cells[cell];
        if (*letter == 'o' || (*letter == 'O' && !has_gaps))
            *letter = BLOCKS_EMPTY;
        else if (scan_upper(*letter) == 'X')
            *letter = BLOCKS_WALL;
        else
            *letter = scan_upper(*letter);
    }
    return true;
}

bool blocks_read(ferry_context *context, const char *text, blocks_grid *grid)
{
    cell_list list = {0};
    if (!read_cells(context, text, &list) || !find_size(context, &list, grid)) return false;
    memcpy(grid->cells, list.cells, sizeof grid->cells);
    if (!settle_letters(context, grid)) return false;
    for (int letter = 'A'; letter <= 'Z'; letter++)
        if (!is_connected(grid, blocks_cells_of(grid, (char)letter)))
            return models_fail(
                context, "the cells of %c do not join up; give each piece its own letter", letter);
    return blocks_cells_of(grid, BLOCKS_HERO) ||
           models_fail(context, "it has no A, the piece to free");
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
