#include "search/puzzle/atoms.h"

#include "base/hash.h"

static size_t read_bytes(const model_context *ctx, const void *state, ferry_atom *out, size_t room)
{
    const size_t header = ctx->fixed_size ? 0 : sizeof(uint32_t);
    const size_t count = state_length(ctx, state) - header;
    const unsigned char *bytes = (const unsigned char *)state + header;
    for (size_t i = 0; i < MIN(count, room); i++) out[i] = (ferry_atom){0, bytes[i]};
    return count;
}

bool atoms_read(atom_list *out, model_context *ctx, const void *state, atom_view view)
{
    size_t count = 0;
    size_t room = 0;
    do {
        if (!LIST_RESERVE(ctx->memory, &out->atoms, count)) return false;
        room = out->atoms.capacity;
        count = ctx->model.atoms ? ctx->model.atoms(&ctx->context, state, out->atoms.items, room)
                                 : read_bytes(ctx, state, out->atoms.items, room);
        if (!model_ok(ctx)) return false;
    } while (count > room);
    if (!LIST_RESIZE(ctx->memory, &out->keys, count)) return false;
    out->atoms.count = count;

    const ferry_atom *atoms = out->atoms.items;
    for (uint32_t i = 0, place = 0; i < count; i++) {
        place = atom_continues_list(out, i) ? place + 1 : 0;
        uint32_t where = atoms[i].list * 0x2545F491U + place;
        if (view == BY_NEIGHBOUR) where = place ? atoms[i - 1].value + 1 : 0;
        out->keys.items[i] = (uint32_t)hash_mix64((uint64_t)where << 32 | atoms[i].value);
    }
    return true;
}

void atoms_free(atom_list *list, heap *memory)
{
    LIST_FREE(memory, &list->atoms);
    LIST_FREE(memory, &list->keys);
}

void atom_set_assign(atom_set *set, const atom_list *list)
{
    memset(set, 0, sizeof *set);
    for (size_t i = 0; i < list->keys.count; i++) atom_set_add(set, list->keys.items[i]);
}

size_t atom_set_count(const atom_set *set, const atom_list *list)
{
    size_t count = 0;
    for (size_t i = 0; i < list->keys.count; i++) count += atom_set_has(set, list->keys.items[i]);
    return count;
}
