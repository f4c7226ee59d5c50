/* The bytes of a table, checked once so that every later read is in bounds. Nothing in them is
 * ever handed to a model: keys are only compared. */
#ifndef FERRY_TABLE_TABLE_IMAGE_H
#define FERRY_TABLE_TABLE_IMAGE_H

#include "table/table_format.h"

typedef struct table_image {
    const char *name;
    const unsigned char *file;
    table_header header;
    table_layout layout;
} table_image;

/* How long a file that starts with this header says that it is; 0 if it is no table of ours. */
uint64_t table_declared_size(const unsigned char *header);

/* Both the name and the bytes are borrowed. */
ferry_code table_image_open(table_image *image, const char *name, const void *bytes, size_t size,
                            ferry_error *error);
/* Fails the rules unless the table was made from them. */
bool table_image_fits(const table_image *image, model_context *ctx);

/* Reads the entry of exactly this state; `result` is unknown if there is none. Gives its move's
 * place among that state's moves, from 1, or 0 for none. `room` is as for table_key_of. */
uint32_t table_image_find(const table_image *image, const model_context *ctx, const void *state,
                          unsigned char *room, outcome *result);

#endif
