/* Splits MODEL text into a name and parameters, and finds the type that the name stands for. */
#include "source.h"

#include "io/failure.h"
#include "plugin.h"
#include "rule_files.h"

#include <ferry/lua.h>
#include <ferry/models.h>
#include <ferry/render.h>

#include <stdio.h>
#include <stdlib.h>
#include <strings.h>
#include <sys/stat.h>

#define PLUGIN_EXTENSION ".so" /* a plug-in brings its own type */

/* The types that may read a file, in turn; then NULL. */
static const ferry_model_type *reader_at(uint32_t index)
{
    if (index == 0) return ferry_lua_type();
    return index == 1 ? ferry_dot_type() : ferry_bundled_type(index - 2);
}

static bool has_extension(const char *path, const char *extension)
{
    const char *own = strrchr(path, '.');
    return own && strcasecmp(own, extension) == 0;
}

static const ferry_model_type *reader_of(const char *path)
{
    const ferry_model_type *type = NULL;
    for (uint32_t i = 0; (type = reader_at(i)); i++)
        for (const char *const *each = type->extensions; each && *each; each++)
            if (has_extension(path, *each)) return type;
    return NULL;
}

static bool has_known_extension(const char *name)
{
    return reader_of(name) || has_extension(name, PLUGIN_EXTENSION);
}

static bool is_file(const char *path)
{
    struct stat facts;
    return stat(path, &facts) == 0 && !S_ISDIR(facts.st_mode);
}

static bool is_model_file(const char *name)
{
    return has_known_extension(name) && is_file(name);
}

static bool is_bundled(const char *name)
{
    return ferry_bundled_find(name, NULL) != NULL;
}

/* Paths and parameters may both hold colons, so the name is the shortest start that `fits`. */
static bool split(model_source *source, bool (*fits)(const char *name))
{
    for (char *colon = strchr(source->name, ':'); colon; colon = strchr(colon + 1, ':')) {
        *colon = '\0';
        if (fits(source->name)) {
            source->params = colon + 1;
            return true;
        }
        *colon = ':';
    }
    return fits(source->name);
}

static bool open_plugin(model_source *source, ferry_error *error)
{
    if (source->refuse_plugins)
        return failure_set(error, FERRY_BAD_INPUT,
                           "%.400s would run as native code; to allow that, start the server with "
                           "--allow-plugins",
                           source->path);
    source->type = plugin_load(source->path, &source->library, error);
    return source->type != NULL;
}

/* Takes over `path`. */
static bool open_file(model_source *source, char *path, ferry_error *error)
{
    source->path = path;
    if (!path) return failure_of_memory(error);
    source->type = reader_of(path);
    return source->type ? text_file_read(&source->file, path, error) : open_plugin(source, error);
}

static bool refuse_extension(const char *path, ferry_error *error)
{
    char known[128] = "";
    const ferry_model_type *type = NULL;
    for (uint32_t i = 0; (type = reader_at(i)); i++) {
        for (const char *const *each = type->extensions; each && *each; each++) {
            const size_t length = strlen(known);
            snprintf(known + length, sizeof known - length, "%s, ", *each);
        }
    }
    return failure_set(error, FERRY_BAD_INPUT,
                       "cannot tell what %.400s holds: a model's file name ends in one of %s%s",
                       path, known, PLUGIN_EXTENSION);
}

static bool refuse_name(model_source *source, ferry_error *error)
{
    if (split(source, is_file)) return refuse_extension(source->name, error);
    source->name[strcspn(source->name, ":")] = '\0';
    if (strpbrk(source->name, "./")) return refuse_extension(source->name, error);
    ferry_error cause;
    ferry_bundled_find(source->name, &cause);
    return failure_set(error, cause.code, "%s; `ferry list` also names the rule files",
                       cause.message);
}

static bool is_rule_file(const char *name)
{
    char *path = rule_files_find(name);
    const bool found = path != NULL;
    free(path);
    return found;
}

bool source_open(model_source *source, const char *text, bool refuse_plugins, ferry_error *error)
{
    *source = (model_source){.name = strdup(text), .refuse_plugins = refuse_plugins};
    if (!source->name) return failure_of_memory(error);
    if (split(source, is_model_file)) return open_file(source, strdup(source->name), error);
    if (split(source, is_bundled)) {
        source->type = ferry_bundled_find(source->name, error);
        return true;
    }
    if (split(source, is_rule_file)) return open_file(source, rule_files_find(source->name), error);
    /* The file is not there, and trying to read it says why. */
    if (split(source, has_known_extension)) return open_file(source, strdup(source->name), error);
    return refuse_name(source, error);
}

void source_close(model_source *source)
{
    plugin_unload(source->library);
    free(source->file.text);
    free(source->path);
    free(source->name);
}

/* A bundled rule file goes without its folder, so that output is the same wherever it lies. */
static const char *name_in_messages(const model_source *source)
{
    if (!source->path || strcmp(source->path, source->name) == 0) return source->path;
    return strrchr(source->path, '/') + 1;
}

ferry_model *source_model(const model_source *source, const char *state, ferry_error *error)
{
    const ferry_model_options options = {.size = sizeof options,
                                         .params = source->params,
                                         .state = state,
                                         .source = source->file.text,
                                         .source_size = source->file.size,
                                         .source_name = name_in_messages(source),
                                         .weights = source->weights.items,
                                         .weight_count = source->weights.count,
                                         .bookmark = source->bookmark};
    return ferry_model_open(source->type, &options, error);
}
