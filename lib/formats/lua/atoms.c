/* A rule file's state as atoms, read straight from its packed bytes.
 *
 * An atom is a leaf, and its list is a hash of the path to it: offsets in the packed bytes would
 * not do, because they shift as strings and lists grow. A string is a list of its characters, and a
 * large integer is taken for a bit set. */
#include "atoms.h"

#include "base/hash.h"
#include "packed.h"

enum { LEAST_BIT_SET = 1 << 20 };

typedef struct atom_writer {
    const unsigned char *next; /* in the packed state */
    ferry_atom *out;
    size_t room, count;
} atom_writer;

static void add_atom(atom_writer *writer, uint32_t list, uint32_t value)
{
    if (writer->count < writer->room) writer->out[writer->count] = (ferry_atom){list, value};
    writer->count++;
}

static uint32_t path_to(uint32_t parent, uint64_t key)
{
    return (uint32_t)hash_mix64(hash_mix64(key + 1) + parent);
}

static uint64_t read_key(atom_writer *writer)
{
    packed_item key = packed_read(&writer->next);
    return key.type == LUA_TSTRING ? hash_fnv(HASH_FNV_START, key.string, key.length)
                                   : (uint64_t)key.number;
}

/* Reads the value at `key` of the table at `parent`. A scalar joins the list `row`. */
static void add_value(atom_writer *writer, uint32_t parent, uint64_t key, uint32_t row)
{
    packed_item item = packed_read(&writer->next);
    if (item.type != LUA_TTABLE && item.type != LUA_TSTRING && item.number < LEAST_BIT_SET &&
        item.number > -LEAST_BIT_SET) {
        add_atom(writer, row, (uint32_t)item.number);
        return;
    }
    uint32_t path = path_to(parent, key);
    if (item.type == LUA_TSTRING) {
        for (size_t i = 0; i < item.length; i++) add_atom(writer, path, (uint8_t)item.string[i]);
    } else if (item.type == LUA_TNUMBER) {
        for (int bit = 0; bit < 64; bit++) add_atom(writer, path, (uint64_t)item.number >> bit & 1);
    } else {
        for (size_t i = 1; i <= item.length; i++) add_value(writer, path, i, path);
        for (size_t i = 0; i < item.keys; i++) {
            uint64_t field = read_key(writer);
            add_value(writer, path, field, path_to(path, field));
        }
    }
}

size_t packed_atoms(ferry_context *context, const void *state, ferry_atom *out, size_t room)
{
    (void)context;
    atom_writer writer = {(const unsigned char *)state + PACKED_HEADER, out, room, 0};
    add_value(&writer, 0, 0, 0);
    return writer.count;
}
