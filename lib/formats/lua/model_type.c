/* The model type. Opening a model runs the file once, to check and describe it; each scratch then
 * runs it again, in an interpreter of its own. */
#include "interpreter.h"

/* Leaves the table that the file returns on top of the stack. */
static void run_file(lua_State *lua)
{
    const rule_file *file = interpreter_of(lua)->file;
    sandbox_open(lua);
    if (luaL_loadbufferx(lua, file->text, file->size, file->chunk_name, "t") != LUA_OK)
        lua_error(lua);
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
    moves_bind(lua);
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
    run_file(lua);
    params_check_use(lua, job->setup);
    params_describe(lua, job->setup, job->model);
    fields_read(lua, job->setup, job->file, job->model);
    script_read(lua, job->setup, job->file, job->model);
    return 0;
}

static void create(ferry_setup *setup, ferry_model *model)
{
    rule_file *file = ferry_setup_allocate(setup, sizeof *file);
    if (!file || !params_read(file, setup) || !source_read(file, setup)) return;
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
