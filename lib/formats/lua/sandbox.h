/* The globals that rules see: nothing that reaches outside, nothing that differs between runs, and
 * nothing that escapes the limits. */
#ifndef FERRY_LUA_SANDBOX_H
#define FERRY_LUA_SANDBOX_H

#include <lua.h>

void sandbox_open(lua_State *lua);

#endif
