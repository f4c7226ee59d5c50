/* The model type. Opening a model runs the file once, to check and describe it; each scratch then
 * runs it again, in an interpreter of its own. */
#include "callbacks.h"
#include "chance.h"
#include "fields.h"
#include "interpreter.h"
#include "loop_checks.h"
#include "params.h"
#include "sandbox.h"
#include "script.h"
#include "source.h"

enum { BALLAST_BYTES = 128 << 10 };

/* Leaves the table that the file returns on top of the stack. */
static void run_file(lua_State *lua)
{
    const rule_file *file = interpreter_of(lua)->file;
    sandbox_open(lua);
    loop_checks_load(lua, file);
    params_push(lua);
    lua_call(lua, 1, 1);
    if (!lua_istable(lua, -1))
        luaL_error(lua, "the file must end by returning its rules: return { start = ..., moves = "
                        "..., solved = ... }");
}

static int load_job(lua_State *lua)
{
    interpreter *self = interpreter_of(lua);
    self->quiet = true; /* the top level had its say when the model was opened */
    run_file(lua);
    self->quiet = false;
    fields_bind(lua);
    script_bind(lua);
    /* The collector runs whenever the heap has doubled. With this much more on it, a search does
     * not have the libraries marked again every hundred states. */
    lua_newuserdatauv(lua, BALLAST_BYTES, 0);
    luaL_ref(lua, LUA_REGISTRYINDEX);
    return 0;
}

static void close_scratch(ferry_context *context)
{
    interpreter_destroy(context->scratch);
    context->scratch = NULL;
}

static void *open_scratch(ferry_context *context)
{
    context->scratch = interpreter_create(context);
    if (!interpreter_run(context, RULE_NONE, load_job, NULL, NULL)) close_scratch(context);
    return context->scratch;
}

typedef struct opening {
    ferry_setup *setup;
    rule_file *file;
    ferry_model *model;
} opening;

static int describe_job(lua_State *lua)
{
    const opening *job = interpreter_of(lua)->call.argument;
    loop_checks_write(lua, job->file);
    job->file->checked_text = fields_pop_text(lua, job->setup, NULL);
    run_file(lua);
    params_check_use(lua, job->setup);
    params_describe(lua, job->setup, job->model);
    fields_read(lua, job->setup, job->file, job->model);
    script_read(lua, job->setup, job->file, job->model);
    if ((job->file->flags & FERRY_MODEL_GAME) && lua_getfield(lua, -1, "chance") == LUA_TNIL) {
        lua_pop(lua, 1);
        fields_bind(lua);
        if (chance_has_turns(interpreter_of(lua))) job->file->flags |= FERRY_MODEL_CHANCE;
    }
    job->model->flags = job->file->flags;
    return 0;
}

static void create(ferry_setup *setup, ferry_model *model)
{
    rule_file *file = ferry_setup_allocate(setup, sizeof *file);
    if (!file || !params_read(file, setup) || !rule_source_read(file, setup)) return;
    ferry_context context = {.data = file};
    opening job = {setup, file, model};
    context.scratch = interpreter_create(&context);
    if (!interpreter_run(&context, RULE_NONE, describe_job, NULL, &job))
        ferry_fail(setup->context, context.error.code, context.error.message);
    close_scratch(&context);

    model->data = file;
    model->state_size = FERRY_MAX_STATE_SIZE;
    model->open_scratch = open_scratch;
    model->close_scratch = close_scratch;
    callbacks_install(file, model);
}

const ferry_model_type *ferry_lua_type(void)
{
    static const char *const extensions[] = {".lua", NULL};
    static const ferry_model_type type = {
        .size = sizeof type,
        .flags = FERRY_TYPE_ANY_PARAMS,
        .name = "lua",
        .version = 1,
        .summary = "A puzzle or a game whose rules are a Lua file",
        .state_notation =
            "The state's JSON, as in {\"n\":1}, unless the file has `format` and `parse`.",
        .move_notation = "The names that the file gives to `emit`.",
        .extensions = extensions,
        .create = create};
    return &type;
}
