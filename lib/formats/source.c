/* Splits a specification into a name and parameters, and finds the type that the name stands for.
 * A new file format is a model type with `extensions`, and a row in `formats`. */
#include "formats/source.h"

#include "base/error.h"
#include "base/spelling.h"
#include "formats/failure.h"
#include "formats/path.h"
#include "formats/rule_files.h"
#include "formats/slc.h"
#include "formats/system.h"

#include <ferry/lua.h>
#include <ferry/models.h>
#include <ferry/puzzlescript.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PLUGIN_ENTRY_POINT "ferry_plugin"

/* The formats that have libraries of their own. They are tried first, then the host's types, and
 * then the bundled models, some of which read level files. */
static const struct model_format {
    const ferry_model_type *(*type)(void);
    /* Where formats share an extension: whether this text is of this one. */
    int32_t (*recognises)(const char *text, size_t size);
} formats[] = {
#if FERRY_WITH_LUA
    {ferry_lua_type, NULL},
#endif
    {ferry_puzzlescript_type, ferry_puzzlescript_recognises},
    {NULL, NULL}};

enum { FORMAT_COUNT = COUNT_OF(formats) - 1 };

/* ---- Types ---- */

const ferry_model_type *source_named_type(const source_access *access, uint32_t index)
{
    for (const ferry_model_type *const *each = access->types; each && *each; each++)
        if (!(*each)->extensions && index-- == 0) return *each;
    return ferry_bundled_type(index);
}

/* The types that may read a file, in turn; then NULL. */
static const ferry_model_type *reader_at(const source_access *access, uint32_t index)
{
    for (const struct model_format *each = formats; each->type; each++)
        if (index-- == 0) return each->type();
    for (const ferry_model_type *const *each = access->types; each && *each; each++)
        if (index-- == 0) return *each;
    return ferry_bundled_type(index);
}

static bool has_extension(const char *name, const char *extension)
{
    const char *own = strrchr(name, '.');
    return own && spelling_alike(own, extension);
}

/* By the extension and, unless `file` is NULL, by the contents. */
static const ferry_model_type *reader_of(const source_access *access, const char *name,
                                         const text_file *file)
{
    const ferry_model_type *type = NULL;
    for (uint32_t i = 0; (type = reader_at(access, i)); i++) {
        const struct model_format *format = &formats[MIN(i, (uint32_t)FORMAT_COUNT)];
        for (const char *const *each = type->extensions; each && *each; each++)
            if (has_extension(name, *each) &&
                (!file || !format->recognises || format->recognises(file->text, file->size)))
                return type;
    }
    return NULL;
}

static const ferry_model_type *type_named(const model_source *source)
{
    const ferry_model_type *type = NULL;
    for (uint32_t i = 0; (type = source_named_type(&source->access, i)); i++)
        if (spelling_alike(type->name, source->name)) return type;
    return ferry_bundled_find(source->name, NULL);
}

static const bundled_rule_file *rule_file_named(const model_source *source)
{
    for (const bundled_rule_file *each = bundled_rule_files; each->name; each++)
        if (spelling_alike(each->name, source->name)) return each;
    return NULL;
}

static const void *in_memory(const source_access *access, const char *name, size_t *size)
{
    return access->in_memory ? access->in_memory(access->user, name, size) : NULL;
}

static bool has_file(const source_access *access, const char *name)
{
    size_t size = 0;
    return in_memory(access, name, &size) || (access->files && system_has_file(name));
}

/* ---- What a name may turn out to be ---- */

static bool is_file(const model_source *source)
{
    return has_file(&source->access, source->name);
}

static bool has_known_extension(const model_source *source)
{
    return reader_of(&source->access, source->name, NULL) ||
           has_extension(source->name, SYSTEM_PLUGIN_EXTENSION);
}

static bool is_model_file(const model_source *source)
{
    return has_known_extension(source) && is_file(source);
}

static bool is_type(const model_source *source)
{
    return type_named(source) != NULL;
}

static bool is_rule_file(const model_source *source)
{
    return rule_file_named(source) != NULL;
}

/* Paths and parameters may both hold colons, so the name is the shortest start that `fits`. */
static bool split(model_source *source, bool (*fits)(const model_source *source))
{
    for (char *colon = strchr(source->name, ':'); colon; colon = strchr(colon + 1, ':')) {
        *colon = '\0';
        if (fits(source)) {
            source->params = colon + 1;
            return true;
        }
        *colon = ':';
    }
    return fits(source);
}

/* ---- Refusals ---- */

static bool refuse_extension(const model_source *source, ferry_error *error)
{
    failure_set(error, FERRY_BAD_INPUT,
                "cannot tell what %.400s holds: a model's file name ends in one of ", source->name);
    const ferry_model_type *type = NULL;
    for (uint32_t i = 0; (type = reader_at(&source->access, i)); i++)
        for (const char *const *each = type->extensions; each && *each; each++)
            if (reader_of(&source->access, *each, NULL) == type) error_append(error, "%s, ", *each);
    error_append(error, "%s", SYSTEM_PLUGIN_EXTENSION);
    if (!FERRY_WITH_LUA && has_extension(source->name, ".lua"))
        error_append(error, "; this build of Ferry has no Lua");
    return false;
}

static bool refuse_name(model_source *source, bool has_text, ferry_error *error)
{
    if (split(source, is_file)) return refuse_extension(source, error);
    source->name[strcspn(source->name, ":")] = '\0';
    if (has_text || strpbrk(source->name, "./")) return refuse_extension(source, error);
    ferry_bundled_find(source->name, error);
    if (bundled_rule_files->name) error_append(error, "; `ferry list` also names the rule files");
    return false;
}

bool source_may_read(const source_access *access, const char *path, ferry_error *error)
{
    if (!access->files)
        return failure_set(error, FERRY_BAD_INPUT,
                           "cannot read %.400s: this host opens no files, so give its contents",
                           path);
    return !access->will_read || access->will_read(path, error);
}

/* ---- Opening ---- */

static const char *plugin_fault(const ferry_model_type *type)
{
    if (!type) return "returned NULL";
    if (type->size < offsetof(ferry_model_type, create) + sizeof type->create)
        return "returned a type whose `size` is not set";
    return type->name && type->create ? NULL : "returned a type that lacks `name` or `create`";
}

static bool open_plugin(model_source *source, ferry_error *error)
{
    typedef const ferry_model_type *entry_point(void);
    if (!source->access.plugins)
        return failure_set(error, FERRY_BAD_INPUT,
                           "%.400s would run as native code; to allow that, start the server with "
                           "--allow-plugins",
                           source->name);
    if (!source_may_read(&source->access, source->name, error)) return false;
    source->library = system_library_open(source->name, error);
    if (!source->library) return false;
    entry_point *entry =
        (entry_point *)system_library_function(source->library, PLUGIN_ENTRY_POINT);
    source->type = entry ? entry() : NULL;
    const char *fault =
        entry ? plugin_fault(source->type) : "is missing; include <ferry/plugin.h> and define it";
    return !fault || failure_set(error, FERRY_BAD_MODEL,
                                 "%.400s is not a Ferry plug-in: " PLUGIN_ENTRY_POINT "() %s",
                                 source->name, fault);
}

static bool read_file(const source_access *access, const char *name, text_file *file,
                      ferry_error *error)
{
    size_t size = 0;
    const void *bytes = in_memory(access, name, &size);
    if (bytes) return text_file_copy(file, name, bytes, size, error);
    return source_may_read(access, name, error) && text_file_read(file, name, error);
}

/* `text` is NULL unless the file's contents are at hand. */
static bool open_file(model_source *source, const char *name, const void *text, size_t size,
                      ferry_error *error)
{
    source->file_name = name;
    if (has_extension(name, SYSTEM_PLUGIN_EXTENSION))
        return text ? failure_set(error, FERRY_BAD_INPUT, "a plug-in has no source text")
                    : open_plugin(source, error);
    if (text ? !text_file_copy(&source->file, name, text, size, error)
             : !read_file(&source->access, name, &source->file, error))
        return false;
    if (has_extension(name, SLC_EXTENSION) && !slc_to_xsb(&source->file, name, error)) return false;
    source->type = reader_of(&source->access, name, &source->file);
    return source->type || refuse_extension(source, error);
}

bool source_open(model_source *source, const char *spec, const char *text,
                 const source_access *access, ferry_error *error)
{
    *source = (model_source){.access = *access, .name = strdup(spec)};
    if (!source->name) return failure_of_memory(error);
    size_t size = text ? strlen(text) : 0;
    if (!text) text = in_memory(access, spec, &size);
    if (text && split(source, has_known_extension))
        return open_file(source, source->name, text, size, error);
    if (text && split(source, is_type)) {
        source->type = type_named(source);
        return text_file_copy(&source->file, source->name, text, size, error);
    }
    if (text) return refuse_name(source, true, error);
    if (split(source, is_model_file)) return open_file(source, source->name, NULL, 0, error);
    if (split(source, is_type)) {
        source->type = type_named(source);
        return true;
    }
    if (split(source, is_rule_file)) {
        const bundled_rule_file *rules = rule_file_named(source);
        return open_file(source, rules->file_name, rules->text, rules->size, error);
    }
    /* The file is not there, and trying to read it says why. */
    if (split(source, has_known_extension)) return open_file(source, source->name, NULL, 0, error);
    return refuse_name(source, false, error);
}

void source_close(model_source *source)
{
    system_library_close(source->library);
    free(source->file.text);
    free(source->name);
}

/* A file that the model's own file names, such as a scenario's map. */
typedef struct companion {
    const model_source *source;
    text_file file;
} companion;

/* It is looked for from the folder of the file that names it, and then by its last part alone,
 * since such a name often holds its author's folders. */
static const char *read_companion(void *user, const char *name, size_t *size, ferry_error *error)
{
    companion *other = user;
    const model_source *source = other->source;
    const int folder = (int)(path_last_part(source->file_name) - source->file_name);
    const size_t room = (size_t)folder + strlen(name) + 1;
    char *path = malloc(room);
    if (!path) {
        failure_of_memory(error);
        return NULL;
    }
    snprintf(path, room, "%.*s%s", folder, source->file_name, name);
    if (!has_file(&source->access, path))
        snprintf(path, room, "%.*s%s", folder, source->file_name, path_last_part(name));
    free(other->file.text);
    other->file = (text_file){0};
    const bool read = read_file(&source->access, path, &other->file, error);
    free(path);
    *size = other->file.size;
    return read ? other->file.text : NULL;
}

ferry_model_options source_options(const model_source *source, const char *state)
{
    return (ferry_model_options){.size = sizeof(ferry_model_options),
                                 .params = source->params,
                                 .state = state,
                                 .source = source->file.text,
                                 .source_size = source->file.size,
                                 .source_name = source->file_name,
                                 .weights = source->weights,
                                 .weight_count = source->weight_count,
                                 .bookmark = source->bookmark};
}

ferry_model *source_model(const model_source *source, const char *state, ferry_error *error)
{
    companion other = {.source = source};
    ferry_model_options options = source_options(source, state);
    options.read_file = source->file_name ? read_companion : NULL;
    options.read_file_user = &other;
    ferry_model *model = ferry_model_open(source->type, &options, error);
    free(other.file.text);
    return model;
}
