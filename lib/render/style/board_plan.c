#include "board_plan.h"

#include <string.h>

static struct board_cell *cell_at(board_plan *plan, uint32_t column, uint32_t row)
{
    return &plan->cells[row * plan->board->columns + column];
}

static void lay(board_plan *plan, uint32_t number)
{
    const ferry_piece *piece = &plan->board->pieces[number - 1];
    for (uint32_t y = 0; y < piece->height; y++)
        for (uint32_t x = 0; x < piece->width; x++) {
            struct board_cell *cell = cell_at(plan, piece->column + x, piece->row + y);
            cell->piece = number;
            if (piece->shape == FERRY_SHAPE_BLOCK) cell->ground = number;
        }
}

void board_plan_begin(board_plan *plan, const ferry_board *board)
{
    plan->board = board;
    plan->next = 0;
    memset(plan->cells, 0, sizeof *plan->cells * board->columns * board->rows);
    for (uint32_t number = 1; number <= board->piece_count; number++) lay(plan, number);
}

/* Whether a run of cells is still free, and shows that piece. */
static bool run_shows(const struct board_cell *cells, uint32_t length, uint32_t piece)
{
    for (uint32_t i = 0; i < length; i++)
        if (cells[i].taken || cells[i].piece != piece) return false;
    return true;
}

static void grow(board_plan *plan, board_patch *patch, uint32_t piece)
{
    while (patch->column + patch->width < plan->board->columns &&
           run_shows(cell_at(plan, patch->column + patch->width, patch->row), 1, piece))
        patch->width++;
    while (piece && patch->row + patch->height < plan->board->rows &&
           run_shows(cell_at(plan, patch->column, patch->row + patch->height), patch->width, piece))
        patch->height++;
}

static bool is_first_of_piece(board_plan *plan, const board_patch *patch, uint32_t number)
{
    const ferry_piece *piece = patch->piece;
    for (uint32_t row = piece->row; row <= patch->row; row++)
        for (uint32_t x = 0; x < piece->width; x++) {
            const struct board_cell *cell = cell_at(plan, piece->column + x, row);
            if (cell->taken && cell->piece == number) return false;
        }
    return true;
}

bool board_plan_next(board_plan *plan, uint32_t row, board_patch *patch)
{
    const ferry_board *board = plan->board;
    uint32_t row_end = (row + 1) * board->columns;
    while (plan->next < row_end && plan->cells[plan->next].taken) plan->next++;
    if (plan->next == row_end) return false;

    struct board_cell cell = plan->cells[plan->next];
    *patch = (board_patch){.column = plan->next % board->columns,
                           .row = row,
                           .width = 1,
                           .height = 1,
                           .piece = cell.piece ? &board->pieces[cell.piece - 1] : NULL,
                           .ground = cell.ground ? &board->pieces[cell.ground - 1] : NULL};
    bool shows_cells = (board->flags & FERRY_BOARD_LINES) && !(board->flags & FERRY_BOARD_FINE);
    if (patch->piece || !shows_cells) grow(plan, patch, cell.piece);
    patch->has_text = patch->piece && is_first_of_piece(plan, patch, cell.piece);
    for (uint32_t y = 0; y < patch->height; y++)
        for (uint32_t x = 0; x < patch->width; x++)
            cell_at(plan, patch->column + x, row + y)->taken = true;
    return true;
}
