/* From Lua values to a state's bytes, read straight from Lua's memory. Nothing here allocates until
 * it has failed, so the collector cannot run meanwhile. */
#include "pack.h"

#include "call_limits.h"

#include <assert.h>
#include <lauxlib.h>

enum { LONGEST_PATH = 8, FEW_ENTRIES = 12 };

static bool fail(packer *out, pack_fault fault, raw_value culprit)
{
    out->fault = fault;
    out->culprit = culprit;
    out->step_count = 0;
    return false;
}

/* Notes, as a failure unwinds, the item of a table in which it lay. */
static bool fail_within(packer *out, pack_entry step)
{
    assert(out->step_count < COUNT_OF(out->steps));
    out->steps[out->step_count++] = step;
    return false;
}

static inline raw_value integer_value(lua_Integer number)
{
    return (raw_value){{.integer = number}, RAW_INTEGER};
}

static inline bool has_room(packer *out, size_t size)
{
    return size <= (size_t)(out->bytes + sizeof out->bytes - out->end) ||
           fail(out, PACK_TOO_LARGE, integer_value(0));
}

/* Writes a tag, and `size` bytes of the number. */
static inline bool write_tagged(packer *out, size_t tag, uint64_t number, size_t size)
{
    if (!has_room(out, 1 + size)) return false;
    unsigned char *at = out->end;
    out->end += 1 + size;
    at[0] = (unsigned char)tag;
    for (; size; size--, number >>= 8) at[size] = (unsigned char)number;
    return true;
}

static inline bool is_small(lua_Integer number)
{
    return number >= LEAST_SMALL && number < TAG_LIST + LEAST_SMALL;
}

static inline size_t integer_tag(lua_Integer number)
{
    if (is_small(number)) return (size_t)(number - LEAST_SMALL);
    return number >= INT16_MIN && number <= INT16_MAX ? TAG_INT16 : TAG_INT64;
}

static inline size_t string_tag(size_t length)
{
    return length < TAG_FALSE - TAG_WORD ? TAG_WORD + length : TAG_STRING;
}

static inline bool pack_integer(packer *out, lua_Integer number)
{
    const size_t tag = integer_tag(number);
    return write_tagged(out, tag, (uint64_t)number, tag < TAG_LIST ? 0 : tag == TAG_INT16 ? 2 : 8);
}

static inline bool pack_string(packer *out, const char *bytes, size_t length)
{
    const size_t tag = string_tag(length);
    if (!write_tagged(out, tag, length, tag == TAG_STRING ? 2 : 0) || !has_room(out, length))
        return false;
    memcpy(out->end, bytes, length);
    out->end += length;
    return true;
}

static bool pack_table(packer *out, const raw_table *table, int depth);

static inline bool pack_value(packer *out, raw_value value, int depth)
{
    switch (value.tag) {
    case RAW_INTEGER: return pack_integer(out, value.as.integer);
    case RAW_SHORT_STRING:
    case RAW_LONG_STRING: return pack_string(out, value.as.string->bytes, raw_string_length(value));
    case RAW_FALSE: return write_tagged(out, TAG_FALSE, 0, 0);
    case RAW_TRUE: return write_tagged(out, TAG_TRUE, 0, 0);
    case RAW_TABLE: return pack_table(out, value.as.table, depth + 1);
    default: return fail(out, PACK_BAD_VALUE, value);
    }
}

/* ---- Tables ---- */

static inline size_t key_tag(raw_value key)
{
    return key.tag == RAW_INTEGER ? integer_tag(key.as.integer)
                                  : string_tag(raw_string_length(key));
}

/* As their keys' packed bytes would compare. */
static inline int compare_entries(const void *left, const void *right)
{
    const raw_value a = ((const pack_entry *)left)->key;
    const raw_value b = ((const pack_entry *)right)->key;
    if (key_tag(a) != key_tag(b)) return key_tag(a) < key_tag(b) ? -1 : 1;
    if (a.tag == RAW_INTEGER) return (uint64_t)a.as.integer < (uint64_t)b.as.integer ? -1 : 1;
    const size_t length = raw_string_length(a);
    if (length != raw_string_length(b)) return length < raw_string_length(b) ? -1 : 1;
    return memcmp(a.as.string->bytes, b.as.string->bytes, length);
}

static void sort_entries(pack_entry *entries, size_t count)
{
    if (count > FEW_ENTRIES) {
        qsort(entries, count, sizeof *entries, compare_entries);
        return;
    }
    for (size_t i = 1; i < count; i++) {
        const pack_entry entry = entries[i];
        size_t at = i;
        for (; at && compare_entries(&entry, &entries[at - 1]) < 0; at--)
            entries[at] = entries[at - 1];
        entries[at] = entry;
    }
}

static inline bool add_entry(packer *out, raw_value key, raw_value value)
{
    if (raw_type(value.tag) == LUA_TNIL) return true;
    if (key.tag != RAW_INTEGER && raw_type(key.tag) != LUA_TSTRING)
        return fail(out, PACK_BAD_KEY, key);
    if (out->entry_count == COUNT_OF(out->entries)) return fail(out, PACK_TOO_LARGE, key);
    out->entries[out->entry_count++] = (pack_entry){key, value};
    return true;
}

/* Adds all the table's items but the first `skipped` of its array. */
static bool add_entries(packer *out, const raw_table *table, size_t skipped)
{
    for (size_t i = skipped, size = raw_array_size(table); i < size; i++)
        if (!add_entry(out, integer_value((lua_Integer)i + 1), table->array[i])) return false;
    const raw_node *end = table->nodes + ((size_t)1 << table->log2_node_count);
    for (const raw_node *node = table->nodes; node < end; node++)
        if (!add_entry(out, (raw_value){node->key, node->key_tag},
                       (raw_value){node->value, node->value_tag}))
            return false;
    return true;
}

static inline bool has_key(const pack_entry *entry, size_t place)
{
    return entry->key.tag == RAW_INTEGER && entry->key.as.integer == (lua_Integer)place;
}

static inline bool write_head(packer *out, size_t length, size_t keys)
{
    if (keys == 0 && length < TAG_RECORD - TAG_LIST)
        return write_tagged(out, TAG_LIST + length, 0, 0);
    if (length == 0 && keys < TAG_WORD - TAG_RECORD)
        return write_tagged(out, TAG_RECORD + keys, 0, 0);
    return write_tagged(out, TAG_TABLE, length << 16 | keys, 4);
}

static inline bool pack_item(packer *out, pack_entry item, int depth)
{
    return pack_value(out, item.value, depth) || fail_within(out, item);
}

static inline bool pack_array(packer *out, const raw_value *array, size_t length, int depth)
{
    /* Most lists hold only small integers, which take a byte each. */
    if (!has_room(out, length)) return false;
    unsigned char *bytes = out->end;
    size_t i = 0;
    for (; i < length && array[i].tag == RAW_INTEGER && is_small(array[i].as.integer); i++)
        bytes[i] = (unsigned char)(array[i].as.integer - LEAST_SMALL);
    out->end += i;
    for (; i < length; i++)
        if (!pack_item(out, (pack_entry){integer_value((lua_Integer)i + 1), array[i]}, depth))
            return false;
    return true;
}

/* Lua may keep the end of a list in its hash part. Once sorted, those entries come in order. */
static bool pack_table(packer *out, const raw_table *table, int depth)
{
    if (depth > PACKED_MOST_DEPTH) return fail(out, PACK_TOO_DEEP, integer_value(0));
    const size_t array_size = raw_array_size(table);
    size_t in_array = 0;
    while (in_array < array_size && raw_type(table->array[in_array].tag) != LUA_TNIL) in_array++;
    pack_entry *entries = out->entries + out->entry_count;
    if (!add_entries(out, table, in_array)) return false;
    const size_t count = (size_t)(out->entries + out->entry_count - entries);
    if (count == 0)
        return write_head(out, in_array, 0) && pack_array(out, table->array, in_array, depth);

    sort_entries(entries, count);
    size_t length = in_array;
    for (size_t i = 0; i < count; i++) length += has_key(&entries[i], length + 1);
    if (!write_head(out, length, count - (length - in_array)) ||
        !pack_array(out, table->array, in_array, depth))
        return false;
    size_t keys = 0;
    for (size_t i = 0, listed = in_array; i < count; i++) {
        if (!has_key(&entries[i], listed + 1))
            entries[keys++] = entries[i];
        else if (listed++, !pack_item(out, entries[i], depth))
            return false;
    }
    for (size_t i = 0; i < keys; i++)
        if (!pack_value(out, entries[i].key, depth) || !pack_item(out, entries[i], depth))
            return false;
    out->entry_count -= count;
    return true;
}

/* ---- Messages ---- */

/* Pushes "state.tubes[2]", for the first `depth` steps down from the root. */
static const char *push_path(lua_State *lua, const packer *out, const char *name, size_t depth)
{
    luaL_checkstack(lua, 2 * LONGEST_PATH, NULL);
    lua_pushstring(lua, name);
    const size_t parts = MIN(depth, LONGEST_PATH);
    for (size_t part = 1; part <= parts; part++) {
        const raw_value key = out->steps[out->step_count - part].key;
        if (part == LONGEST_PATH)
            lua_pushliteral(lua, "...");
        else if (key.tag == RAW_INTEGER)
            lua_pushfstring(lua, "[%I]", key.as.integer);
        else
            lua_pushfstring(lua, ".%s", key.as.string->bytes);
    }
    lua_concat(lua, (int)parts + 1);
    return lua_tostring(lua, -1);
}

/* How many steps down from the root a table comes for the second time; 0 if none does. */
static size_t depth_of_cycle(const packer *out, const raw_table *root)
{
    for (size_t inner = out->step_count; inner-- > 0;) {
        const raw_value value = out->steps[inner].value;
        bool repeats = value.tag == RAW_TABLE && value.as.table == root;
        for (size_t outer = inner + 1; value.tag == RAW_TABLE && outer < out->step_count; outer++)
            repeats |= out->steps[outer].value.as.table == value.as.table;
        if (repeats) return out->step_count - inner;
    }
    return 0;
}

static int refuse(lua_State *lua, const packer *out, const raw_table *root, const char *name)
{
    const raw_value culprit = out->culprit;
    const char *type = lua_typename(lua, raw_type(culprit.tag));
    const size_t cycle = depth_of_cycle(out, root);
    const char *path = push_path(lua, out, name, cycle ? cycle : out->step_count);
    if (cycle)
        return luaL_error(lua, "%s is a table that it lies within: a state cannot hold a cycle",
                          path);
    if (out->fault == PACK_TOO_LARGE)
        return call_limits_stop(lua, "a state is past the limit of 32768 bytes");
    if (out->fault == PACK_TOO_DEEP)
        return call_limits_stop(lua, "a state's tables are nested past the limit of 100");
    if (out->fault == PACK_BAD_KEY)
        return luaL_error(lua, "%s has a %s as a key, and a state's keys are integers and strings",
                          path, culprit.tag == RAW_FLOAT ? "float" : type);
    if (culprit.tag == RAW_FLOAT)
        return luaL_error(lua,
                          "%s is the float %f, and a state's numbers are integers (/ and ^ give "
                          "floats; use //, << or math.floor)",
                          path, culprit.as.number);
    return luaL_error(lua,
                      "%s is %s%s, and a state holds only tables, booleans, integers and strings",
                      path, culprit.tag == LUA_TNIL ? "" : "a ", type);
}

/* ---- The root, which lies on the stack ---- */

static bool pack_scalar(lua_State *lua, int index, int type, packer *out)
{
    if (lua_isinteger(lua, index)) return pack_integer(out, lua_tointeger(lua, index));
    if (type == LUA_TBOOLEAN)
        return write_tagged(out, lua_toboolean(lua, index) ? TAG_TRUE : TAG_FALSE, 0, 0);
    if (type == LUA_TSTRING) {
        size_t length = 0;
        const char *bytes = lua_tolstring(lua, index, &length);
        return pack_string(out, bytes, length);
    }
    const uint8_t tag = type == LUA_TNUMBER ? RAW_FLOAT : (uint8_t)MAX(type, LUA_TNIL);
    return fail(out, PACK_BAD_VALUE, (raw_value){{.number = lua_tonumber(lua, index)}, tag});
}

size_t pack_state(lua_State *lua, int index, packer *out, const char *name)
{
    out->end = out->bytes + PACKED_HEADER;
    out->entry_count = 0;
    const int type = lua_type(lua, index);
    const raw_table *root = type == LUA_TTABLE ? raw_table_at(lua, index) : NULL;
    if (!(root ? pack_table(out, root, 1) : pack_scalar(lua, index, type, out)))
        refuse(lua, out, root, name);
    const uint32_t length = (uint32_t)(out->end - out->bytes);
    memcpy(out->bytes, &length, sizeof length);
    return length;
}
