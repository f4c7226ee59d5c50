/* The one place that knows what a model's specification means: a bundled model, a bundled rule file
 * or a file's name, and then any parameters, as in "river:boat=3" or "microban.xsb:level=12". */
#ifndef FERRY_FORMATS_SOURCE_H
#define FERRY_FORMATS_SOURCE_H

#include "formats/text_file.h"

#include <ferry/model_type.h>

/* Where the host lets models be looked for. Zeroed, it allows only what is bundled. */
typedef struct source_access {
    const ferry_model_type *const *types; /* the host's own, and then NULL; or NULL */
    bool files, plugins;
    /* The contents of a file that the host holds in memory, or NULL. The callback may be NULL. */
    const void *(*in_memory)(const void *user, const char *name, size_t *size);
    const void *user;
    /* Told of each real file before it is read, which it may refuse; or NULL. */
    bool (*will_read)(const char *path, ferry_error *error);
} source_access;

/* What models are opened from, any number of times. */
typedef struct model_source {
    source_access access;
    const ferry_model_type *type;
    char *name;            /* as given, without the parameters */
    const char *params;    /* or NULL */
    const char *file_name; /* for messages; NULL for a model that has no file */
    text_file file;
    void *library; /* a plug-in's */
    /* The caller may set these after source_open. */
    ferry_bookmark *bookmark; /* to open level after level */
    const ferry_weight *weights;
    uint32_t weight_count;
} model_source;

/* `text`, or else a file in memory under the whole of `spec`, is the contents of the file that
 * `spec` names, or the levels of the type that it names. Call source_close even after a failure,
 * and only once the source's models are closed. */
bool source_open(model_source *source, const char *spec, const char *text,
                 const source_access *access, ferry_error *error);
void source_close(model_source *source);
/* A new model that can hold the state of that text, which may be NULL. */
ferry_model *source_model(const model_source *source, const char *state, ferry_error *error);
/* What that opens it from, less the reading of other files. It points into `source`. */
ferry_model_options source_options(const model_source *source, const char *state);

/* The types that are opened by name, the host's and then the bundled ones; NULL past the last. */
const ferry_model_type *source_named_type(const source_access *access, uint32_t index);
/* Fails unless the host lets the real file at `path` be read. */
bool source_may_read(const source_access *access, const char *path, ferry_error *error);

#endif
