/* A model type: named rules with described parameters, from which models are opened. */
#ifndef FERRY_MODEL_TYPE_H
#define FERRY_MODEL_TYPE_H

#include <ferry/model.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A place in a file of levels. With the parameter level=all, each ferry_model_open that is given
 * the same bookmark takes the next level, even after a bad one. It starts zeroed. */
typedef struct ferry_bookmark {
    uint32_t level;  /* the one last taken, from 1; it stays 0 unless level=all is at work */
    int32_t more;    /* another follows */
    uint64_t offset; /* this and the next are for the type that reads the file */
    uint64_t line;
} ferry_bookmark;

/* What a model is opened from. It is read only during ferry_model_open. */
typedef struct ferry_model_options {
    uint32_t size;
    const char *params; /* "priests=4,boat=3"; case and spaces around names are forgiven */
    /* The text of a state that the model must be able to hold. It does not become the start; types
     * with FERRY_TYPE_SHAPED_BY_STATE take the size or the pieces from it. */
    const char *state;
    const char *source; /* the contents of the file, for a type that reads one */
    size_t source_size;
    const char *source_name; /* that file's name, for messages and titles */
    ferry_bookmark *bookmark;
    /* New values for some of the model's weights; only `name` and `value` are read. */
    const ferry_weight *weights;
    uint32_t weight_count;
    const ferry_host *host;
    /* Reads another file that `source` names, such as a scenario's map. The contents must last
     * until ferry_model_open returns. It gives NULL after filling in `error`. Without it, such a
     * source is refused. */
    const char *(*read_file)(void *user, const char *name, size_t *size, ferry_error *error);
    void *read_file_user;
} ferry_model_options;

/* What a type's `create` works with. After a failure its functions return harmless values, so one
 * check of `context->error.code` after reading all parameters is enough. */
typedef struct ferry_setup {
    ferry_context *context; /* for ferry_fail */
    const ferry_model_options *options;
} ferry_setup;

/* A parameter's value, or else its default; NULL if it has neither. It lasts as the model does. */
FERRY_API const char *ferry_setup_text(ferry_setup *setup, const char *name);
/* Whether the user gave the parameter. */
FERRY_API int32_t ferry_setup_given(ferry_setup *setup, const char *name);
/* The parameters' names in turn, then NULL: those that the type lists, and then any others that
 * FERRY_TYPE_ANY_PARAMS let in, in lower case and sorted. */
FERRY_API const char *ferry_setup_name(ferry_setup *setup, uint32_t index);
/* A whole number in a range. Otherwise fails, naming the range, and returns `least`. */
FERRY_API int64_t ferry_setup_int(ferry_setup *setup, const char *name, int64_t least,
                                  int64_t most);
/* The value's place among `choices`, such as "false|true". Otherwise fails and returns 0. */
FERRY_API uint32_t ferry_setup_choice(ferry_setup *setup, const char *name, const char *choices);
/* Zeroed memory that lasts as long as the model. Otherwise fails and returns NULL. */
FERRY_API void *ferry_setup_allocate(ferry_setup *setup, size_t size);
/* Records the value that a parameter really has, in one spelling, for the model's identity. The
 * two readers above do so themselves. A name that is no parameter adds a fact, such as the pieces
 * taken from a state. A NULL value leaves the parameter out of the identity. */
FERRY_API void ferry_setup_settle(ferry_setup *setup, const char *name, const char *value);

struct ferry_param {
    const char *name;
    const char *fallback; /* the default, as a user would type it; or NULL */
    const char *help;
};

enum {
    FERRY_TYPE_SHAPED_BY_STATE = 1 << 0, /* each state text may need a model of its own */
    FERRY_TYPE_ANY_PARAMS = 1 << 1       /* parameters that are not listed are accepted too */
};

typedef struct ferry_model_type {
    uint32_t size;
    uint32_t flags;
    const char *name;
    uint32_t version;    /* raise it when the rules, the states' bytes or the moves' order change */
    const char *summary; /* one line */
    const char *state_notation; /* a sentence or two, with an example */
    const char *move_notation;
    const ferry_param *params; /* ends with a NULL name; or NULL */
    /* Fills in `model`, which arrives zeroed apart from `size`. Set its fields one by one, or
     * assign a whole struct. It is copied afterwards, so keep no pointer to it. */
    void (*create)(ferry_setup *setup, ferry_model *model);
    /* Of the files that it reads from `source`, as in {".xsb", ".sok", NULL}; or NULL. */
    const char *const *extensions;
} ferry_model_type;

/* Opens a model, to be closed once no handle uses it; what the type points to must outlive it.
 * Fails with FERRY_BAD_INPUT on an unknown, repeated or out-of-range parameter. An open model is
 * read-only: threads may share it. */
FERRY_API ferry_model *ferry_model_open(const ferry_model_type *type,
                                        const ferry_model_options *options, ferry_error *error);
/* Only for a model from ferry_model_open. Accepts NULL. */
FERRY_API void ferry_model_close(ferry_model *model);

#ifdef __cplusplus
}
#endif
#endif
