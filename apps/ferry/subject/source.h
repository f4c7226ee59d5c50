/* The one place that knows what MODEL text means: a bundled model, a bundled rule file or a path,
 * then any parameters, as in "river:priests=4,boat=3" or "levels/microban.xsb:level=12". */
#ifndef SOURCE_H
#define SOURCE_H

#include "io/text_file.h"
#include "weights.h"

#include <ferry/model_type.h>

#include <stdbool.h>

/* What models are opened from, any number of times. */
typedef struct model_source {
    const ferry_model_type *type;
    char *name;         /* as given, without the parameters */
    const char *params; /* or NULL */
    char *path;         /* of the file, or NULL for a bundled model */
    text_file file;
    void *library; /* a plug-in's */
    bool refuse_plugins;
    ferry_bookmark *bookmark; /* where a command can answer level after level; or NULL */
    weight_list weights;      /* borrowed */
} model_source;

/* Call source_close even after a failure. */
bool source_open(model_source *source, const char *text, bool refuse_plugins, ferry_error *error);
void source_close(model_source *source);
/* A new model that can hold the state of that text, which may be NULL. */
ferry_model *source_model(const model_source *source, const char *state, ferry_error *error);

#endif
