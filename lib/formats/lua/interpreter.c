#include "interpreter.h"

#include "base/c_locale.h"
#include "base/utf8.h"
#include "state_json.h"

#include <assert.h>

enum { LONGEST_QUOTE = 300, HANDLER_INDEX = 1 };

/* ---- Messages ---- */

static void push_description(lua_State *lua, int index)
{
    switch (lua_type(lua, index)) {
    case LUA_TSTRING: lua_pushfstring(lua, "\"%s\"", lua_tostring(lua, index)); break;
    case LUA_TTABLE:
    case LUA_TFUNCTION: lua_pushfstring(lua, "a %s", luaL_typename(lua, index)); break;
    default: luaL_tolstring(lua, index, NULL);
    }
}

int interpreter_refuse_result(lua_State *lua, const char *expected)
{
    push_description(lua, lua_gettop(lua));
    return luaL_error(lua, "`%s` returned %s, but must return %s",
                      rule_fields[interpreter_of(lua)->call.rule].name, lua_tostring(lua, -1),
                      expected);
}

/* The line that is running; or else where the function that last returned begins; or 0. */
static int current_line(const interpreter *self)
{
    lua_Debug frame;
    for (int level = 0; lua_getstack(self->lua, level, &frame); level++)
        if (lua_getinfo(self->lua, "l", &frame) && frame.currentline > 0) return frame.currentline;
    return self->call.rule == RULE_NONE ? 0 : self->file->lines[self->call.rule];
}

/* Lua starts most messages with "name:12:", having cut the front off a long name. */
static const char *skip_place(const rule_file *file, const char *message, int *line)
{
    size_t length = strlen(file->name);
    const char *name = file->name;
    const char *at = message;
    if (length >= LUA_IDSIZE && strncmp(at, "...", 3) == 0) {
        name += length - (LUA_IDSIZE - 4);
        length = LUA_IDSIZE - 4;
        at += 3;
    }
    if (strncmp(at, name, length) != 0 || at[length] != ':') return message;
    char *end = NULL;
    const long number = strtol(at + length + 1, &end, 10);
    if (strncmp(end, ": ", 2) != 0) return message;
    *line = (int)number;
    return end + 2;
}

/* What to add where Lua's own message would leave a newcomer guessing. */
static const char *advice_for(const char *message)
{
    static const char *const absent[] = {"global 'io'",    "global 'os'",       "global 'require'",
                                         "global 'load'",  "global 'dofile'",   "global 'loadfile'",
                                         "global 'debug'", "global 'coroutine'"};
    for (size_t i = 0; i < COUNT_OF(absent); i++)
        if (strstr(message, absent[i])) return "; rule files do not have it";
    if (strstr(message, "near '<\\"))
        return "; outside strings Lua takes only ASCII, so look for a curly quote or a no-break "
               "space";
    return "";
}

/* The message handler. It runs where the error was raised, so it can ask for the line. */
static int note_error(lua_State *lua)
{
    interpreter *self = interpreter_of(lua);
    self->call.error_line = current_line(self);
    if (lua_type(lua, 1) == LUA_TSTRING) return 1;
    push_description(lua, 1);
    lua_pushfstring(lua, "error was called with %s for its message", lua_tostring(lua, -1));
    return 1;
}

static int quote_length(const char *text)
{
    return (int)utf8_cut(text, MIN(strlen(text), LONGEST_QUOTE));
}

static ferry_code error_code(rule which)
{
    return which == RULE_PARSE || which == RULE_NONE ? FERRY_BAD_INPUT : FERRY_BAD_MODEL;
}

/* The state is given as JSON even if the file has a `format`, which may be what failed. */
static void report(ferry_context *context, interpreter *self, int status)
{
    interpreter_call *call = &self->call;
    int line = call->error_line ? call->error_line : current_line(self);
    const char *why =
        status == LUA_ERRMEM ? CALL_LIMITS_OUT_OF_MEMORY : lua_tostring(self->lua, -1);
    why = skip_place(self->file, why ? why : "an error without a message", &line);

    char place[16] = "";
    char about[LONGEST_QUOTE + 64] = "";
    char message[2 * FERRY_MESSAGE_SIZE];
    char *state = call->state ? state_json_text(call->state) : NULL;
    if (line > 0) snprintf(place, sizeof place, ":%d", line);
    if (state)
        snprintf(about, sizeof about, " (in `%s`, for the state %.*s%s)",
                 rule_fields[call->rule].name, quote_length(state), state,
                 state[quote_length(state)] ? "..." : "");
    snprintf(message, sizeof message, "%.*s%s: %.*s%s%s", quote_length(self->file->name),
             self->file->name, place, quote_length(why), why, advice_for(why), about);
    free(state);
    const bool past_limit = status == LUA_ERRMEM || self->limits.stopped;
    ferry_fail(context, past_limit ? FERRY_PAST_LIMIT : error_code(call->rule), message);
}

/* ---- Jobs ---- */

bool interpreter_run(ferry_context *context, rule which, lua_CFunction job, const void *state,
                     void *argument)
{
    interpreter *self = context->scratch;
    /* A search may ask about a whole batch before it looks, and each could take the full time. */
    if (context->error.code) return false;
    assert(lua_gettop(self->lua) == HANDLER_INDEX); /* jobs do not nest */
    self->call = (interpreter_call){.rule = which,
                                    .state = state,
                                    .argument = argument,
                                    .first_serial = self->limits.memory.serial + 1};
    call_limits_begin(&self->limits);
    const c_locale hosts = c_locale_enter();
    lua_pushcfunction(self->lua, job);
    const int status = lua_pcall(self->lua, 0, 0, HANDLER_INDEX);
    c_locale_leave(hosts);
    if (status == LUA_OK) return true;
    report(context, self, status);
    lua_settop(self->lua, HANDLER_INDEX);
    return false;
}

interpreter *interpreter_create(ferry_context *context)
{
    interpreter *self = malloc(sizeof *self);
    if (self) {
        /* The buffers at the end stay untouched until a state needs them. */
        memset(self, 0, offsetof(interpreter, packed));
        memset(self->named, 0, PACKED_HEADER);
        self->file = context->data;
        self->loaded_serial = UINT64_MAX;
        self->lua = call_limits_open(&self->limits);
    }
    if (!self || !self->lua) {
        interpreter_destroy(self);
        ferry_fail(context, FERRY_NO_MEMORY, "out of memory");
        return NULL;
    }
    lua_pushcfunction(self->lua, note_error);
    return self;
}

void interpreter_destroy(interpreter *self)
{
    if (!self) return;
    call_limits_close(&self->limits);
    free(self);
}
