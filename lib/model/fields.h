/* Collects the fields that a model writes, and links them into a tree. */
#ifndef FERRY_MODEL_FIELDS_H
#define FERRY_MODEL_FIELDS_H

#include "model/context.h"

/* The lists move as they grow, so pointers are set only at the end. */
typedef struct field_entry {
    ferry_field field;
    size_t name, text; /* offsets in `words` */
    size_t parent;
} field_entry;

struct ferry_fields {
    model_context *ctx;
    LIST(field_entry) entries; /* the first is the group that holds all */
    ferry_text words;
    size_t open; /* the entry that takes the next field */
    uint32_t depth;
};

/* Empties them, keeping their memory. Zeroed fields may be begun, and freed. */
void fields_begin(ferry_fields *out, model_context *ctx);
/* The group that holds all; NULL if the rules have failed. */
const ferry_field *fields_finish(ferry_fields *out);
void fields_free(ferry_fields *out, heap *memory);

#endif
