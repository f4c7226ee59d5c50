#include "model/board.h"

static bool fits(uint32_t start, uint32_t length, uint32_t side)
{
    return start < side && length <= side - start;
}

void ferry_board_add(ferry_board *board, const ferry_piece *piece)
{
    canvas *picture = (canvas *)board;
    ferry_context *context = &picture->ctx->context;
    ferry_piece copy = *piece;
    copy.width = MAX(copy.width, 1U);
    copy.height = MAX(copy.height, 1U);
    copy.text[sizeof copy.text - 1] = '\0';
    if (!fits(copy.column, copy.width, board->columns) || !fits(copy.row, copy.height, board->rows))
        ferry_fail(context, FERRY_BAD_MODEL, "`draw` put a piece off the board");
    else if ((uint32_t)copy.colour >= FERRY_COLOUR_COUNT || (uint32_t)copy.shape > FERRY_SHAPE_DISC)
        ferry_fail(context, FERRY_BAD_MODEL, "`draw` used an unknown colour or shape");
    else if (!LIST_PUSH(picture->ctx->memory, &picture->pieces, copy))
        context_lack_memory(context);
}

bool canvas_draw(canvas *picture, model_context *ctx, const void *state)
{
    ferry_board *board = &picture->board;
    *board = (ferry_board){.size = sizeof *board};
    picture->ctx = ctx;
    picture->pieces.count = 0;
    if (ctx->model.draw) ctx->model.draw(&ctx->context, state, board);
    if (board->columns > FERRY_MAX_BOARD_SIDE || board->rows > FERRY_MAX_BOARD_SIDE)
        return MODEL_FAIL(ctx, FERRY_PAST_LIMIT, "a board is more than %d cells long",
                          FERRY_MAX_BOARD_SIDE);
    board->pieces = picture->pieces.items;
    board->piece_count = (uint32_t)picture->pieces.count;
    return model_ok(ctx);
}

void canvas_free(canvas *picture, heap *memory)
{
    LIST_FREE(memory, &picture->pieces);
}
