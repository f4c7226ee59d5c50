/* Checks of the limits, written into a file's source in place of Lua's count hook.
 *
 * Lua code can only run long by a loop, a `goto` or calls, so a countdown at the top of every loop
 * body and function, and before every `goto`, sees all of it. Lines keep their numbers. */
#ifndef FERRY_LUA_LOOP_CHECKS_H
#define FERRY_LUA_LOOP_CHECKS_H

#include "rule_file.h"

#include <lua.h>

/* Pushes the text of a file that compiles, with checks; or nil if it must use the hook. */
void loop_checks_write(lua_State *lua, const rule_file *file);
/* Pushes the file's top level as a function: its checked text if it has one, or else under the
 * hook. Raises syntax errors. */
void loop_checks_load(lua_State *lua, const rule_file *file);

#endif
