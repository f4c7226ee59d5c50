/* One Lua interpreter with a rule file loaded: a model's scratch.
 *
 * Lua's errors jump across C frames, so all work on the Lua state happens in a job that
 * interpreter_run protects, and a job holds nothing that would need freeing. */
#ifndef FERRY_LUA_INTERPRETER_H
#define FERRY_LUA_INTERPRETER_H

#include "call_limits.h"
#include "pack.h"

#include <lauxlib.h>

/* What lasts for one job. */
typedef struct interpreter_call {
    rule rule; /* the function that is running, or that last returned */
    int error_line;
    const void *state;     /* that it is about; or NULL */
    void *argument;        /* the job's own */
    uint64_t first_serial; /* objects with lower numbers were made before this job */
    bool seeded;
    uint64_t random;
    struct emitter *emitter; /* while `moves` or `candidates` runs */
    ferry_scores *scores;    /* while `score` runs */
} interpreter_call;

typedef struct interpreter {
    call_limits limits; /* first, so that the Lua state's pointer to it leads here too */
    lua_State *lua;
    const rule_file *file;
    interpreter_call call;
    bool quiet;             /* `print` does nothing */
    uint64_t loaded_serial; /* objects up to this number were made by the file's top level */
    int rules[RULE_COUNT];  /* the file's functions, in the registry */
    packer packed;
    unsigned char named[FERRY_MAX_STATE_SIZE]; /* the state whose moves' names are kept */
} interpreter;

static inline interpreter *interpreter_of(lua_State *lua)
{
    return (interpreter *)call_limits_of(lua);
}

/* An interpreter for the file in `context->data`, with nothing loaded yet. Or fails with NULL. */
interpreter *interpreter_create(ferry_context *context);
void interpreter_destroy(interpreter *self);

/* Runs `job` on the interpreter in `context->scratch`. An error fails the context, with a message
 * that names the file, the line and the state. */
bool interpreter_run(ferry_context *context, rule which, lua_CFunction job, const void *state,
                     void *argument);

/* The rest is for jobs, and may raise errors. */

/* Pushes one of the file's functions. */
static inline void interpreter_push_rule(interpreter *self, rule which)
{
    self->call.rule = which;
    lua_rawgeti(self->lua, LUA_REGISTRYINDEX, self->rules[which]);
}

/* Pushes what one of the file's functions returns for the job's state, and gives its type. */
static inline int interpreter_ask(interpreter *self, rule which)
{
    interpreter_push_rule(self, which);
    unpack_state(self->lua, self->call.state);
    lua_call(self->lua, 1, 1);
    return lua_type(self->lua, -1);
}

/* Raises "`turn` returned 3, but must return ...", for the value on top of the stack. */
int interpreter_refuse_result(lua_State *lua, const char *expected);

#endif
