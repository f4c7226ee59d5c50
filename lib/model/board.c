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

/* Makes the image as large as the board now is. It is black when new. */
static bool size_image(canvas *picture)
{
    const ferry_board *board = &picture->board;
    double side = board->cell_pixels;
    double wanted = board->columns * side * board->rows * side;
    if (wanted > FERRY_MAX_BOARD_PIXELS)
        return MODEL_FAIL(picture->ctx, FERRY_PAST_LIMIT, "a board has more than %d pixels",
                          FERRY_MAX_BOARD_PIXELS);
    size_t count = (size_t)wanted;
    if (count == picture->pixels.count) return true;
    if (!LIST_RESIZE(picture->ctx->memory, &picture->pixels, count)) {
        context_lack_memory(&picture->ctx->context);
        return false;
    }
    memset(picture->pixels.items, 0, count * sizeof *picture->pixels.items);
    return true;
}

static uint32_t blend(uint32_t under, uint32_t over)
{
    uint32_t alpha = over & 0xFF, mixed = 0;
    for (unsigned shift = 0; shift < 24; shift += 8) {
        uint32_t sum =
            (over >> 8 >> shift & 0xFF) * alpha + (under >> shift & 0xFF) * (255 - alpha);
        mixed |= (sum + 127) / 255 << shift;
    }
    return mixed;
}

void ferry_board_add_sprite(ferry_board *board, uint32_t column, uint32_t row,
                            const uint32_t *sprite)
{
    canvas *picture = (canvas *)board;
    size_t side = board->cell_pixels;
    if (column >= board->columns || row >= board->rows || side == 0) {
        ferry_fail(&picture->ctx->context, FERRY_BAD_MODEL,
                   side ? "`draw` put a sprite off the board"
                        : "`draw` added a sprite before it set `cell_pixels`");
        return;
    }
    if (!size_image(picture)) return;
    for (size_t y = 0; y < side; y++) {
        uint32_t *line =
            picture->pixels.items + ((row * side + y) * board->columns + column) * side;
        for (size_t x = 0; x < side; x++) line[x] = blend(line[x], *sprite++);
    }
}

bool canvas_draw(canvas *picture, model_context *ctx, const void *state)
{
    ferry_board *board = &picture->board;
    *board = (ferry_board){.size = sizeof *board};
    picture->ctx = ctx;
    picture->pieces.count = picture->pixels.count = 0;
    if (ctx->model.draw) ctx->model.draw(&ctx->context, state, board);
    if (board->columns > FERRY_MAX_BOARD_SIDE || board->rows > FERRY_MAX_BOARD_SIDE)
        return MODEL_FAIL(ctx, FERRY_PAST_LIMIT, "a board is more than %d cells long",
                          FERRY_MAX_BOARD_SIDE);
    if (!size_image(picture)) return false;
    board->pixels = picture->pixels.count ? picture->pixels.items : NULL;
    board->pieces = picture->pieces.items;
    board->piece_count = (uint32_t)picture->pieces.count;
    return model_ok(ctx);
}

void canvas_free(canvas *picture, heap *memory)
{
    LIST_FREE(memory, &picture->pieces);
    LIST_FREE(memory, &picture->pixels);
}
