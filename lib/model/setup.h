/* An open model: the ferry_model, the parameters that made it, and the memory that it owns. */
#ifndef FERRY_MODEL_SETUP_H
#define FERRY_MODEL_SETUP_H

#include "model/context.h"

#include <ferry/model_type.h>

typedef struct parameter {
    const char *name;
    const char *value;   /* as it was typed, or the default; NULL if neither */
    const char *settled; /* as it appears in the identity */
    bool given;
} parameter;

typedef struct allocation {
    void *bytes;
    size_t size;
} allocation;

typedef struct open_model {
    heap memory;
    ferry_model model;
    ferry_model_type type;
    ferry_setup setup;
    ferry_context context;
    LIST(parameter) parameters;
    LIST(allocation) allocations;
    const ferry_weight *weights; /* from ferry_setup_weights; or NULL */
} open_model;

static inline open_model *setup_owner(ferry_setup *setup)
{
    return (void *)((char *)setup - offsetof(open_model, setup));
}

/* Records a failure in the user's input, unless there is one. */
#define SETUP_FAIL(opened, ...)   \
    ((opened)->context.error.code \
         ? (void)0                \
         : (void)error_set(&(opened)->context.error, FERRY_BAD_INPUT, __VA_ARGS__))

/* A copy that lasts as the model does; NULL after failing. */
char *setup_copy(open_model *opened, const char *text, size_t length);

/* Lists the type's parameters, with their values from "name=value,name=value". */
bool parameters_read(open_model *opened, const char *text);

/* After `create`: gives the model its weights, and refuses overrides if it has none. */
bool weights_finish(open_model *opened);

#endif
