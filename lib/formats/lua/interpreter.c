/* Running jobs under the limits on time and memory, and wording their errors. */
#include "interpreter.h"

#include <stdlib.h>
#include <time.h>

enum {
    MOST_SECONDS = 5,
    /* Checked between instructions, where the line is known. The pool's cap is the backstop. */
    MOST_LIVE_BYTES = MEMORY_CAP / 2,
    /* Instructions between checks. With a large string or table about, each may take long. */
    CHECK_INTERVAL = 1000,
    WARY_INTERVAL = 20,
    LARGE_BLOCK = 1 << 20,
    LONGEST_STATE_QUOTE = 300,
    HANDLER_INDEX = 1
};

#define OUT_OF_MEMORY "the rules need more than the limit of 128 MiB of memory"

int interpreter_stop(lua_State *lua, const char *why)
{
    interpreter_of(lua)->call.stopped = true;
    lua_pushstring(lua, why);
    return lua_error(lua);
}

void interpreter_check_time(lua_State *lua)
{
    interpreter_call *call = &interpreter_of(lua)->call;
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    const double now = (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
    if (call->deadline == 0) call->deadline = now + MOST_SECONDS;
    if (now > call->deadline)
        interpreter_stop(
            lua, "stopped after the limit of 5 seconds for one call; is this an endless loop?");
}

static void check_limits(lua_State *lua, lua_Debug *event)
{
    (void)event;
    const memory_pool *memory = &interpreter_of(lua)->memory;
    interpreter_check_time(lua);
    if (memory->used > MOST_LIVE_BYTES) lua_gc(lua, LUA_GCCOLLECT);
    if (memory->used > MOST_LIVE_BYTES) interpreter_stop(lua, OUT_OF_MEMORY);
}

static void count_instruction(lua_State *lua, lua_Debug *event)
{
    if (++interpreter_of(lua)->call.instructions % WARY_INTERVAL == 0) check_limits(lua, event);
}

void interpreter_count_instructions(interpreter *self, bool on)
{
    if (on) self->check_interval = lua_gethookcount(self->lua);
    lua_sethook(self->lua, on ? count_instruction : check_limits, LUA_MASKCOUNT,
                on ? 1 : self->check_interval);
}

static void *allocate(void *user, void *block, size_t old_size, size_t new_size)
{
    interpreter *self = user;
    /* Only once, since setting a hook restarts its count. */
    if (new_size >= LARGE_BLOCK && lua_gethookcount(self->lua) != WARY_INTERVAL)
        lua_sethook(self->lua, check_limits, LUA_MASKCOUNT, WARY_INTERVAL);
    return memory_resize(&self->memory, block, old_size, new_size);
}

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
                      fields_rule_name(interpreter_of(lua)->call.rule), lua_tostring(lua, -1),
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

/* The message handler: it runs where the error was raised, which is the time to ask for the line.
 */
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
    size_t length = strnlen(text, LONGEST_STATE_QUOTE);
    while (length && ((unsigned char)text[length] & 0xC0) == 0x80) length--;
    return (int)length;
}

static ferry_code error_code(const interpreter_call *call)
{
    if (call->stopped) return FERRY_PAST_LIMIT;
    return call->rule == RULE_PARSE || call->rule == RULE_NONE ? FERRY_BAD_INPUT : FERRY_BAD_MODEL;
}

/* The state is given as JSON even if the file has a `format`, which may be what failed. */
static void report(ferry_context *context, interpreter *self, int status)
{
    interpreter_call *call = &self->call;
    int line = call->error_line ? call->error_line : current_line(self);
    const char *why = status == LUA_ERRMEM ? OUT_OF_MEMORY : lua_tostring(self->lua, -1);
    why = skip_place(self->file, why ? why : "an error without a message", &line);
    call->stopped |= status == LUA_ERRMEM;

    char place[16] = "";
    char about[LONGEST_STATE_QUOTE + 64] = "";
    char message[2 * FERRY_MESSAGE_SIZE];
    char *state = call->state ? state_json_text(call->state) : NULL;
    if (line > 0) snprintf(place, sizeof place, ":%d", line);
    if (state)
        snprintf(about, sizeof about, " (in `%s`, for the state %.*s%s)",
                 fields_rule_name(call->rule), quote_length(state), state,
                 state[quote_length(state)] ? "..." : "");
    snprintf(message, sizeof message, "%.*s%s: %.*s%s%s", quote_length(self->file->name),
             self->file->name, place, quote_length(why), why, advice_for(why), about);
    free(state);
    ferry_fail(context, error_code(call), message);
}

/* ---- Jobs ---- */

bool interpreter_run(ferry_context *context, rule which, lua_CFunction job, const void *state,
                     void *argument)
{
    interpreter *self = context->scratch;
    /* A search may ask about a whole batch before it looks, and each could take the full time. */
    if (context->error.code) return false;
    self->call = (interpreter_call){.rule = which, .state = state, .argument = argument};
    lua_pushcfunction(self->lua, job);
    const int status = lua_pcall(self->lua, 0, 0, HANDLER_INDEX);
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
        self->lua = lua_newstate(allocate, self);
    }
    if (!self || !self->lua) {
        interpreter_destroy(self);
        ferry_fail(context, FERRY_NO_MEMORY, "out of memory");
        return NULL;
    }
    *(interpreter **)lua_getextraspace(self->lua) = self;
    lua_pushcfunction(self->lua, note_error);
    self->check_interval = CHECK_INTERVAL;
    interpreter_count_instructions(self, false);
    return self;
}

void interpreter_destroy(interpreter *self)
{
    if (!self) return;
    if (self->lua) lua_close(self->lua);
    memory_drain(&self->memory);
    free(self);
}
