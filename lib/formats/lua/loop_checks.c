#include "loop_checks.h"

#include "call_limits.h"
#include "lexer.h"

#include <lauxlib.h>

#define COUNTER "ferry_countdown"
#define CHECKER COUNTER "_ended"
#define PROLOGUE "local " COUNTER ", " CHECKER " = 0, ... return function(...) "
#define CHECK \
    " " COUNTER " = " COUNTER " - 1 if " COUNTER " < 0 then " COUNTER " = " CHECKER "() end "

enum {
    /* Between two steps of the countdown the whole file may run once, so a longer file counts from
     * a lower number, and a very long one has the hook. */
    SOURCE_BYTES_PER_CHECK = 256 << 10,
    LONGEST_CHECKED_FILE = 64 << 10,
    MOST_STEPS = 200,
    CHECKER_INSTRUCTIONS = 3 /* to fetch it, call it and store its result */
};

static int check(lua_State *lua)
{
    /* A count of instructions must not depend on where the countdown stood. */
    call_limits_of(lua)->instructions -= CHECKER_INSTRUCTIONS;
    call_limits_check(lua);
    lua_pushvalue(lua, lua_upvalueindex(1));
    return 1;
}

static void push_checked_text(lua_State *lua, const char *text)
{
    luaL_Buffer out;
    luaL_buffinit(lua, &out);
    luaL_addstring(&out, PROLOGUE);
    bool in_function_head = false;
    for (const char *at = text; *at;) {
        const char *from = at;
        const token next = lexer_next(&at);
        const bool opens_function = in_function_head && token_is(next, TOKEN_SYMBOL, ")");
        if (token_is(next, TOKEN_WORD, "goto")) luaL_addstring(&out, CHECK);
        luaL_addlstring(&out, from, (size_t)(at - from));
        if (opens_function || token_is(next, TOKEN_WORD, "do") ||
            token_is(next, TOKEN_WORD, "repeat"))
            luaL_addstring(&out, CHECK);
        in_function_head =
            (in_function_head && !opens_function) || token_is(next, TOKEN_WORD, "function");
    }
    luaL_addstring(&out, "\nend");
    luaL_pushresult(&out);
}

static bool compile(lua_State *lua, const rule_file *file, const char *text)
{
    return luaL_loadbufferx(lua, text, strlen(text), file->chunk_name, "t") == LUA_OK;
}

void loop_checks_write(lua_State *lua, const rule_file *file)
{
    const int top = lua_gettop(lua);
    if (!compile(lua, file, file->text)) lua_error(lua);
    lua_pop(lua, 1);
    bool fits = file->size <= LONGEST_CHECKED_FILE && !strstr(file->text, COUNTER);
    if (fits) push_checked_text(lua, file->text);
    /* The checks could take a function past Lua's limits, such as 255 upvalues. */
    fits = fits && compile(lua, file, lua_tostring(lua, -1));
    lua_settop(lua, top + fits);
    if (!fits) lua_pushnil(lua);
}

void loop_checks_load(lua_State *lua, const rule_file *file)
{
    if (!compile(lua, file, file->checked_text ? file->checked_text : file->text)) lua_error(lua);
    if (!file->checked_text) {
        call_limits_use_hook(call_limits_of(lua));
        return;
    }
    lua_pushinteger(lua, (lua_Integer)MIN(SOURCE_BYTES_PER_CHECK / (file->size + 1), MOST_STEPS));
    lua_pushcclosure(lua, check, 1);
    lua_call(lua, 1, 1);
}
