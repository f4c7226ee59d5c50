#include "store/states.h"

void states_init(state_list *states, const model_context *ctx)
{
    *states = (state_list){.fixed_size = ctx->fixed_size};
    column_init(&states->items, ctx->memory, ctx->fixed_size ? ctx->fixed_size : sizeof(void *));
}

void states_clear(state_list *states)
{
    heap *memory = states->items.memory;
    for (size_t i = 0; i < states->arena.count; i++)
        heap_give_block(memory, states->arena.items[i]);
    LIST_FREE(memory, &states->arena);
    column_clear(&states->items);
}

static void *take_from_arena(state_list *states, size_t length)
{
    heap *memory = states->items.memory;
    if (states->arena.count == 0 || length > HEAP_BLOCK_SIZE - states->arena_used) {
        if (!LIST_RESERVE(memory, &states->arena, states->arena.count + 1)) return NULL;
        unsigned char *block = heap_take_block(memory);
        if (!block) return NULL;
        states->arena.items[states->arena.count++] = block;
        states->arena_used = 0;
    }
    void *bytes = LIST_LAST(&states->arena) + states->arena_used;
    states->arena_used += state_aligned(length);
    return bytes;
}

bool states_push_variable(state_list *states, const void *state)
{
    uint32_t length = 0;
    memcpy(&length, state, sizeof length);
    void *copy = take_from_arena(states, length);
    void **pointer = copy ? column_push(&states->items) : NULL;
    if (pointer) *pointer = memcpy(copy, state, length);
    return pointer != NULL;
}
