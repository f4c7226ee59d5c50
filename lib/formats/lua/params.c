#include "params.h"

#include "base/spelling.h"
#include "fields.h"
#include "interpreter.h"
#include "lexer.h"

/* In the registry: a list of the names asked for, which also has each as the key of a list of its
 * default and its help; and a weak list that holds the parameters' table while the rules do. */
static const char asked_key[] = "ferry.asked";
static const char watch_key[] = "ferry.watch";

bool params_read(rule_file *file, ferry_setup *setup)
{
    uint32_t count = 0;
    while (ferry_setup_name(setup, count)) count++;
    rule_param *params = ferry_setup_allocate(setup, count * sizeof *params);
    for (uint32_t i = 0; params && i < count; i++) {
        params[i].name = ferry_setup_name(setup, i);
        params[i].value = ferry_setup_text(setup, params[i].name);
    }
    file->params = params;
    file->param_count = count;
    return params != NULL;
}

static void push_value(lua_State *lua, const char *text)
{
    if (spelling_alike(text, "true") || spelling_alike(text, "false"))
        lua_pushboolean(lua, spelling_alike(text, "true"));
    else if (!lua_stringtonumber(lua, text))
        lua_pushstring(lua, text);
}

static void note_asked(lua_State *lua, const char *name)
{
    lua_getfield(lua, LUA_REGISTRYINDEX, asked_key);
    if (lua_getfield(lua, -1, name) == LUA_TNIL) {
        lua_newtable(lua);
        lua_setfield(lua, -3, name);
        lua_pushstring(lua, name);
        lua_rawseti(lua, -3, (lua_Integer)lua_rawlen(lua, -3) + 1);
    }
    lua_pop(lua, 2);
}

static int look_up(lua_State *lua)
{
    const rule_file *file = interpreter_of(lua)->file;
    if (lua_type(lua, 2) != LUA_TSTRING) return 0;
    const char *name = lua_tostring(lua, 2);
    note_asked(lua, name);
    for (size_t i = 0; i < file->param_count; i++) {
        if (!spelling_alike(name, file->params[i].name)) continue;
        push_value(lua, file->params[i].value);
        return 1;
    }
    return 0;
}

/* params(name, default, help) */
static int declare(lua_State *lua)
{
    enum { NAME = 2, FALLBACK, HELP };
    const int kind = lua_type(lua, FALLBACK);
    const bool plain =
        kind <= LUA_TNIL || kind == LUA_TBOOLEAN || kind == LUA_TNUMBER || kind == LUA_TSTRING;
    if (lua_type(lua, NAME) != LUA_TSTRING || !plain ||
        (!lua_isnoneornil(lua, HELP) && lua_type(lua, HELP) != LUA_TSTRING))
        luaL_error(lua,
                   "a parameter is declared as in params(\"size\", 3, \"what it means\"), with "
                   "a number, a string or a boolean for its default");
    lua_settop(lua, HELP);
    const bool given = look_up(lua) > 0;
    lua_getfield(lua, LUA_REGISTRYINDEX, asked_key);
    lua_getfield(lua, -1, lua_tostring(lua, NAME));
    lua_pushvalue(lua, FALLBACK);
    lua_rawseti(lua, -2, 1);
    lua_pushvalue(lua, HELP);
    lua_rawseti(lua, -2, 2);
    lua_settop(lua, given ? HELP + 1 : FALLBACK);
    return 1;
}

static int list_all(lua_State *lua)
{
    const rule_file *file = interpreter_of(lua)->file;
    lua_getglobal(lua, "pairs");
    lua_newtable(lua);
    for (size_t i = 0; i < file->param_count; i++) {
        note_asked(lua, file->params[i].name);
        push_value(lua, file->params[i].value);
        lua_setfield(lua, -2, file->params[i].name);
    }
    lua_call(lua, 1, 3);
    return 3;
}

void params_push(lua_State *lua)
{
    static const luaL_Reg methods[] = {
        {"__index", look_up}, {"__call", declare}, {"__pairs", list_all}, {NULL, NULL}};
    lua_newtable(lua);
    lua_setfield(lua, LUA_REGISTRYINDEX, asked_key);
    lua_newtable(lua);
    luaL_newlib(lua, methods);
    lua_setmetatable(lua, -2);

    lua_newtable(lua);
    lua_pushliteral(lua, "v");
    lua_setfield(lua, -2, "__mode");
    lua_pushvalue(lua, -1);
    lua_setmetatable(lua, -2);
    lua_pushvalue(lua, -2);
    lua_rawseti(lua, -2, 1);
    lua_setfield(lua, LUA_REGISTRYINDEX, watch_key);
}

/* Whether the code has the name as a string, or after a dot. */
static bool is_mentioned(const char *text, const char *name)
{
    for (token last = {0}; *text;) {
        const token next = lexer_next(&text);
        if (token_is_like(next, token_is(last, TOKEN_SYMBOL, ".") ? TOKEN_WORD : TOKEN_STRING,
                          name))
            return true;
        last = next;
    }
    return false;
}

/* Whether a function has kept the table, and so could still ask for the name. */
static bool may_ask_later(lua_State *lua, const char *name)
{
    if (!is_mentioned(interpreter_of(lua)->file->text, name)) return false;
    lua_gc(lua, LUA_GCCOLLECT);
    lua_getfield(lua, LUA_REGISTRYINDEX, watch_key);
    const bool kept = lua_rawgeti(lua, -1, 1) != LUA_TNIL;
    lua_pop(lua, 2);
    return kept;
}

/* The list of names asked for is on top of the stack. */
static void check_use(lua_State *lua, const char *name)
{
    const int asked = lua_gettop(lua);
    const char *guess = NULL;
    size_t slips = SIZE_MAX;
    lua_pushliteral(lua, "");
    for (lua_Integer i = 1; lua_rawgeti(lua, asked, i) == LUA_TSTRING; i++) {
        const char *each = lua_tostring(lua, -1);
        if (spelling_closer(name, each, &slips)) guess = each;
        lua_pushstring(lua, i == 1 ? "; it reads " : ", ");
        lua_insert(lua, -2);
        lua_concat(lua, 3);
    }
    if (slips != 0 && !may_ask_later(lua, name))
        luaL_error(lua, "the file never reads the parameter \"%s\"%s", name,
                   guess ? lua_pushfstring(lua, "; did you mean \"%s\"?", guess)
                         : lua_tostring(lua, asked + 1));
    lua_settop(lua, asked);
}

void params_check_use(lua_State *lua, ferry_setup *setup)
{
    const rule_file *file = interpreter_of(lua)->file;
    lua_getfield(lua, LUA_REGISTRYINDEX, asked_key);
    const int asked = lua_gettop(lua);
    for (size_t i = 0; i < file->param_count; i++) {
        const rule_param *param = &file->params[i];
        check_use(lua, param->name);
        push_value(lua, param->value);
        /* A float keeps its spelling, since Lua would print it to only 14 digits. */
        if (lua_isinteger(lua, -1) || lua_isboolean(lua, -1))
            ferry_setup_settle(setup, param->name, luaL_tolstring(lua, -1, NULL));
        lua_settop(lua, asked);
    }
    lua_pop(lua, 1);
}

/* The table of names asked for is on top of the stack. */
static ferry_param describe(lua_State *lua, ferry_setup *setup, lua_Integer number)
{
    const int asked = lua_gettop(lua);
    ferry_param param = {0};
    lua_rawgeti(lua, asked, number);
    param.name = fields_pop_text(lua, setup, "");
    lua_getfield(lua, asked, param.name);
    lua_rawgeti(lua, asked + 1, 2);
    param.help = fields_pop_text(lua, setup, NULL);
    if (lua_rawgeti(lua, asked + 1, 1) != LUA_TNIL) luaL_tolstring(lua, -1, NULL);
    param.fallback = fields_pop_text(lua, setup, NULL);
    lua_settop(lua, asked);
    return param;
}

void params_describe(lua_State *lua, ferry_setup *setup, ferry_model *model)
{
    lua_getfield(lua, LUA_REGISTRYINDEX, asked_key);
    const size_t count = (size_t)lua_rawlen(lua, -1);
    ferry_param *params = fields_allocate(lua, setup, (count + 1) * sizeof *params);
    for (size_t i = 0; params && i < count; i++)
        params[i] = describe(lua, setup, (lua_Integer)i + 1);
    model->params = params;
    lua_pop(lua, 1);
}
