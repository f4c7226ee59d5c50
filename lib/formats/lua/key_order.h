/* `pairs` and `next` in a fixed order: numbers rising, strings by their bytes, booleans, and then
 * tables and functions in the order that they were made. Lua's own order changes from run to run,
 * and would carry into the order of moves. */
#ifndef FERRY_LUA_KEY_ORDER_H
#define FERRY_LUA_KEY_ORDER_H

#include <lua.h>

void key_order_install(lua_State *lua);

#endif
