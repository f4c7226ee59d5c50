/* A Lua state that is held to the limits on the time of one call and on memory.
 *
 * The limits are checked from Lua's count hook, or, since any hook makes Lua three times as slow,
 * from checks written into the file's loops (loop_checks.h). Those come less often, so the hook
 * joins in once there is a string or a table large enough to make single instructions slow. */
#ifndef FERRY_LUA_CALL_LIMITS_H
#define FERRY_LUA_CALL_LIMITS_H

#include "memory.h"

#include <lua.h>
#include <stdbool.h>

#define CALL_LIMITS_OUT_OF_MEMORY "the rules need more than the limit of 128 MiB of memory"

typedef struct call_limits {
    lua_State *lua;
    double deadline;      /* 0 until this call first reads the clock */
    bool stopped;         /* this call, by a limit, which `pcall` must not hide */
    bool counting;        /* instructions */
    int64_t instructions; /* since counting began */
    int hook_interval;    /* 0 where loop checks do the work */
    memory_pool memory;
} call_limits;

static inline call_limits *call_limits_of(lua_State *lua)
{
    return *(call_limits **)lua_getextraspace(lua);
}

/* Gives zeroed limits a Lua state, with no hook; NULL if memory ran out. */
lua_State *call_limits_open(call_limits *self);
void call_limits_close(call_limits *self);

static inline void call_limits_begin(call_limits *self)
{
    self->deadline = 0;
    self->stopped = false;
}

/* For code that has no loop checks. */
void call_limits_use_hook(call_limits *self);
void call_limits_start_counting(call_limits *self);
/* Gives the instructions that ran since the start. */
int64_t call_limits_stop_counting(call_limits *self);

/* The rest raise Lua errors, which the rules cannot catch. */

int call_limits_stop(lua_State *lua, const char *why);
/* For long loops in C, which neither the hook nor the loop checks see. */
void call_limits_check_time(lua_State *lua);
void call_limits_check(lua_State *lua);

#endif
