/* A rule file's scripted player: its `weights`, its `rules`, and `score` with its `propose`. */
#ifndef FERRY_LUA_SCRIPT_H
#define FERRY_LUA_SCRIPT_H

#include "rule_file.h"

#include <lua.h>

/* For both, the file's table is on top of the stack. A bad override fails the setup itself. */
void script_read(lua_State *lua, ferry_setup *setup, rule_file *file, ferry_model *model);
/* Writes the user's overrides into the file's own table of weights. */
void script_bind(lua_State *lua);

#endif
