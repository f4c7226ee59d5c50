#include "key_order.h"

#include "guard.h"
#include "interpreter.h"

#include <inttypes.h>
#include <stdlib.h>

typedef enum key_kind { KEY_NUMBER, KEY_STRING, KEY_BOOLEAN, KEY_BUILT_IN, KEY_OBJECT } key_kind;

typedef struct sort_key {
    key_kind kind;
    double number;
    int64_t
        exact; /* settles integers too large for `number`; or a boolean, or an object's number */
    const char *string;
    size_t length;
    lua_Integer slot; /* in the list of keys that `pairs` keeps */
} sort_key;

static sort_key key_at(lua_State *lua, int index)
{
    sort_key key = {.kind = KEY_STRING};
    switch (lua_type(lua, index)) {
    case LUA_TSTRING: key.string = lua_tolstring(lua, index, &key.length); return key;
    case LUA_TNUMBER:
        return (sort_key){KEY_NUMBER, lua_tonumber(lua, index), .exact = lua_tointeger(lua, index)};
    case LUA_TBOOLEAN: return (sort_key){KEY_BOOLEAN, .exact = lua_toboolean(lua, index)};
    default: break;
    }
    /* Functions written in C need not lie in Lua's memory, so they have only their addresses. */
    const void *object = lua_topointer(lua, index);
    if (!object || lua_iscfunction(lua, index))
        return (sort_key){KEY_BUILT_IN, .exact = (intptr_t)object};
    return (sort_key){KEY_OBJECT, .exact = (int64_t)memory_serial(object)};
}

/* The order of objects that earlier calls made depends on which states this interpreter has seen.
 */
static bool is_from_earlier_call(lua_State *lua, sort_key key)
{
    const interpreter *self = interpreter_of(lua);
    return key.kind == KEY_OBJECT && (uint64_t)key.exact > self->loaded_serial &&
           (uint64_t)key.exact < self->call.first_serial;
}

static void check_order_is_fixed(lua_State *lua, size_t keys_from_earlier_calls)
{
    if (keys_from_earlier_calls > 1)
        luaL_error(lua,
                   "a table's keys are tables or functions kept from earlier calls, which have "
                   "no fixed order; make them at the top of the file, or use strings as keys");
}

static int compare_keys(const void *left, const void *right)
{
    const sort_key *a = left;
    const sort_key *b = right;
    if (a->kind != b->kind) return a->kind < b->kind ? -1 : 1;
    if (a->number != b->number) return a->number < b->number ? -1 : 1;
    if (a->kind != KEY_STRING) return (a->exact > b->exact) - (a->exact < b->exact);
    const int order = memcmp(a->string, b->string, a->length < b->length ? a->length : b->length);
    return order ? order : (a->length > b->length) - (a->length < b->length);
}

enum { UP_TABLE = 1, UP_KEYS, UP_ORDER, UP_DONE };

static int step(lua_State *lua)
{
    const sort_key *order = lua_touserdata(lua, lua_upvalueindex(UP_ORDER));
    const size_t count = (size_t)lua_rawlen(lua, lua_upvalueindex(UP_ORDER)) / sizeof *order;
    size_t done = (size_t)lua_tointeger(lua, lua_upvalueindex(UP_DONE));
    while (done < count) {
        lua_rawgeti(lua, lua_upvalueindex(UP_KEYS), order[done++].slot);
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, lua_upvalueindex(UP_TABLE)) != LUA_TNIL) {
            lua_pushinteger(lua, (lua_Integer)done);
            lua_replace(lua, lua_upvalueindex(UP_DONE));
            return 2;
        }
        lua_pop(lua, 2); /* the loop has cleared it */
    }
    return 0;
}

static int ordered_pairs(lua_State *lua)
{
    if (luaL_getmetafield(lua, 1, "__pairs") != LUA_TNIL) return guard_proceed(lua);
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, UP_TABLE);
    size_t count = 0;
    for (lua_pushnil(lua); lua_next(lua, UP_TABLE); lua_pop(lua, 1)) count++;
    lua_createtable(lua, (int)count, 0);
    sort_key *order = lua_newuserdatauv(lua, count * sizeof *order, 0);
    size_t found = 0; /* fewer, if a collection has just emptied a weak table */
    size_t earlier = 0;
    for (lua_pushnil(lua); lua_next(lua, UP_TABLE); found++) {
        order[found] = key_at(lua, -2);
        earlier += is_from_earlier_call(lua, order[found]);
        order[found].slot = (lua_Integer)found + 1;
        lua_copy(lua, -2, -1);
        lua_rawseti(lua, UP_KEYS, order[found].slot);
    }
    check_order_is_fixed(lua, earlier);
    memset(order + found, 0, (count - found) * sizeof *order);
    qsort(order, found, sizeof *order, compare_keys);
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, step, UP_DONE);
    return 1;
}

/* Finds the least key after the given one, which takes a pass over the whole table. */
static int ordered_next(lua_State *lua)
{
    enum { TABLE = 1, PREVIOUS, BEST };
    luaL_checktype(lua, TABLE, LUA_TTABLE);
    lua_settop(lua, PREVIOUS);
    lua_pushnil(lua);
    const bool first = lua_isnil(lua, PREVIOUS);
    const sort_key previous = key_at(lua, PREVIOUS);
    sort_key best = previous;
    size_t earlier = 0;
    for (lua_pushnil(lua); lua_next(lua, TABLE); lua_pop(lua, 1)) {
        const sort_key key = key_at(lua, -2);
        earlier += is_from_earlier_call(lua, key);
        if (!first && compare_keys(&key, &previous) <= 0) continue;
        if (!lua_isnil(lua, BEST) && compare_keys(&key, &best) > 0) continue;
        best = key;
        lua_copy(lua, -2, BEST);
    }
    check_order_is_fixed(lua, earlier);
    if (lua_isnil(lua, BEST)) return 1;
    lua_pushvalue(lua, BEST);
    lua_rawget(lua, TABLE);
    return 2;
}

/* An object's number stands in for its address, so that such strings sort as the objects do. */
static int ordered_tostring(lua_State *lua)
{
    if (lua_type(lua, 1) < LUA_TTABLE) return guard_proceed(lua);
    const sort_key key = key_at(lua, 1);
    if (key.kind != KEY_OBJECT || luaL_getmetafield(lua, 1, "__tostring") != LUA_TNIL)
        return guard_proceed(lua);
    char digits[17];
    snprintf(digits, sizeof digits, "%016" PRIx64, (uint64_t)key.exact);
    lua_pushfstring(lua, "%s: 0x%s", luaL_typename(lua, 1), digits);
    return 1;
}

void key_order_install(lua_State *lua)
{
    guard_install(lua, "_G", "pairs", ordered_pairs);
    guard_install(lua, "_G", "tostring", ordered_tostring);
    lua_register(lua, "next", ordered_next);
}
