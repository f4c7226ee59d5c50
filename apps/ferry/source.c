/* Splits MODEL text into a name and parameters, and finds the type that the name stands for. */
#include "source.h"

#include "failure.h"
#include "plugin.h"
#include "rule_files.h"

#include <ferry/lua.h>
#include <ferry/models.h>
#include <ferry/render.h>

#include <stdio.h>
#include <stdlib.h>
#include <strings.h>
#include <sys/stat.h>

static const ferry_model_type *grid_type(void)
{
    return ferry_bundled_find("grid", NULL);
}

static const ferry_model_type *sokoban_type(void)
{
    return ferry_bundled_find("sokoban", NULL);
}

static const ferry_model_type *skirmish_type(void)
{
    return ferry_bundled_find("skirmish", NULL);
}

/* To read a new kind of file, give it a line here. Its type gets the text in `options->source`. */
static const struct file_kind {
    const char *extension;
    const ferry_model_type *(*type)(void);
} file_kinds[] = {
    {".lua", ferry_lua_type},
    {".dot", ferry_dot_type},
    {".gv", ferry_dot_type},
    {".xsb", sokoban_type},
    {".sok", sokoban_type},
    {".txt", sokoban_type},
    {".map", grid_type},
    {".skirmish", skirmish_type},
    {".so", NULL}, /* a plug-in brings its own type */
    {NULL, NULL},
};

static const struct file_kind *kind_of(const char *path)
{
    const char *extension = strrchr(path, '.');
    for (const struct file_kind *kind = file_kinds; extension && kind->extension; kind++)
        if (strcasecmp(extension, kind->extension) == 0) return kind;
    return NULL;
}

static bool is_file(const char *path)
{
    struct stat facts;
    return stat(path, &facts) == 0 && !S_ISDIR(facts.st_mode);
}

static bool is_model_file(const char *name)
{
    return kind_of(name) && is_file(name);
}

static bool is_bundled(const char *name)
{
    return ferry_bundled_find(name, NULL) != NULL;
}

static bool has_known_extension(const char *name)
{
    return kind_of(name) != NULL;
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
    const struct file_kind *kind = kind_of(path);
    if (!kind->type) return open_plugin(source, error);
    source->type = kind->type();
    return text_file_read(&source->file, path, error);
}

static bool refuse_extension(const char *path, ferry_error *error)
{
    char known[128] = "";
    for (const struct file_kind *kind = file_kinds; kind->extension; kind++) {
        const size_t length = strlen(known);
        snprintf(known + length, sizeof known - length, "%s%s", length ? ", " : "",
                 kind->extension);
    }
    return failure_set(error, FERRY_BAD_INPUT,
                       "cannot tell what %.400s holds: a model's file name ends in one of %s", path,
                       known);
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
    const bool found = path && kind_of(path);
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
