/* The names of a position's moves, made distinct so that each can be played by its name. Where the
 * model gives two the same name, the second becomes "step#2". */
#include "base/hash.h"
#include "model/position.h"

#include <assert.h>

/* The name's slot, in a table that is never full. */
static name_slot *slot_of(const move_names *names, const ferry_text *name)
{
    const uint64_t hash = hash_fnv(HASH_FNV_START, name->characters.items, name->characters.count);
    size_t at = (size_t)(hash % names->slots.count);
    while (names->slots.items[at].uses && names->slots.items[at].hash != hash)
        at = (at + 1) % names->slots.count;
    names->slots.items[at].hash = hash;
    return &names->slots.items[at];
}

static bool write_name(const ferry_position *position, size_t index, uint32_t use, ferry_text *out)
{
    text_begin(out, position->ctx->memory);
    const ferry_move move = position->now.successors.out.items[index].move;
    if (!model_format_move(position->ctx, position->now.state, move, out)) return false;
    if (use > 1 || out->characters.count == 0) {
        ferry_text_add_char(out, '#');
        ferry_text_add_int(out, use);
    }
    return !out->failed;
}

/* Names the first move that has no name yet. A model's own name may be "step#2" as well. */
static bool name_next_move(const ferry_position *position, ferry_text *out)
{
    move_names *names = &position->output->names;
    const size_t index = names->uses.count;
    if (!write_name(position, index, 1, out)) return false;
    name_slot *plain = slot_of(names, out);
    name_slot *chosen = plain;
    uint32_t use = 1;
    while (chosen->uses) {
        use = MAX(use, plain->uses) + 1;
        if (!write_name(position, index, use, out)) return false;
        chosen = slot_of(names, out);
    }
    chosen->uses = 1;
    plain->uses = use;
    names->uses.items[names->uses.count++] = use;
    return true;
}

bool position_name_move(const ferry_position *position, uint32_t index, ferry_text *out)
{
    move_names *names = &position->output->names;
    const size_t count = ferry_position_move_count(position);
    assert(index < count);
    if (index < names->uses.count)
        return write_name(position, index, names->uses.items[index], out);
    if (index == 0) return write_name(position, 0, 1, out);
    if (names->uses.count == 0) {
        heap *memory = position->ctx->memory;
        if (!LIST_RESERVE(memory, &names->uses, count) ||
            !LIST_RESIZE(memory, &names->slots, 2 * count))
            return false;
        memset(names->slots.items, 0, names->slots.count * sizeof *names->slots.items);
    }
    while (names->uses.count <= index)
        if (!name_next_move(position, out)) return false;
    return true;
}
