/* The default notation: a state as JSON.
 *
 * A list is an array, and any other table an object. JSON has only string keys, so the integer key
 * 3 is written "3", and a string key that could be mistaken gets a leading apostrophe: "'3". */
#ifndef FERRY_LUA_STATE_JSON_H
#define FERRY_LUA_STATE_JSON_H

#include <jansson.h>
#include <lua.h>

/* A packed state's JSON, for the caller to free; NULL if a string is not UTF-8, or memory ran out.
 */
char *state_json_text(const void *state);
/* Pushes the Lua value that the JSON stands for. */
void state_json_push(lua_State *lua, json_t *json);

#endif
