#include "table_library.h"

#include "call_limits.h"
#include "guard.h"
#include "lua_layout.h"
#include "packed.h"

#include <lauxlib.h>

enum { MOST_ITEMS = MEMORY_CAP / 16, MANY_ITEMS = 1024 };

/* Replaces the table on top of the stack with its copy. */
static void copy_table(lua_State *lua, int depth)
{
    if (depth > PACKED_MOST_DEPTH)
        luaL_error(lua, "copy: the table holds a cycle, or is nested more than %d deep",
                   PACKED_MOST_DEPTH);
    luaL_checkstack(lua, 6, NULL);
    const raw_table *from = raw_table_at(lua, -1);
    const size_t length = raw_array_size(from);
    const size_t nodes = (size_t)1 << from->log2_node_count;
    if (length + nodes > MANY_ITEMS) call_limits_check_time(lua);
    lua_createtable(lua, (int)length, nodes > 1 ? (int)nodes : 0);
    raw_value *to = raw_table_at(lua, -1)->array;
    size_t done = 0;
    for (; done < length && from->array[done].tag == RAW_INTEGER; done++)
        to[done] = from->array[done];
    if (done)
        lua_pushinteger(lua, (lua_Integer)done);
    else
        lua_pushnil(lua);
    for (; lua_next(lua, -3); lua_rawset(lua, -4)) {
        if (lua_istable(lua, -1)) copy_table(lua, depth + 1);
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
    }
    lua_replace(lua, -2);
}

static int copy(lua_State *lua)
{
    luaL_checkany(lua, 1);
    lua_settop(lua, 1);
    if (lua_istable(lua, 1)) copy_table(lua, 1);
    return 1;
}

static void check_range(lua_State *lua, lua_Integer first, lua_Integer last)
{
    const double count = (double)last - (double)first;
    if (count > MOST_ITEMS)
        call_limits_stop(lua,
                         "a table function was given more items than the limit on memory allows");
    if (count > MANY_ITEMS) call_limits_check_time(lua);
}

/* A __len could tell the guard one length and the function another. */
static lua_Integer list_length(lua_State *lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    if (luaL_getmetafield(lua, 1, "__len") != LUA_TNIL)
        luaL_error(lua, "in rule files, the table library does not take tables with __len");
    return (lua_Integer)lua_rawlen(lua, 1);
}

/* For `insert` and `remove`. */
static int guard_shift(lua_State *lua)
{
    check_range(lua, 1, list_length(lua));
    return guard_proceed(lua);
}

static int guard_move(lua_State *lua)
{
    check_range(lua, luaL_checkinteger(lua, 2), luaL_checkinteger(lua, 3));
    return guard_proceed(lua);
}

static int guard_concat(lua_State *lua)
{
    const lua_Integer length = list_length(lua);
    check_range(lua, luaL_optinteger(lua, 3, 1), luaL_optinteger(lua, 4, length));
    return guard_proceed(lua);
}

/* ---- A stable sort. Lua's picks pivots by the clock, so ties could fall differently. ---- */

enum { LIST = 1, ORDER, SPARE };

/* Whether the value on top of the stack goes before the one under it. */
static bool top_goes_first(lua_State *lua)
{
    if (lua_isnil(lua, ORDER)) return lua_compare(lua, -1, -2, LUA_OPLT);
    lua_pushvalue(lua, ORDER);
    lua_pushvalue(lua, -2);
    lua_pushvalue(lua, -4);
    lua_call(lua, 2, 1);
    const bool first = lua_toboolean(lua, -1);
    lua_pop(lua, 1);
    return first;
}

/* Sorts the places from `first` up to, but not including, `end`. */
static void merge_sort(lua_State *lua, lua_Integer first, lua_Integer end)
{
    if (end - first < 2) return;
    const lua_Integer middle = first + (end - first) / 2;
    merge_sort(lua, first, middle);
    merge_sort(lua, middle, end);
    for (lua_Integer i = first; i < middle; i++) {
        lua_geti(lua, LIST, i);
        lua_rawseti(lua, SPARE, i - first + 1);
    }
    for (lua_Integer left = first, right = middle, to = first; left < middle; to++) {
        if (to % 64 == 0) call_limits_check_time(lua);
        lua_rawgeti(lua, SPARE, left - first + 1);
        if (right < end) lua_geti(lua, LIST, right);
        if (right < end && top_goes_first(lua)) {
            right++;
        } else {
            lua_settop(lua, SPARE + 1);
            left++;
        }
        lua_seti(lua, LIST, to);
        lua_settop(lua, SPARE);
    }
}

static int stable_sort(lua_State *lua)
{
    const lua_Integer length = list_length(lua);
    check_range(lua, 1, length);
    if (!lua_isnoneornil(lua, ORDER)) luaL_checktype(lua, ORDER, LUA_TFUNCTION);
    lua_settop(lua, ORDER);
    lua_createtable(lua, (int)(length / 2), 0);
    merge_sort(lua, 1, length + 1);
    return 0;
}

void table_library_install(lua_State *lua)
{
    lua_register(lua, "copy", copy);
    guard_install(lua, "table", "insert", guard_shift);
    guard_install(lua, "table", "remove", guard_shift);
    guard_install(lua, "table", "move", guard_move);
    guard_install(lua, "table", "concat", guard_concat);
    guard_install(lua, "table", "sort", stable_sort);
}
