/* Opening a model from its type. */
#include "base/sized.h"
#include "model/setup.h"

void *ferry_setup_allocate(ferry_setup *setup, size_t size)
{
    open_model *opened = setup_owner(setup);
    allocation fresh = {NULL, MAX(size, (size_t)1)};
    fresh.bytes = heap_allocate(&opened->memory, fresh.size);
    if (fresh.bytes && LIST_PUSH(&opened->memory, &opened->allocations, fresh)) return fresh.bytes;
    heap_free(&opened->memory, fresh.bytes, fresh.size);
    context_lack_memory(&opened->context);
    return NULL;
}

char *setup_copy(open_model *opened, const char *text, size_t length)
{
    char *copy = ferry_setup_allocate(&opened->setup, length + 1);
    return copy ? memcpy(copy, text, length) : NULL;
}

/* "river@1:priests=3,devils=3,boat=2,clicks=false" */
static const char *make_identity(open_model *opened)
{
    ferry_text text = {0};
    text_begin(&text, &opened->memory);
    ferry_text_add(&text, opened->type.name);
    ferry_text_add_char(&text, '@');
    ferry_text_add_int(&text, opened->type.version);
    char separator = ':';
    for (size_t i = 0; i < opened->parameters.count; i++) {
        const parameter *each = &opened->parameters.items[i];
        if (!each->settled) continue;
        ferry_text_add_char(&text, separator);
        ferry_text_add(&text, each->name);
        ferry_text_add_char(&text, '=');
        ferry_text_add(&text, each->settled);
        separator = ',';
    }
    const char *identity =
        text.failed ? NULL : setup_copy(opened, text_string(&text), text.characters.count);
    text_free(&text);
    return identity;
}

/* A type that was built with newer headers writes a longer model, so it gets room for any. */
static bool call_create(open_model *opened)
{
    union {
        unsigned char bytes[FERRY_MAX_STRUCT_SIZE];
        ferry_model model;
    } room = {{0}};
    room.model.size = sizeof room.model;
    opened->type.create(&opened->setup, &room.model);
    room.model.size = sizeof room;
    return !opened->context.error.code && sized_read(&opened->model, sizeof opened->model, &room,
                                                     "ferry_model", &opened->context.error);
}

static bool create_model(open_model *opened, const ferry_model_options *options)
{
    opened->setup = (ferry_setup){&opened->context, options};
    if (!parameters_read(opened, options->params ? options->params : "") || !call_create(opened) ||
        !weights_finish(opened))
        return false;
    opened->setup.options = NULL;
    if (!opened->model.title) opened->model.title = opened->type.name;
    opened->model.identity = make_identity(opened);
    if (!opened->model.identity) context_lack_memory(&opened->context);
    return opened->model.identity != NULL;
}

ferry_model *ferry_model_open(const ferry_model_type *type, const ferry_model_options *options,
                              ferry_error *error)
{
    ferry_model_options own;
    ferry_model_type own_type;
    if (!sized_read(&own, sizeof own, options, "ferry_model_options", error) ||
        !sized_read(&own_type, sizeof own_type, type, "ferry_model_type", error) ||
        sized_check_flags(own_type.flags, FERRY_TYPE_ANY_PARAMS, "ferry_model_type", error))
        return NULL;
    if (!own_type.name || !own_type.create) {
        error_set(error, FERRY_BAD_MODEL, "a model type needs a `name` and a `create`");
        return NULL;
    }
    open_model *opened = heap_open_handle(own.host, 0, sizeof *opened, error);
    if (!opened) return NULL;
    opened->type = own_type;
    if (create_model(opened, &own)) return &opened->model;
    error_pass_on(error, &opened->context.error);
    ferry_model_close(&opened->model);
    return NULL;
}

void ferry_model_close(ferry_model *model)
{
    if (!model) return;
    open_model *opened = (void *)((char *)model - offsetof(open_model, model));
    for (size_t i = 0; i < opened->allocations.count; i++)
        heap_free(&opened->memory, opened->allocations.items[i].bytes,
                  opened->allocations.items[i].size);
    LIST_FREE(&opened->memory, &opened->allocations);
    LIST_FREE(&opened->memory, &opened->parameters);
    heap_close_handle(&opened->memory, sizeof *opened);
}
