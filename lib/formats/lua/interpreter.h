/* One Lua interpreter with a rule file loaded: a model's scratch.
 *
 * Lua's errors jump across C frames, so all work on the Lua state happens in a job that
 * interpreter_run protects, and a job holds nothing that would need freeing. */
#ifndef FERRY_LUA_INTERPRETER_H
#define FERRY_LUA_INTERPRETER_H

#include "memory.h"
#include "packed.h"

#include <lauxlib.h>

/* What lasts for one job. */
typedef struct interpreter_call {
    rule rule;         /* the function that is running, or that last returned */
    const void *state; /* that it is about; or NULL */
    void *argument;    /* the job's own */
    double deadline;   /* 0 until the clock is first read */
    bool stopped;      /* by a limit, which `pcall` must not hide */
    int error_line;
    int64_t instructions; /* while they are counted */
    bool seeded;
    uint64_t random;
    struct emitter *emitter; /* while `moves` runs */
    ferry_scores *scores;    /* while `score` runs */
} interpreter_call;

typedef struct interpreter {
    lua_State *lua;
    const rule_file *file;
    interpreter_call call;
    int check_interval;
    bool quiet;            /* `print` does nothing */
    int rules[RULE_COUNT]; /* the file's functions, in the registry */
    int move_names;        /* a list, in the registry, for the state in `named` */
    memory_pool memory;
    packer packed;
    unsigned char named[FERRY_MAX_STATE_SIZE];
} interpreter;

static inline interpreter *interpreter_of(lua_State *lua)
{
    return *(interpreter **)lua_getextraspace(lua);
}

/* An interpreter for the file in `context->data`, with nothing loaded yet. Or fails with NULL. */
interpreter *interpreter_create(ferry_context *context);
void interpreter_destroy(interpreter *self);

/* Runs `job` on the interpreter in `context->scratch`. An error fails the context, with a message
 * that names the file, the line and the state. */
bool interpreter_run(ferry_context *context, rule which, lua_CFunction job, const void *state,
                     void *argument);

void interpreter_count_instructions(interpreter *self, bool on);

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
/* Raises an error for a limit. The rules cannot catch it. */
int interpreter_stop(lua_State *lua, const char *why);
/* Stops a job that has had its time. For long loops in C, which Lua's hook does not see. */
void interpreter_check_time(lua_State *lua);

/* sandbox.c: makes the globals that rules may use. The next three replace parts of them. */
void sandbox_open(lua_State *lua);
void key_order_install(lua_State *lua);
void string_library_install(lua_State *lua);
void table_library_install(lua_State *lua);
/* Puts `guard` in place of a library's function, which becomes its first upvalue. */
void sandbox_guard(lua_State *lua, const char *library, const char *name, lua_CFunction guard);
/* Ends a guard, by running the function that it stands for on the same arguments. */
static inline int sandbox_proceed(lua_State *lua)
{
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

/* params.c: takes the parameters from the setup. */
bool params_read(rule_file *file, ferry_setup *setup);
/* Pushes the table that the file gets as `...`. */
void params_push(lua_State *lua);
/* Once the file has run, refuses a parameter that it has no use for, and settles the rest. */
void params_check_use(lua_State *lua, ferry_setup *setup);
/* Gives the model the table of those that the file asked for. */
void params_describe(lua_State *lua, ferry_setup *setup, ferry_model *model);

/* fields.c: the table that the file returned is on top of the stack. Checks it and describes it. */
void fields_read(lua_State *lua, ferry_setup *setup, rule_file *file, ferry_model *model);
/* Takes its functions for this interpreter. */
void fields_bind(lua_State *lua);
const char *fields_rule_name(rule which);
/* Zeroed memory that lasts as long as the model; or raises an error. */
void *fields_allocate(lua_State *lua, ferry_setup *setup, size_t size);
/* Pops a string and keeps it for as long as the model. Anything else gives `fallback`. */
const char *fields_pop_text(lua_State *lua, ferry_setup *setup, const char *fallback);

/* script.c: these two follow their namesakes above. A bad override fails the setup itself. */
void script_read(lua_State *lua, ferry_setup *setup, rule_file *file, ferry_model *model);
/* Writes the user's overrides into the file's own table of weights. */
void script_bind(lua_State *lua);

/* callbacks.c, moves.c and board.c: the model's callbacks. */
void callbacks_install(const rule_file *file, ferry_model *model);
ferry_turn callbacks_turn(interpreter *self);
void moves_bind(lua_State *lua);
/* Pushes a table from the names of the job's state's moves to their codes. */
void moves_push_codes(interpreter *self);
void moves_expand(ferry_context *context, const void *state, ferry_moves *out);
void moves_candidates(ferry_context *context, const void *state, ferry_moves *out);
void moves_format(ferry_context *context, const void *state, ferry_move move, ferry_text *out);
void board_draw(ferry_context *context, const void *state, ferry_board *out);

#endif
