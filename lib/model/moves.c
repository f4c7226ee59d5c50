/* The successor buffer: the slow path of ferry_emit, which grows it and checks sizes. */
#include "model/context.h"

enum { FIRST_ROOM = 8 };

void moves_init(moves *buffer, model_context *ctx)
{
    *buffer = (moves){.out.state_size = ctx->fixed_size, .ctx = ctx};
}

void moves_free(moves *buffer)
{
    if (!buffer->ctx) return;
    heap_free(buffer->ctx->memory, buffer->out.items, buffer->item_room * sizeof(ferry_successor));
    LIST_FREE(buffer->ctx->memory, &buffer->storage);
    moves_init(buffer, buffer->ctx);
}

static size_t next_offset(const moves *buffer)
{
    size_t count = buffer->out.count;
    if (buffer->out.state_size || count == 0) return count * buffer->out.state_size;
    size_t end = buffer->out.items[count - 1].offset +
                 state_length(buffer->ctx, moves_state(buffer, count - 1));
    return state_aligned(end);
}

static bool make_room(moves *buffer, size_t bytes)
{
    heap *memory = buffer->ctx->memory;
    ferry_moves *out = &buffer->out;
    if (bytes > UINT32_MAX / 2) return false;
    if (out->count == buffer->item_room &&
        !list_grow(memory, &out->items, &buffer->item_room, sizeof *out->items, FIRST_ROOM))
        return false;
    if (!LIST_RESERVE(memory, &buffer->storage, MAX(bytes, buffer->item_room * out->state_size)))
        return false;
    out->states = buffer->storage.items;
    /* States that vary in size always come this way. */
    out->capacity = out->state_size ? buffer->item_room : 0;
    return true;
}

bool moves_reserve(moves *buffer, size_t count, size_t length)
{
    ferry_moves *out = &buffer->out;
    size_t bytes = count * (out->state_size ? out->state_size : length + STATE_ALIGNMENT);
    return list_grow(buffer->ctx->memory, &out->items, &buffer->item_room, sizeof *out->items,
                     count) &&
           make_room(buffer, bytes);
}

static bool size_is_right(const model_context *ctx, const void *next, size_t size)
{
    if (ctx->fixed_size) return size == ctx->fixed_size;
    return size >= sizeof(uint32_t) && size <= ctx->model.state_size &&
           size == state_length(ctx, next);
}

void *ferry_emit_call(ferry_moves *out, ferry_move move, int64_t weight, const void *next,
                      size_t size)
{
    moves *buffer = (moves *)out;
    model_context *ctx = buffer->ctx;
    if (!size_is_right(ctx, next, size)) {
        ferry_fail(&ctx->context, FERRY_BAD_MODEL, "ferry_emit was given a state of a wrong size");
        /* Only the caller's own object is sure to be large enough to write to. */
        return size > ctx->model.state_size ? (void *)(uintptr_t)next /* NOLINT(performance-*) */
                                            : ctx->spare;
    }
    /* `next` may be an earlier emit's copy, which growing would move. */
    memmove(ctx->spare, next, size);
    if (out->count - buffer->first > FERRY_MAX_MOVES) return ctx->spare;
    size_t offset = next_offset(buffer);
    if (!make_room(buffer, offset + size)) {
        context_lack_memory(&ctx->context);
        return ctx->spare;
    }
    out->items[out->count++] = (ferry_successor){move, (uint32_t)offset, weight};
    return memcpy(out->states + offset, ctx->spare, size);
}

/* Puts the state in `ctx->spare` in place of a successor. If it is longer, those behind move up. */
static void replace_successor(moves *buffer, size_t index)
{
    model_context *ctx = buffer->ctx;
    ferry_moves *out = &buffer->out;
    const size_t length = state_length(ctx, ctx->spare);
    if (!size_is_right(ctx, ctx->spare, length)) {
        ferry_fail(&ctx->context, FERRY_BAD_MODEL, "`canonical` gave a state of a wrong size");
        return;
    }
    const size_t offset = out->items[index].offset;
    const size_t room = state_aligned(state_length(ctx, moves_state(buffer, index)));
    if (length > room || offset + length > buffer->storage.capacity) {
        const size_t growth = state_aligned(length) - room;
        size_t end = 0;
        for (size_t i = 0; i < out->count; i++)
            end = MAX(end, out->items[i].offset + state_length(ctx, moves_state(buffer, i)));
        if (!make_room(buffer, state_aligned(end) + growth)) {
            context_lack_memory(&ctx->context);
            return;
        }
        memmove(out->states + offset + room + growth, out->states + offset + room,
                state_aligned(end) - offset - room);
        for (size_t i = 0; i < out->count; i++)
            if (out->items[i].offset > offset) out->items[i].offset += (uint32_t)growth;
    }
    memcpy(moves_state(buffer, index), ctx->spare, length);
}

bool moves_make_canonical(moves *buffer)
{
    model_context *ctx = buffer->ctx;
    if (!ctx->model.canonical) return true;
    for (size_t i = 0; i < buffer->out.count; i++) {
        if (ctx->fixed_size) {
            ctx->model.canonical(&ctx->context, moves_state(buffer, i));
        } else {
            model_representative(ctx, moves_state(buffer, i));
            replace_successor(buffer, i);
        }
    }
    return model_ok(ctx);
}

bool moves_hold(moves *buffer, const void *state, bool symmetry)
{
    moves_clear(buffer);
    buffer->first = 0;
    ferry_emit_call(&buffer->out, 0, 0, state, state_length(buffer->ctx, state));
    return model_ok(buffer->ctx) && (!symmetry || moves_make_canonical(buffer));
}

size_t moves_find(const moves *buffer, ferry_move move)
{
    size_t index = 0;
    while (index < buffer->out.count && buffer->out.items[index].move != move) index++;
    return index;
}
