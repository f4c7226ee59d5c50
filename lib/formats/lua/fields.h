/* The table that a rule file returns: which fields it may have, and what they say of the model. */
#ifndef FERRY_LUA_FIELDS_H
#define FERRY_LUA_FIELDS_H

#include "rule_file.h"

#include <lua.h>

/* For these two, that table is on top of the stack. The first checks it and describes it. */
void fields_read(lua_State *lua, ferry_setup *setup, rule_file *file, ferry_model *model);
/* Takes its functions for this interpreter. */
void fields_bind(lua_State *lua);

/* Zeroed memory that lasts as long as the model; or raises an error. */
void *fields_allocate(lua_State *lua, ferry_setup *setup, size_t size);
/* Pops a string and keeps it for as long as the model. Anything else gives `fallback`. */
const char *fields_pop_text(lua_State *lua, ferry_setup *setup, const char *fallback);

#endif
