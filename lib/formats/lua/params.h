/* The parameters, as the table that a rule file gets in `...`.
 *
 * A file need not declare its parameters, so the table notes which names are asked for: they are
 * the ones that the model lists. One that the user gave and the file has no use for is taken for a
 * typing mistake. */
#ifndef FERRY_LUA_PARAMS_H
#define FERRY_LUA_PARAMS_H

#include "rule_file.h"

#include <lua.h>

/* Takes the parameters from the setup. */
bool params_read(rule_file *file, ferry_setup *setup);
/* Pushes the table that the file gets as `...`. */
void params_push(lua_State *lua);
/* Once the file has run, refuses a parameter that it has no use for, and settles the rest. */
void params_check_use(lua_State *lua, ferry_setup *setup);
/* Gives the model the table of those that the file asked for. */
void params_describe(lua_State *lua, ferry_setup *setup, ferry_model *model);

#endif
