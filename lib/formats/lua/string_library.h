/* Holds string.find, match, gmatch and gsub to the limit on time.
 *
 * Lua's matcher backtracks in C and cannot be interrupted. So a match that might take long first
 * gets a dry run here, by the same steps but checking the clock. If that ends in time, the real one
 * takes no longer. Results, and messages about malformed input, all come from Lua. */
#ifndef FERRY_LUA_STRING_LIBRARY_H
#define FERRY_LUA_STRING_LIBRARY_H

#include <lua.h>

void string_library_install(lua_State *lua);

#endif
