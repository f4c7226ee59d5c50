#include "call_limits.h"

#include "base/platform.h"

enum {
    MOST_SECONDS = 5,
    /* Checked between instructions, where the line is known. The pool's cap is the backstop. */
    MOST_LIVE_BYTES = MEMORY_CAP / 2,

    /* Instructions between checks by the hook, and the sizes of block that call for each. */
    USUAL_INTERVAL = 1000,
    LONG_STRING = 16 << 10,
    LARGE_BLOCK = 256 << 10,
    SHORT_INTERVAL = 20,
    HUGE_BLOCK = 1 << 20
};

int call_limits_stop(lua_State *lua, const char *why)
{
    call_limits_of(lua)->stopped = true;
    lua_pushstring(lua, why);
    return lua_error(lua);
}

void call_limits_check_time(lua_State *lua)
{
    call_limits *self = call_limits_of(lua);
    const double now = platform_clock(NULL);
    if (self->deadline == 0) self->deadline = now + MOST_SECONDS;
    if (now > self->deadline)
        call_limits_stop(
            lua, "stopped after the limit of 5 seconds for one call; is this an endless loop?");
}

void call_limits_check(lua_State *lua)
{
    const memory_pool *memory = &call_limits_of(lua)->memory;
    call_limits_check_time(lua);
    if (memory->used > MOST_LIVE_BYTES) lua_gc(lua, LUA_GCCOLLECT);
    if (memory->used > MOST_LIVE_BYTES) call_limits_stop(lua, CALL_LIMITS_OUT_OF_MEMORY);
}

/* ---- The hook ---- */

static void checking_hook(lua_State *lua, lua_Debug *event)
{
    (void)event;
    call_limits_check(lua);
}

static void counting_hook(lua_State *lua, lua_Debug *event)
{
    (void)event;
    call_limits *self = call_limits_of(lua);
    self->instructions++;
    if (self->hook_interval && self->instructions % self->hook_interval == 0)
        call_limits_check(lua);
}

static void set_hook(const call_limits *self)
{
    if (self->counting)
        lua_sethook(self->lua, counting_hook, LUA_MASKCOUNT, 1);
    else
        lua_sethook(self->lua, checking_hook, self->hook_interval ? LUA_MASKCOUNT : 0,
                    self->hook_interval);
}

/* Setting a hook restarts its count, so this does nothing unless the interval shrinks. */
static void check_at_least_every(call_limits *self, int interval)
{
    if (self->hook_interval && self->hook_interval <= interval) return;
    self->hook_interval = interval;
    set_hook(self);
}

void call_limits_use_hook(call_limits *self)
{
    check_at_least_every(self, USUAL_INTERVAL);
}

void call_limits_start_counting(call_limits *self)
{
    self->counting = true;
    self->instructions = 0;
    set_hook(self);
}

int64_t call_limits_stop_counting(call_limits *self)
{
    self->counting = false;
    set_hook(self);
    return self->instructions;
}

/* ---- The Lua state ---- */

/* For a new block, Lua passes the type of its object as `old_size`. */
static void *allocate(void *user, void *block, size_t old_size, size_t new_size)
{
    call_limits *self = user;
    if (new_size == 0) {
        if (block) memory_give_back(&self->memory, block, old_size);
        return NULL;
    }
    if (new_size >= LONG_STRING && (new_size >= LARGE_BLOCK || (!block && old_size == LUA_TSTRING)))
        check_at_least_every(self, new_size >= HUGE_BLOCK ? SHORT_INTERVAL : USUAL_INTERVAL);
    return block ? memory_resize(&self->memory, block, old_size, new_size)
                 : memory_take(&self->memory, new_size);
}

lua_State *call_limits_open(call_limits *self)
{
    self->lua = lua_newstate(allocate, self);
    if (self->lua) *(call_limits **)lua_getextraspace(self->lua) = self;
    return self->lua;
}

void call_limits_close(call_limits *self)
{
    if (self->lua) lua_close(self->lua);
    memory_drain(&self->memory);
}
