/* Wrappers around the functions of Lua's libraries. */
#ifndef FERRY_LUA_GUARD_H
#define FERRY_LUA_GUARD_H

#include <lua.h>

/* Puts `guard` in place of a library's function, which becomes its first upvalue. */
static inline void guard_install(lua_State *lua, const char *library, const char *name,
                                 lua_CFunction guard)
{
    lua_getglobal(lua, library);
    lua_getfield(lua, -1, name);
    lua_pushcclosure(lua, guard, 1);
    lua_setfield(lua, -2, name);
    lua_pop(lua, 1);
}

/* Ends a guard, by running the function that it stands for on the same arguments. */
static inline int guard_proceed(lua_State *lua)
{
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

#endif
