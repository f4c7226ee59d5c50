/* `copy`, and the table library held to the limits: its loops run in C, where no hook fires. */
#ifndef FERRY_LUA_TABLE_LIBRARY_H
#define FERRY_LUA_TABLE_LIBRARY_H

#include <lua.h>

void table_library_install(lua_State *lua);

#endif
