#include "sandbox.h"

#include "base/hash.h"
#include "guard.h"
#include "interpreter.h"
#include "key_order.h"
#include "string_library.h"
#include "table_library.h"

#include <lualib.h>

static int print(lua_State *lua)
{
    const int count = lua_gettop(lua);
    luaL_Buffer line;
    luaL_buffinit(lua, &line);
    for (int i = 1; i <= count; i++) {
        if (i > 1) luaL_addchar(&line, '\t');
        luaL_tolstring(lua, i, NULL);
        luaL_addvalue(&line);
    }
    luaL_addchar(&line, '\n');
    if (!interpreter_of(lua)->quiet) fwrite(luaL_buffaddr(&line), 1, luaL_bufflen(&line), stderr);
    return 0;
}

/* Calls the function at `index` on all that is above it. A limit's error passes through. */
static bool attempt(lua_State *lua, int index)
{
    const int status = lua_pcall(lua, lua_gettop(lua) - index, LUA_MULTRET, 0);
    if (status == LUA_ERRMEM || (status != LUA_OK && call_limits_of(lua)->stopped)) lua_error(lua);
    luaL_checkstack(lua, 2, NULL);
    return status == LUA_OK;
}

static int pcall(lua_State *lua)
{
    luaL_checkany(lua, 1);
    lua_pushboolean(lua, attempt(lua, 1));
    lua_insert(lua, 1);
    return lua_gettop(lua);
}

/* The handler runs after the stack has unwound. Lua's own would run it where no hook fires. */
static int xpcall(lua_State *lua)
{
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    lua_pushvalue(lua, 2);
    lua_remove(lua, 2);
    lua_insert(lua, 1);
    const bool ok = attempt(lua, 2);
    if (ok)
        lua_remove(lua, 1);
    else
        attempt(lua, 1);
    lua_pushboolean(lua, ok);
    lua_insert(lua, 1);
    return lua_gettop(lua);
}

/* A finalizer runs where no hook fires and errors are dropped. A table gets one only if its
 * metatable has it at this moment. */
static int guard_setmetatable(lua_State *lua)
{
    if (lua_istable(lua, 2)) {
        lua_pushliteral(lua, "__gc");
        if (lua_rawget(lua, 2) != LUA_TNIL)
            return luaL_error(lua, "rule files cannot have __gc finalizers");
        lua_pop(lua, 1);
    }
    return guard_proceed(lua);
}

/* Repeating nothing takes no memory, so only time would end it. */
static int guard_rep(lua_State *lua)
{
    size_t length = 0;
    size_t separator = 0;
    luaL_checklstring(lua, 1, &length);
    const lua_Integer count = luaL_checkinteger(lua, 2);
    luaL_optlstring(lua, 3, "", &separator);
    if (length + separator == 0) {
        lua_pushliteral(lua, "");
        return 1;
    }
    if (count > 1 && (double)count * (double)(length + separator) > MEMORY_CAP)
        return call_limits_stop(lua, "string.rep would pass the limit on memory");
    return guard_proceed(lua);
}

/* SplitMix64. Each call into the rules starts afresh from its state, so that rules stay pure.
 * Levels and saved tables depend on these very numbers. */
static uint64_t next_random(interpreter_call *call)
{
    if (!call->seeded && call->state)
        call->random = hash_fnv(HASH_FNV_START, (const char *)call->state + PACKED_HEADER,
                                packed_length(call->state) - PACKED_HEADER);
    call->seeded = true;
    uint64_t bits = call->random += 0x9E3779B97F4A7C15;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return bits ^ bits >> 31;
}

static int draw_random(lua_State *lua)
{
    const uint64_t bits = next_random(&interpreter_of(lua)->call);
    const int count = lua_gettop(lua);
    if (count == 0) {
        lua_pushnumber(lua, (double)(bits >> 11) * 0x1p-53);
        return 1;
    }
    const lua_Integer least = count > 1 ? luaL_checkinteger(lua, 1) : 1;
    const lua_Integer most = luaL_checkinteger(lua, count);
    luaL_argcheck(lua, least <= most || (count == 1 && most == 0), count, "interval is empty");
    const uint64_t span = (uint64_t)most - (uint64_t)least + 1;
    const uint64_t drawn = (uint64_t)least + (span ? bits % span : bits);
    lua_pushinteger(lua, (lua_Integer)drawn);
    return 1;
}

static int seed_random(lua_State *lua)
{
    interpreter_call *call = &interpreter_of(lua)->call;
    call->random = (uint64_t)luaL_optinteger(lua, 1, 0);
    call->seeded = true;
    return 0;
}

void sandbox_open(lua_State *lua)
{
    static const luaL_Reg libraries[] = {{LUA_GNAME, luaopen_base},
                                         {"string", luaopen_string},
                                         {"table", luaopen_table},
                                         {"math", luaopen_math},
                                         {"utf8", luaopen_utf8}};
    static const char *const removed[] = {"dofile", "loadfile", "load", "collectgarbage", "warn"};
    for (size_t i = 0; i < COUNT_OF(libraries); i++) {
        luaL_requiref(lua, libraries[i].name, libraries[i].func, 1);
        lua_pop(lua, 1);
    }
    for (size_t i = 0; i < COUNT_OF(removed); i++) {
        lua_pushnil(lua);
        lua_setglobal(lua, removed[i]);
    }
    lua_register(lua, "print", print);
    lua_register(lua, "pcall", pcall);
    lua_register(lua, "xpcall", xpcall);
    guard_install(lua, LUA_GNAME, "setmetatable", guard_setmetatable);
    guard_install(lua, "string", "rep", guard_rep);
    guard_install(lua, "math", "random", draw_random);
    guard_install(lua, "math", "randomseed", seed_random);
    key_order_install(lua);
    string_library_install(lua);
    table_library_install(lua);
}
