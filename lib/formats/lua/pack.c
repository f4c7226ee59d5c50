/* From Lua values to a state's bytes, in one pass over each table.
 *
 * While a value is packed, the stack above the root holds the key and the value of every step down
 * to it. Messages read the path from there, so the common case keeps no record. */
#include "interpreter.h"

#include <stdlib.h>

enum { LONGEST_PATH = 8, FEW_ENTRIES = 12 };

/* Pushes "state.tubes[2]" for the value at `index`. */
static const char *push_path(lua_State *lua, const packer *out, int index)
{
    luaL_checkstack(lua, 2 * LONGEST_PATH, NULL);
    lua_pushstring(lua, out->name);
    int parts = 1;
    for (int key = out->root + 1; key < index && parts <= LONGEST_PATH; key += 2, parts++) {
        if (parts == LONGEST_PATH)
            lua_pushliteral(lua, "...");
        else if (lua_type(lua, key) == LUA_TSTRING)
            lua_pushfstring(lua, ".%s", lua_tostring(lua, key));
        else
            lua_pushfstring(lua, "[%I]", lua_tointeger(lua, key));
    }
    lua_concat(lua, parts);
    return lua_tostring(lua, -1);
}

/* A cycle shows as a state that is too deep or too large. */
static void refuse_excess(lua_State *lua, const packer *out, const char *format, int limit)
{
    for (int inner = out->root + 2; inner <= lua_gettop(lua); inner += 2)
        for (int outer = out->root; outer < inner; outer += 2)
            if (lua_istable(lua, inner) && lua_rawequal(lua, inner, outer))
                luaL_error(lua, "%s is a table that it lies within: a state cannot hold a cycle",
                           push_path(lua, out, inner));
    luaL_checkstack(lua, 2, NULL);
    interpreter_stop(lua, lua_pushfstring(lua, format, limit));
}

static void refuse_value(lua_State *lua, const packer *out)
{
    const int index = lua_gettop(lua);
    const char *path = push_path(lua, out, index);
    if (lua_type(lua, index) == LUA_TNUMBER)
        luaL_error(lua,
                   "%s is the float %f, and a state's numbers are integers (/ and ^ give floats; "
                   "use //, << or math.floor)",
                   path, lua_tonumber(lua, index));
    luaL_error(lua, "%s is %s%s, and a state holds only tables, booleans, integers and strings",
               path, lua_isnil(lua, index) ? "" : "a ", luaL_typename(lua, index));
}

static void refuse_key(lua_State *lua, const packer *out)
{
    const char *kind = lua_type(lua, -2) == LUA_TNUMBER ? "float" : luaL_typename(lua, -2);
    luaL_error(lua, "%s has a %s as a key, and a state's keys are integers and strings",
               push_path(lua, out, lua_gettop(lua) - 2), kind);
}

static inline unsigned char *claim(lua_State *lua, packer *out, size_t size)
{
    if (size > (size_t)(out->bytes + sizeof out->bytes - out->end))
        refuse_excess(lua, out, "a state is past the limit of %d bytes", FERRY_MAX_STATE_SIZE);
    out->end += size;
    return out->end - size;
}

static void write_tagged(unsigned char *at, int tag, uint64_t number, size_t size)
{
    at[0] = (unsigned char)tag;
    for (; size; size--, number >>= 8) at[size] = (unsigned char)number;
}

static inline void pack_integer(lua_State *lua, packer *out, lua_Integer number)
{
    if (number >= LEAST_SMALL && number < TAG_LIST + LEAST_SMALL)
        *claim(lua, out, 1) = (unsigned char)(number - LEAST_SMALL);
    else if (number >= INT16_MIN && number <= INT16_MAX)
        write_tagged(claim(lua, out, 3), TAG_INT16, (uint64_t)number, 2);
    else
        write_tagged(claim(lua, out, 9), TAG_INT64, (uint64_t)number, 8);
}

static void pack_string(lua_State *lua, packer *out, int index)
{
    size_t length = 0;
    const char *string = lua_tolstring(lua, index, &length);
    if (length < TAG_FALSE - TAG_WORD)
        *claim(lua, out, 1) = (unsigned char)(TAG_WORD + length);
    else
        write_tagged(claim(lua, out, 3), TAG_STRING, length, 2);
    memcpy(claim(lua, out, length), string, length);
}

static void pack_table(lua_State *lua, packer *out, int depth);

static inline void pack_value(lua_State *lua, packer *out, int depth)
{
    if (lua_isinteger(lua, -1)) {
        pack_integer(lua, out, lua_tointeger(lua, -1));
        return;
    }
    switch (lua_type(lua, -1)) {
    case LUA_TTABLE: pack_table(lua, out, depth + 1); break;
    case LUA_TSTRING: pack_string(lua, out, -1); break;
    case LUA_TBOOLEAN: *claim(lua, out, 1) = lua_toboolean(lua, -1) ? TAG_TRUE : TAG_FALSE; break;
    default: refuse_value(lua, out);
    }
}

/* Packs the key and the value on top of the stack. */
static void pack_entry(lua_State *lua, packer *out, int depth)
{
    unsigned char *start = out->end;
    lua_Integer place = 0;
    if (lua_type(lua, -2) == LUA_TSTRING)
        pack_string(lua, out, -2);
    else if (lua_isinteger(lua, -2))
        pack_integer(lua, out, place = lua_tointeger(lua, -2));
    else
        refuse_key(lua, out);
    const uint16_t key_size = (uint16_t)(out->end - start);
    pack_value(lua, out, depth);
    out->entries[out->entry_count++] =
        (packed_entry){start, key_size, (uint16_t)(out->end - start),
                       place > 0 && place <= INT16_MAX ? (uint16_t)place : 0};
}

/* No packed key is the start of another, so the shorter one's bytes decide. */
static int compare_entries(const void *left, const void *right)
{
    const packed_entry *a = left;
    const packed_entry *b = right;
    if (a->bytes[0] != b->bytes[0]) return a->bytes[0] - b->bytes[0];
    return memcmp(a->bytes, b->bytes, a->key_size < b->key_size ? a->key_size : b->key_size);
}

static void sort_entries(packed_entry *entries, size_t count)
{
    if (count > FEW_ENTRIES) {
        qsort(entries, count, sizeof *entries, compare_entries);
        return;
    }
    for (size_t i = 1; i < count; i++) {
        const packed_entry entry = entries[i];
        size_t at = i;
        for (; at && compare_entries(&entry, &entries[at - 1]) < 0; at--)
            entries[at] = entries[at - 1];
        entries[at] = entry;
    }
}

/* Rewrites the last `count` entries in order. Those that carry on the list, which Lua may keep in
 * any order, go first and lose their keys. Returns how many did. */
static size_t arrange_entries(packer *out, size_t count, size_t list_length)
{
    packed_entry *entries = out->entries + (out->entry_count -= count);
    const size_t start = (size_t)(entries->bytes - out->bytes);
    size_t size = 0;
    size_t listed = 0;
    sort_entries(entries, count);
    for (packed_entry *each = entries; each < entries + count; each++) {
        if (each->place != list_length + listed + 1) continue;
        const size_t value_size = (size_t)(each->size - each->key_size);
        memcpy(out->shuffled + size, each->bytes + each->key_size, value_size);
        size += value_size;
        each->size = 0;
        listed++;
    }
    for (const packed_entry *each = entries; each < entries + count; size += each++->size)
        memcpy(out->shuffled + size, each->bytes, each->size);
    memcpy(out->bytes + start, out->shuffled, size);
    out->end = out->bytes + start + size;
    return listed;
}

static void write_head(lua_State *lua, packer *out, unsigned char *head, size_t length, size_t keys)
{
    if (keys == 0 && length < TAG_RECORD - TAG_LIST) {
        *head = (unsigned char)(TAG_LIST + length);
    } else if (length == 0 && keys < TAG_WORD - TAG_RECORD) {
        *head = (unsigned char)(TAG_RECORD + keys);
    } else {
        const size_t size = (size_t)(claim(lua, out, 4) - head);
        memmove(head + 4, head, size);
        write_tagged(head, TAG_TABLE, length << 16 | keys, 4);
    }
}

static void pack_table(lua_State *lua, packer *out, int depth)
{
    if (depth > 3) luaL_checkstack(lua, 6, NULL);
    if (depth > PACKED_MOST_DEPTH)
        refuse_excess(lua, out, "a state's tables are nested past the limit of %d",
                      PACKED_MOST_DEPTH);
    unsigned char *head = claim(lua, out, 1);
    size_t length = 0;
    size_t keys = 0;
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
        if (keys == 0 && lua_isinteger(lua, -2) &&
            lua_tointeger(lua, -2) == (lua_Integer)length + 1) {
            pack_value(lua, out, depth);
            length++;
        } else {
            pack_entry(lua, out, depth);
            keys++;
        }
    }
    const size_t listed = keys ? arrange_entries(out, keys, length) : 0;
    write_head(lua, out, head, length + listed, keys - listed);
}

size_t pack_state(lua_State *lua, packer *out, const char *name)
{
    out->name = name;
    out->end = out->bytes + PACKED_HEADER;
    out->root = lua_gettop(lua);
    out->entry_count = 0;
    pack_value(lua, out, 0);
    const uint32_t length = (uint32_t)(out->end - out->bytes);
    memcpy(out->bytes, &length, sizeof length);
    return length;
}
