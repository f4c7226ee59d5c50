#include "state_json.h"

#include "packed.h"

#include <inttypes.h>
#include <lauxlib.h>
#include <stdlib.h>

enum { INTEGER_TEXT = 24 };

static size_t write_integer(char *text, int64_t number)
{
    return (size_t)snprintf(text, INTEGER_TEXT, "%" PRId64, number);
}

/* Whether the key is an integer as write_integer spells it. */
static bool read_integer(const char *key, size_t length, int64_t *number)
{
    char text[INTEGER_TEXT] = {0};
    if (length >= sizeof text) return false;
    *number = strtoll(memcpy(text, key, length), NULL, 10);
    return write_integer(text, *number) == length && memcmp(text, key, length) == 0;
}

/* Takes over `value`, even on failure. */
static bool set_member(json_t *object, packed_item key, json_t *value)
{
    char *text = malloc(key.length + INTEGER_TEXT);
    size_t length = 0;
    int64_t number = 0;
    if (text && !key.string) {
        length = write_integer(text, key.number);
    } else if (text) {
        if ((key.length && *key.string == '\'') || read_integer(key.string, key.length, &number))
            text[length++] = '\'';
        memcpy(text + length, key.string, key.length);
        length += key.length;
    }
    const bool ok = json_object_setn_new(object, text, length, value) == 0;
    free(text);
    return ok;
}

static json_t *to_json(const unsigned char **at)
{
    const packed_item item = packed_read(at);
    if (item.type == LUA_TNUMBER) return json_integer(item.number);
    if (item.type == LUA_TBOOLEAN) return json_boolean(item.number);
    if (item.type == LUA_TSTRING) return json_stringn(item.string, item.length);
    json_t *table = item.keys ? json_object() : json_array();
    bool ok = true;
    for (size_t i = 0; ok && i < item.length + item.keys; i++) {
        const packed_item key = i < item.length
                                    ? (packed_item){LUA_TNUMBER, .number = (int64_t)i + 1}
                                    : packed_read(at);
        json_t *value = to_json(at);
        ok = item.keys ? set_member(table, key, value) : json_array_append_new(table, value) == 0;
    }
    if (ok) return table;
    json_decref(table);
    return NULL;
}

char *state_json_text(const void *state)
{
    const unsigned char *at = (const unsigned char *)state + PACKED_HEADER;
    json_t *json = to_json(&at);
    char *text = json_dumps(json, JSON_COMPACT | JSON_SORT_KEYS | JSON_ENCODE_ANY);
    json_decref(json);
    return text;
}

static void push_key(lua_State *lua, const char *key)
{
    int64_t number = 0;
    if (read_integer(key, strlen(key), &number))
        lua_pushinteger(lua, number);
    else
        lua_pushstring(lua, key + (*key == '\''));
}

void state_json_push(lua_State *lua, json_t *json)
{
    luaL_checkstack(lua, 3, NULL);
    switch (json_typeof(json)) {
    case JSON_INTEGER: lua_pushinteger(lua, json_integer_value(json)); return;
    case JSON_REAL: lua_pushnumber(lua, json_real_value(json)); return;
    case JSON_STRING:
        lua_pushlstring(lua, json_string_value(json), json_string_length(json));
        return;
    case JSON_TRUE:
    case JSON_FALSE: lua_pushboolean(lua, json_is_true(json)); return;
    case JSON_NULL: lua_pushnil(lua); return;
    default: lua_newtable(lua);
    }
    for (size_t i = 0; i < json_array_size(json); i++) {
        state_json_push(lua, json_array_get(json, i));
        lua_rawseti(lua, -2, (lua_Integer)i + 1);
    }
    for (void *each = json_object_iter(json); each; each = json_object_iter_next(json, each)) {
        push_key(lua, json_object_iter_key(each));
        state_json_push(lua, json_object_iter_value(each));
        lua_rawset(lua, -3);
    }
}
