/* Splits MODEL text into a name and parameters, and finds the type that the name stands for. */
#include "source.h"

#include "failure.h"

#include <ferry/models.h>

#include <stdlib.h>

bool source_open(model_source *source, const char *text, ferry_error *error)
{
    *source = (model_source){.name = strdup(text)};
    if (!source->name) return failure_of_memory(error);
    char *colon = strchr(source->name, ':');
    if (colon) {
        *colon = '\0';
        source->params = colon + 1;
    }
    source->type = ferry_bundled_find(source->name, error);
    return source->type != NULL;
}

void source_close(model_source *source)
{
    free(source->name);
}

ferry_model *source_model(const model_source *source, const char *state, ferry_error *error)
{
    const ferry_model_options options = {
        .size = sizeof options, .params = source->params, .state = state};
    return ferry_model_open(source->type, &options, error);
}
