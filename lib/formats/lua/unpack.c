/* From a state's bytes to Lua values. */
#include "pack.h"

#include <assert.h>
#include <lauxlib.h>

static void push_table(lua_State *lua, const unsigned char **at, packed_item table, int depth);

static inline void push_value(lua_State *lua, const unsigned char **at, int depth)
{
    const packed_item item = packed_read(at);
    switch (item.type) {
    case LUA_TNUMBER: lua_pushinteger(lua, item.number); break;
    case LUA_TBOOLEAN: lua_pushboolean(lua, (int)item.number); break;
    case LUA_TSTRING: lua_pushlstring(lua, item.string, item.length); break;
    default: push_table(lua, at, item, depth + 1);
    }
}

static void push_table(lua_State *lua, const unsigned char **at, packed_item table, int depth)
{
    if (depth > 3) luaL_checkstack(lua, 4, NULL);
    lua_createtable(lua, (int)table.length, (int)table.keys);
    const raw_table *raw = raw_table_at(lua, -1);
    assert(raw_array_size(raw) == table.length);
    raw_value *array = raw->array;
    for (size_t i = 0; i < table.length; i++) {
        const unsigned char *next = *at;
        for (; i < table.length && *next < TAG_LIST; i++) {
            array[i].as.integer = *next++ + LEAST_SMALL;
            array[i].tag = RAW_INTEGER;
        }
        *at = next;
        if (i == table.length) break;
        push_value(lua, at, depth);
        lua_rawseti(lua, -2, (lua_Integer)i + 1);
    }
    for (size_t i = 0; i < table.keys; i++) {
        push_value(lua, at, depth);
        push_value(lua, at, depth);
        lua_rawset(lua, -3);
    }
}

void unpack_state(lua_State *lua, const void *state)
{
    const unsigned char *at = (const unsigned char *)state + PACKED_HEADER;
    push_value(lua, &at, 0);
    assert(at == (const unsigned char *)state + packed_length(state));
}
